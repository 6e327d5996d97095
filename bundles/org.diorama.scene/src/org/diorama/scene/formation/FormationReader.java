package org.diorama.scene.formation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.Jitter;
import org.diorama.animation.formation.Omissions;
import org.diorama.animation.formation.SilhouetteGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Copies a model's formations into records, noting what keeps one from being made. */
public final class FormationReader {
    private final NodeSpace space;
    private final Consumer<Problem> problems;

    /** @param space has keyed nodes as they are at the time for which the formations are wanted */
    public FormationReader(NodeSpace space, Consumer<Problem> problems) {
        this.space = space;
        this.problems = problems;
    }

    /** Returns the generators at or under a node, in the space of the node that uses them. */
    public Optional<Formation> formation(Node user, @Nullable Node node, String purpose) {
        List<Generator> generators = node == null ? List.of() : Scenes.all(node, Generator.class);
        if (generators.isEmpty()) {
            return report(user, "has no formation " + purpose);
        }
        List<FormationPart> parts = new ArrayList<>();
        generators.forEach(generator -> part(generator, user).ifPresent(parts::add));
        return parts.size() == generators.size() ? Optional.of(new Formation(parts)) : Optional.empty();
    }

    public Optional<FormationPart> part(Generator generator, Node user) {
        Matrix4d transform = between(generator, user);
        if (!transform.isFinite()) {
            return report(user, "has a scale of 0");
        }
        return usableKind(generator)
                .map(kind -> new FormationPart(
                        generator.getName(),
                        kind,
                        Scenes.settings(generator),
                        transform,
                        new Jitter(
                                generator.getJitter(),
                                generator.getTurnJitter(),
                                generator.getSizeJitter(),
                                generator.getSeed()),
                        new Omissions(cutOuts(generator), generator.getMask(), Formations.leftOut(generator)),
                        kind instanceof SilhouetteGenerator
                                ? new FormationPart.Guides(List.of(), generator.getId(), new Matrix4d())
                                : guides(generator)));
    }

    private FormationPart.Guides guides(Generator generator) {
        Node surface = generator.getSurface();
        return surface != null && Features.applies(generator, ScenePackage.Literals.GENERATOR__SURFACE)
                ? new FormationPart.Guides(List.of(), surface.getId(), between(surface, generator))
                : new FormationPart.Guides(Formations.points(generator), "", new Matrix4d());
    }

    private List<Matrix4dc> cutOuts(Generator generator) {
        List<Matrix4dc> boxes = new ArrayList<>();
        for (CutOut box : Scenes.all(EcoreUtil.getRootContainer(generator), CutOut.class)) {
            if (box.isVisible() && EcoreUtil.isAncestor(box.eContainer(), generator)) {
                boxes.add(between(generator, box));
            }
        }
        return boxes;
    }

    /** Nothing can be placed on or in a node that keys have shrunk to nothing, so then keys are passed over. */
    private Matrix4d between(Node from, Node to) {
        Matrix4d keyed = space.between(from, to);
        return keyed.isFinite() && keyed.determinant3x3() != 0 ? keyed : NodeSpace.UNKEYED.between(from, to);
    }

    private Optional<TransformGenerator> usableKind(Generator generator) {
        Optional<TransformGenerator> kind = Generators.find(generator.getKind());
        if (kind.isEmpty()) {
            return report(generator, "needs the generator '" + generator.getKind() + "', which is not installed");
        }
        Values values = Scenes.settings(generator);
        for (Parameter<?> parameter : kind.get().parameters()) {
            try {
                values.get(parameter);
            } catch (IllegalArgumentException e) {
                return report(generator, "has a wrong value for " + parameter.id() + ": " + e.getMessage());
            }
        }
        try {
            kind.get().count(values);
        } catch (FormationException e) {
            return report(generator, e.getMessage());
        }
        return kind;
    }

    private <T> Optional<T> report(Element element, String predicate) {
        problems.accept(Problem.error(element.getId(), "'" + element.getName() + "' " + predicate));
        return Optional.empty();
    }
}
