package org.diorama.scene.kinds;

import java.util.List;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.formation.Formation;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.scene.Copies;
import org.diorama.scene.formation.Visit;
import org.diorama.scene.mesh.Appearance;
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
        Appearance.Compiled shown = appearance.compile(tree.context(), node.shown());
        return tree.flightSource(node, new FlightPlan(0, formation, List.of()), shown.mesh())
                .build(node.id(), node.name(), tree.context())
                .map(built -> new CompiledContent(
                        new AnimatedObject(
                                node.id(),
                                node.name(),
                                new Matrix4d(),
                                shown.mesh(),
                                built.flight(),
                                0,
                                built.bounds()),
                        shown.drivers()))
                .orElse(CompiledContent.none(node));
    }
}
