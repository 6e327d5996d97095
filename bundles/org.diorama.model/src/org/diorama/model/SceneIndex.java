package org.diorama.model;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.Notifier;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Watches every change to one scene, so that an edit costs what it touches. It keeps the answers to questions about the
 * whole scene until they may differ, and tells listeners what has changed. It belongs to the model's thread.
 */
public final class SceneIndex {
    /** Is told of each change as it happens, also of those to objects that have left the scene. */
    public interface Listener {
        void changed(Notification change);

        /** Is called when an object becomes part of the scene for the first time. */
        default void joined(EObject object) {}
    }

    /**
     * Something to be worked out from a whole scene. Make each question once, as a constant.
     *
     * @param reads the attributes and references on which the answer depends, beyond the {@link #structure}
     */
    public record Question<T>(Function<Scene, T> answer, Set<EStructuralFeature> reads) {}

    private final Scene scene;
    private final Watcher watcher = new Watcher();
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final Map<Question<?>, Object> answers = new IdentityHashMap<>();
    private final Map<Class<?>, List<?>> elementsByType = new HashMap<>();
    private long structure;

    private SceneIndex(Scene scene) {
        this.scene = scene;
        watch(scene);
    }

    /** Returns the scene's index. The first call goes through the whole scene. */
    public static SceneIndex of(Scene scene) {
        return existing(scene).orElseGet(() -> new SceneIndex(scene));
    }

    static Optional<SceneIndex> existing(Scene scene) {
        return scene.eAdapters().stream()
                .flatMap(adapter -> adapter instanceof Watcher known ? Stream.of(known.index()) : Stream.empty())
                .findFirst();
    }

    /** Returns a number that grows whenever an object outside the conductor is added, removed or moved. */
    public long structure() {
        return structure;
    }

    /** Returns the kept answer, which is the same object until the scene changes in a way that concerns it. */
    @SuppressWarnings("unchecked") // Each answer is kept under its own question.
    public <T> T answer(Question<T> question) {
        Object known = answers.get(question);
        if (known == null) {
            known = Objects.requireNonNull(question.answer().apply(scene));
            answers.put(question, known);
        }
        return (T) known;
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    public void removeListener(Listener listener) {
        listeners.remove(listener);
    }

    /** Returns the scene's one listener of a class. It is made when it is first asked for, and then stays. */
    public <T extends Listener> T follower(Class<T> type, Function<Scene, T> maker) {
        if (listeners.stream().noneMatch(type::isInstance)) {
            listeners.add(maker.apply(scene));
        }
        return listeners.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the elements of a class, in the order of the file. */
    @SuppressWarnings("unchecked") // Each list is kept under the class of its items.
    <T> List<T> elements(Class<T> type) {
        List<?> known = elementsByType.get(type);
        if (known == null) {
            known = type == Element.class
                    ? Scenes.search(scene, type)
                    : elements(Element.class).stream().filter(type::isInstance).toList();
            elementsByType.put(type, known);
        }
        return (List<T>) known;
    }

    /** An object that is watched already has nothing in it that is not. */
    private void watch(EObject object) {
        if (!object.eAdapters().contains(watcher)) {
            object.eAdapters().add(watcher);
            listeners.forEach(listener -> listener.joined(object));
            Scenes.forEachPart(object, this::watch);
        }
    }

    private void follow(Notification change, EStructuralFeature feature) {
        boolean holdsParts = feature instanceof EReference reference && reference.isContainment();
        if (holdsParts && change.getNewValue() instanceof List<?> added) {
            added.forEach(object -> watch((EObject) Objects.requireNonNull(object)));
        } else if (holdsParts && change.getNewValue() instanceof EObject added) {
            watch(added);
        }
        if (holdsParts && !(change.getNotifier() instanceof Conductor || change.getNotifier() instanceof Track)) {
            structure++;
            answers.clear();
            elementsByType.clear();
        } else if (!answers.isEmpty()) {
            answers.keySet().removeIf(question -> question.reads().contains(feature));
        }
        listeners.forEach(listener -> listener.changed(change));
    }

    @NonNullByDefault({})
    private final class Watcher extends AdapterImpl {
        SceneIndex index() {
            return SceneIndex.this;
        }

        @Override
        public void setTarget(Notifier newTarget) {
            // One watcher serves all objects, so it has no target of its own.
        }

        @Override
        public void notifyChanged(Notification change) {
            if (!change.isTouch() && change.getFeature() instanceof EStructuralFeature feature) {
                follow(change, feature);
            }
        }
    }
}
