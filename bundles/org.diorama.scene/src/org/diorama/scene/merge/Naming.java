package org.diorama.scene.merge;

import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.MapLayout;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PlantStroke;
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
        } else if (object instanceof PartOverride override) {
            return local(override.getPart() + " " + override.getProperty(), "Override");
        } else if (object instanceof PlantStroke stroke) {
            // A stroke is never edited, so one that only looks like another is a new one.
            String dabs = stroke.getEffect() + " " + stroke.getRadius() + " " + stroke.getPlaces();
            return local(Version.hash(dabs), "Stroke " + (index + 1));
        } else if (object instanceof Track track && track.getTarget() != null) {
            return new Naming(
                    Part.Identity.ATTACHED,
                    track.getTarget().getId() + " " + track.getProperty() + " " + track.getComponent(),
                    "Keys of " + track.getTarget().getName() + ", " + track.getProperty() + component(track));
        } else if (object instanceof Clip clip && clip.getAnimator() != null) {
            return new Naming(
                    Part.Identity.ATTACHED,
                    clip.getAnimator().getId(),
                    "Clip of " + clip.getAnimator().getName());
        } else if (object instanceof Key || object instanceof Cut) {
            double time = object instanceof Key key ? key.getTime() : ((Cut) object).getTime();
            return new Naming(
                    Part.Identity.LOOSE, Numbers.exact(time), kind + " at " + Numbers.rounded(time, 3) + " s");
        } else if (object.eContainer() == null || !object.eContainingFeature().isMany()) {
            return local("", object instanceof Conductor ? "Timeline" : kind);
        }
        EStructuralFeature name = object.eClass().getEStructuralFeature("name");
        return new Naming(
                Part.Identity.LOOSE,
                "",
                kind + " " + (name != null && object.eIsSet(name) ? object.eGet(name) : index + 1));
    }

    private static String component(Track track) {
        Object value = KeyTracks.property(track).map(Property::get).orElse("");
        List<String> names = value instanceof Vec3
                ? List.of(" X", " Y", " Z")
                : value instanceof Rgb ? List.of(" red", " green", " blue") : List.of();
        return track.getComponent() >= 0 && track.getComponent() < names.size() ? names.get(track.getComponent()) : "";
    }

    private static Naming local(String id, String label) {
        return new Naming(Part.Identity.LOCAL, id, label);
    }
}
