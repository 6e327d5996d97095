package org.diorama.scene.kinds;

import java.util.List;
import java.util.Optional;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationPart;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Generator;
import org.diorama.scene.formation.FormationReader;
import org.diorama.scene.formation.Ghost;
import org.diorama.scene.formation.Visit;
import org.diorama.scene.mesh.MeshOrigin;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4dc;

/** A generator. It has no content, but a preview, which shows it as its first visitor finds it. */
record GeneratorDescription(FormationPart part, Matrix4dc transform, MeshOrigin mesh) implements ContentDescription {
    /** What stands in the preview of a generator that nothing uses yet. */
    private static final MeshOrigin STAND_IN = new MeshOrigin.BuiltIn(Shape.BOX, new Vec3(0.25, 0.25, 0.25));

    static ContentDescription of(Generator generator, Describer describer) {
        Optional<Visit> visit = describer.firstVisit(generator);
        NodeSpace space = describer.keys().spaceAt(visit.map(Visit::time).orElse(0.0));
        MeshOrigin mesh =
                visit.map(first -> MeshOrigin.of(first.user().getMesh())).orElse(STAND_IN);
        return new FormationReader(space, describer::report)
                .part(generator, generator)
                .<ContentDescription>map(part -> new GeneratorDescription(part, space.toWorld(generator), mesh))
                .orElse(NONE);
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        MeshAsset piece = mesh.load(tree.context());
        FlightPlan plan = new FlightPlan(0, new Formation(List.of(part)), List.of());
        tree.ghosts()
                .add(new Ghost(
                        node.id(),
                        transform,
                        piece,
                        part,
                        tree.flightSource(node, plan, piece).inputs()));
        return CompiledContent.none(node);
    }
}
