package org.diorama.scene.keys;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.diorama.animation.keys.Curve;
import org.diorama.graph.Content;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.keys.ValueKeys;
import org.diorama.model.scene.Element;
import org.diorama.scene.compile.CompileContext;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * An element's attributes and their keys, copied so that any thread may read them. They are read through a loose
 * element of the same class, so one typed function makes a runtime record from edited and from keyed values.
 *
 * @param own the values that differ from their defaults
 */
public record ElementValues<T extends Element>(
        Class<T> type, EClass eClass, Map<EAttribute, Object> own, Map<EAttribute, KeyedValue> keyed) {
    /** Returns a new element with the values that hold without keys. */
    public T unkeyed() {
        T element = type.cast(EcoreUtil.create(eClass));
        own.forEach(element::eSet);
        return element;
    }

    /** Returns a new element with the values of a time. */
    public T at(double time) {
        T element = unkeyed();
        keyed.forEach((attribute, value) -> element.eSet(attribute, value.at(time)));
        return element;
    }

    /**
     * Returns the driver that makes a runtime record anew as the keys play, or none if there are no keys.
     *
     * @param unkeyed the record without keys. It tells whether the last compilation's driver still serves.
     * @param assign puts a record into a node's content
     */
    public <R> List<NodeDriver> drivers(
            CompileContext context, R unkeyed, Function<T, R> make, BiFunction<Content, R, Content> assign) {
        if (keyed.isEmpty()) {
            return List.of();
        }
        List<Curve> curves = keyed.values().stream()
                .flatMap(value -> value.curves().stream())
                .toList();
        return List.of(context.cached(
                NodeDriver.class,
                List.of(this, unkeyed),
                () -> new ValueKeys<>(curves, time -> make.apply(at(time)), assign)));
    }
}
