package org.diorama.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A scene's content at one moment, which any thread may turn into a scene of its own. Taking one reads only the objects
 * that have changed since the last, and shares the rest with that.
 */
public final class SceneSnapshot {
    /**
     * One object.
     *
     * @param values each feature that is set, followed by its value. A part is given by its state, and the target of a
     *     reference by its identity.
     */
    private record State(Identity identity, EClass type, List<Object> values) {}

    /** Stands for one object in all snapshots, which therefore keep no model object alive. */
    private static final class Identity {
        /** The object's present state if that is known. Only the model's thread uses it. */
        @Nullable
        State state;
    }

    private record Link(EObject owner, EReference reference, Object target) {}

    private final List<State> roots;

    private SceneSnapshot(List<State> roots) {
        this.roots = roots;
    }

    /** Takes a snapshot. It reads the model, so it belongs to the model's thread. */
    public static SceneSnapshot of(Scene scene) {
        return of(scene, List.of(scene));
    }

    /** Takes a snapshot of some of a scene's objects, which refer to no others. */
    public static SceneSnapshot of(Scene scene, List<? extends EObject> objects) {
        States states = SceneIndex.of(scene).follower(States.class, same -> new States());
        return new SceneSnapshot(objects.stream().map(states::of).toList());
    }

    /** Returns a new scene with the content of a whole one. */
    public Scene toScene() {
        return (Scene) toObjects().get(0);
    }

    public List<EObject> toObjects() {
        Map<Identity, EObject> made = new HashMap<>();
        List<Link> links = new ArrayList<>();
        List<EObject> objects =
                roots.stream().map(root -> make(root, made, links)).toList();
        links.forEach(link -> link.owner.eSet(link.reference, mapped(link.target, made::get)));
        return objects;
    }

    /** Two are equal if they are of the same objects, and nothing changed those in between. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SceneSnapshot that
                && roots.size() == that.roots.size()
                && IntStream.range(0, roots.size()).allMatch(i -> roots.get(i) == that.roots.get(i));
    }

    @Override
    public int hashCode() {
        return roots.stream().mapToInt(System::identityHashCode).sum();
    }

    private static EObject make(State state, Map<Identity, EObject> made, List<Link> links) {
        EObject object = EcoreUtil.create(state.type);
        made.put(state.identity, object);
        for (int i = 0; i < state.values.size(); i += 2) {
            EStructuralFeature feature = (EStructuralFeature) state.values.get(i);
            Object value = state.values.get(i + 1);
            if (!(feature instanceof EReference reference)) {
                object.eSet(feature, value);
            } else if (reference.isContainment()) {
                object.eSet(feature, mapped(value, part -> make((State) part, made, links)));
            } else {
                links.add(new Link(object, reference, value));
            }
        }
        return object;
    }

    /** Applies a function to the value of a feature, or to each of its many values. */
    private static @Nullable Object mapped(@Nullable Object value, Function<Object, ?> function) {
        if (value instanceof List<?> many) {
            return many.stream().map(function).toList();
        }
        return value == null ? null : function.apply(value);
    }

    private static final class States implements SceneIndex.Listener {
        private final Map<EObject, Identity> identities = new WeakHashMap<>();

        @Override
        public void changed(Notification change) {
            for (EObject each = (EObject) change.getNotifier(); each != null; each = each.eContainer()) {
                identityOf(each).state = null;
            }
        }

        State of(EObject object) {
            Identity identity = identityOf(object);
            State state = identity.state;
            if (state == null) {
                List<Object> values = new ArrayList<>();
                for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
                    if (object.eIsSet(feature)) {
                        values.add(feature);
                        values.add(mapped(object.eGet(feature), value -> frozen(feature, value)));
                    }
                }
                state = new State(identity, object.eClass(), values);
                identity.state = state;
            }
            return state;
        }

        private Object frozen(EStructuralFeature feature, Object value) {
            if (feature instanceof EReference reference) {
                return reference.isContainment() ? of((EObject) value) : identityOf((EObject) value);
            }
            return value;
        }

        private Identity identityOf(EObject object) {
            return identities.computeIfAbsent(object, unknown -> new Identity());
        }
    }
}
