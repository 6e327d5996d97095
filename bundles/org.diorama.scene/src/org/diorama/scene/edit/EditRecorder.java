package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.model.Ranges;
import org.diorama.model.SceneIndex;
import org.diorama.model.scene.Scene;
import org.diorama.scene.edit.Changes.Slot;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.Nullable;

/** Records what plain code does to a scene. */
final class EditRecorder implements SceneIndex.Listener {
    private final Map<Slot, @Nullable Object> earlier = new LinkedHashMap<>();
    private final List<EObject> added = new ArrayList<>();

    private EditRecorder() {}

    /**
     * Runs an edit and returns what it changed. The values that it sets are clamped to the ranges that a file may have,
     * so that the scene can be opened again. An edit that throws is taken back.
     */
    static Changes record(Scene scene, Runnable edit) {
        EditRecorder recorder = new EditRecorder();
        return recorder.run(scene, () -> {
            edit.run();
            recorder.added.forEach(Ranges::constrain);
            List.copyOf(recorder.earlier.keySet()).forEach(slot -> Ranges.constrain(slot.owner(), slot.feature()));
        });
    }

    /** Takes an edit back, and returns the changes that make it again. */
    static Changes reverse(Scene scene, Changes changes) {
        return new EditRecorder().run(scene, changes::apply);
    }

    private Changes run(Scene scene, Runnable edit) {
        SceneIndex index = SceneIndex.of(scene);
        index.addListener(this);
        try {
            edit.run();
        } catch (RuntimeException e) {
            index.removeListener(this);
            new Changes(earlier).apply();
            throw e;
        } finally {
            index.removeListener(this);
        }
        return new Changes(earlier);
    }

    @Override
    public void joined(EObject object) {
        added.add(object);
    }

    @Override
    public void changed(Notification change) {
        Slot slot = new Slot((EObject) change.getNotifier(), (EStructuralFeature) change.getFeature());
        if (!earlier.containsKey(slot)) {
            earlier.put(slot, slot.feature().isMany() ? listBefore(change, slot) : change.getOldValue());
        }
    }

    private static List<Object> listBefore(Notification change, Slot slot) {
        List<Object> list = new ArrayList<>(slot.list());
        int at = change.getPosition();
        switch (change.getEventType()) {
            case Notification.ADD -> list.remove(at);
            case Notification.ADD_MANY ->
                list.subList(at, at + ((Collection<?>) change.getNewValue()).size())
                        .clear();
            case Notification.REMOVE -> list.add(at, change.getOldValue());
            case Notification.REMOVE_MANY -> {
                // A list that was cleared gives no positions.
                int[] positions = (int[]) change.getNewValue();
                int count = 0;
                for (Object removed : (Collection<?>) change.getOldValue()) {
                    list.add(positions == null ? count : positions[count], removed);
                    count++;
                }
            }
            case Notification.MOVE -> list.add((Integer) change.getOldValue(), list.remove(at));
            default -> list.set(at, change.getOldValue());
        }
        return list;
    }
}
