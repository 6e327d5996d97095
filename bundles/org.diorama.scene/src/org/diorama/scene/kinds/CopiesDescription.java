package org.diorama.scene.kinds;

import java.util.List;
import java.util.Set;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.routine.Routine;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.scene.Copies;
import org.diorama.scene.formation.Visit;
import org.diorama.scene.mesh.Appearance;
import org.diorama.scene.mesh.Cast;
import org.joml.Matrix4d;

/** Still copies of a mesh in the places of a formation. */
record CopiesDescription(Appearance appearance, Formation formation) implements ContentDescription {
    static ContentDescription of(Copies copies, Describer describer) {
        return Visit.of(copies)
                .read(describer.keys(), describer::report)
                .<ContentDescription>map(formation -> new CopiesDescription(describer.appearance(copies), formation))
                .orElse(NONE);
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        Cast.Compiled shown = Cast.of(appearance).compile(tree.context(), node.shown());
        return tree.flightSource(node, Routine.still(formation), shown, Set.of())
                .build(node.id(), node.name(), tree.context())
                .map(built -> new CompiledContent(
                        new AnimatedObject(
                                node.id(),
                                node.name(),
                                new Matrix4d(),
                                shown.mesh(),
                                built.flight(),
                                0,
                                tree.context()
                                        .cached(
                                                Bounds.class,
                                                List.of(built.flight(), shown.room()),
                                                () -> built.flight().bounds(shown.room()))),
                        shown.drivers()))
                .orElse(CompiledContent.none(node));
    }
}
