package org.diorama.scene.merge;

import org.diorama.base.Numbers;
import org.diorama.base.merge.Part;
import org.diorama.model.Features;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.MapLayout;
import org.diorama.model.scene.Setting;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTracks;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** How one object of a scene is found again in another version, and what people call it. */
record Naming(Part.Identity identity, String id, String label) {
    /** @param index its place in its list */
    static Naming of(EObject object, int index) {
        String kind = Features.capitalised(object.eClass().getName());
        if (object instanceof Element element) {
            return new Naming(
                    Part.Identity.GLOBAL, element.getId(), element.getName().isEmpty() ? kind : element.getName());
        } else if (object instanceof Setting setting) {
            return local(setting.getKey(), setting.getKey());
        } else if (object instanceof MapLayout layout) {
            return local(layout.getImage(), "Layout of " + layout.getImage());
        } else if (object instanceof Track track && track.getTarget() != null) {
            return local(
                    track.getTarget().getId() + " " + track.getProperty() + " " + track.getComponent(),
                    "Keys of " + track.getTarget().getName() + ", " + track.getProperty()
                            + (KeyTracks.property(track)
                                            .filter(each -> !(each.get() instanceof Double))
                                            .isPresent()
                                    ? " " + (track.getComponent() + 1)
                                    : ""));
        } else if (object instanceof Clip clip && clip.getAnimator() != null) {
            return local(
                    clip.getAnimator().getId(), "Clip of " + clip.getAnimator().getName());
        } else if (object instanceof Key || object instanceof Cut) {
            String time = Numbers.exact(object instanceof Key key ? key.getTime() : ((Cut) object).getTime());
            return new Naming(Part.Identity.LOOSE, time, kind + " at " + time + " s");
        } else if (object.eContainer() == null || !object.eContainingFeature().isMany()) {
            return local("", object instanceof Conductor ? "Timeline" : kind);
        }
        EStructuralFeature name = object.eClass().getEStructuralFeature("name");
        return new Naming(
                Part.Identity.LOOSE,
                "",
                kind + " " + (name != null && object.eIsSet(name) ? object.eGet(name) : index + 1));
    }

    private static Naming local(String id, String label) {
        return new Naming(Part.Identity.LOCAL, id, label);
    }
}
