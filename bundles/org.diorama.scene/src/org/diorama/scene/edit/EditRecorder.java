package org.diorama.scene.edit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.diorama.model.Ranges;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.emf.ecore.change.util.ChangeRecorder;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Records one edit, and clamps the values that it sets to the ranges that a file may have, so that the scene can be
 * opened again.
 */
final class EditRecorder extends ChangeRecorder {
    private final Set<EObject> touched = new HashSet<>();

    EditRecorder(Scene scene) {
        beginRecording(List.of(scene));
    }

    /** Runs the edit and returns what it changed. An edit that throws is taken back. */
    ChangeDescription run(Runnable edit) {
        try {
            edit.run();
            List.copyOf(touched).forEach(Ranges::constrain);
            return endRecording();
        } catch (RuntimeException e) {
            endRecording().apply();
            throw e;
        } finally {
            dispose();
        }
    }

    @Override
    @NonNullByDefault({})
    public void notifyChanged(Notification change) {
        super.notifyChanged(change);
        if (change.getFeature() instanceof EAttribute) {
            touched.add((EObject) change.getNotifier());
        } else if (change.getFeature() instanceof EReference part && part.isContainment()) {
            Object added = change.getNewValue();
            if (added instanceof List<?> many) {
                many.forEach(this::touchWhole);
            } else if (added != null) {
                touchWhole(added);
            }
        }
    }

    private void touchWhole(Object added) {
        if (added instanceof EObject root) {
            touched.addAll(Scenes.all(root, EObject.class));
        }
    }
}
