package org.diorama.graph.keys;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import org.diorama.animation.keys.Curve;
import org.diorama.graph.Content;
import org.diorama.graph.NodeDriver;
import org.eclipse.jdt.annotation.Nullable;

/** Makes a node's content or material anew from its keyed values. One serves all the nodes that share a material. */
public final class ValueKeys<T> implements NodeDriver {
    private record Made<T>(double time, T value) {}

    private final List<Curve> curves;
    private final DoubleFunction<T> valueAt;
    private final BiFunction<Content, T, Content> assign;
    private volatile @Nullable Made<T> last;

    /**
     * @param curves all that the value depends on
     * @param assign puts the value into a content
     */
    public ValueKeys(List<Curve> curves, DoubleFunction<T> valueAt, BiFunction<Content, T, Content> assign) {
        this.curves = List.copyOf(curves);
        this.valueAt = valueAt;
        this.assign = assign;
    }

    @Override
    public Content change(Content content, double time) {
        Made<T> made = last;
        if (made == null || made.time != time) {
            made = new Made<>(time, valueAt.apply(time));
            last = made;
        }
        return assign.apply(content, made.value);
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return Curve.areSameAt(curves, time, otherTime);
    }
}
