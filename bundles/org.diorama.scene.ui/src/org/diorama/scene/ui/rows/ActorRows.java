package org.diorama.scene.ui.rows;

import java.util.ArrayList;
import java.util.List;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.graph.SceneObject;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.TimeEdits;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Adds the clips of a node whose mesh has animations to Properties. */
public final class ActorRows {
    private ActorRows() {}

    /** Returns the title of a feature's section. A piece of clothing has its own name there, as in "T-shirt (red)". */
    public static String section(EObject owner, EStructuralFeature feature) {
        String colour = feature.getName().replaceFirst("[A-Z].*", "");
        EStructuralFeature naming = owner.eClass().getEStructuralFeature(colour + "Name");
        return owner instanceof ActorMaterial
                        && naming != null
                        && owner.eGet(naming) instanceof String name
                        && !name.isBlank()
                ? name + " (" + colour + ")"
                : Features.section(feature);
    }

    public static void add(FormRows rows, Drawn node) {
        List<SkeletalAnimation> animations = animations(rows.document(), node);
        if (animations.isEmpty() && node.getClips().isEmpty()) {
            return;
        }
        for (ActorClip clip : node.getClips()) {
            rows.startSection("Clip " + (node.getClips().indexOf(clip) + 1));
            addClip(rows, clip);
            rows.addButton(
                    clip, "Remove clip", "Remove Clip", () -> node.getClips().remove(clip));
        }
        if (!animations.isEmpty()) {
            rows.startSection("Animation");
            SkeletalAnimation first = animations.get(0);
            rows.addButton(
                    first.name(),
                    "Add clip",
                    "Add Clip",
                    () -> TimeEdits.appendClip(node, first.name(), first.duration()));
        }
    }

    /** Adds a clip's features, with a choice among the mesh's animations. */
    public static void addClip(FormRows rows, ActorClip clip) {
        rows.shape().add(clip);
        for (Property<Object> property : Property.allOf(clip)) {
            Parameter<Object> parameter = property.parameter();
            if (property.id().equals(ScenePackage.Literals.ACTOR_CLIP__ACTION.getName())) {
                var choice = new ParameterType.Choice<>(options(rows.document(), clip));
                rows.add(
                        new Parameter<>(parameter.id(), parameter.label(), parameter.description(), "", choice, ""),
                        List.of(clip),
                        ActorClip::getAction,
                        ActorClip::setAction);
            } else {
                rows.add(List.of(property));
            }
        }
    }

    private static List<ParameterType.Option<String>> options(SceneDocument document, ActorClip clip) {
        List<ParameterType.Option<String>> options = new ArrayList<>();
        for (SkeletalAnimation animation :
                clip.eContainer() instanceof Drawn node ? animations(document, node) : List.<SkeletalAnimation>of()) {
            options.add(new ParameterType.Option<>(
                    animation.name(),
                    animation.name() + " (" + Numbers.rounded(animation.duration(), 2) + " s)",
                    animation.name()));
        }
        String own = clip.getAction();
        if (options.stream().noneMatch(option -> option.value().equals(own))) {
            options.add(new ParameterType.Option<>(own, own.isBlank() ? "The first" : own + " (missing)", own));
        }
        return options;
    }

    private static List<SkeletalAnimation> animations(SceneDocument document, Drawn node) {
        return document.compiled()
                .runtime()
                .find(node.getId())
                .flatMap(SceneObject::rig)
                .map(Rig::animations)
                .orElse(List.of());
    }
}
