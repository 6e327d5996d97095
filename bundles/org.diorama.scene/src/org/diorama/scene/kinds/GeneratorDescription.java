package org.diorama.scene.kinds;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.Rail;
import org.diorama.animation.formation.Surface;
import org.diorama.animation.formation.WholeGenerator;
import org.diorama.animation.routine.Routine;
import org.diorama.assets.Shape;
import org.diorama.base.Vec3;
import org.diorama.base.spline.Course;
import org.diorama.graph.Locator;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Generator;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.formation.FormationReader;
import org.diorama.scene.formation.Ghost;
import org.diorama.scene.formation.InfluenceReader;
import org.diorama.scene.formation.Visit;
import org.diorama.scene.mesh.ActorClips;
import org.diorama.scene.mesh.Appearance;
import org.diorama.scene.mesh.Cast;
import org.diorama.scene.mesh.MeshOrigin;
import org.diorama.scene.mesh.Stencil;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4dc;

/**
 * A generator. Unless it is a spline it has no content, but a preview, which shows it as its first visitor finds it.
 */
record GeneratorDescription(
        FormationPart part, Matrix4dc transform, Cast cast, Optional<Stencil> stencil, Optional<Rail> rail)
        implements ContentDescription {
    /** What stands in the preview of a generator that nothing uses yet. */
    private static final Cast STAND_IN = Cast.of(new Appearance(
            new MeshOrigin.BuiltIn(Shape.BOX, new Vec3(0.25, 0.25, 0.25)),
            "",
            Optional.empty(),
            new ActorClips("", "", List.of(), Map.of())));

    static ContentDescription of(Generator generator, Describer describer) {
        Optional<Visit> visit = describer.firstVisit(generator);
        NodeSpace space = describer.keys().spaceAt(visit.map(Visit::time).orElse(0.0));
        Cast cast = visit.map(first -> describer.cast(first.user())).orElse(STAND_IN);
        return new FormationReader(space, describer::report)
                .part(generator, generator)
                .<ContentDescription>map(part -> new GeneratorDescription(
                        part,
                        space.toWorld(generator),
                        cast,
                        Stencil.of(generator),
                        InfluenceReader.railOf(Scenes.isShown(generator) ? generator : null)))
                .orElse(NONE);
    }

    @Override
    public Optional<Surface> surface(NodeDescription node, CompileContext context) {
        return stencil.flatMap(own -> own.silhouette(context)).map(Surface.Flat::new);
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        Cast.Compiled pieces = cast.compile(tree.context(), false);
        FormationInputs inputs = tree.flightSource(node, Routine.still(new Formation(List.of(part))), pieces, Set.of())
                .inputs();
        tree.ghosts()
                .add(
                        part.generator() instanceof WholeGenerator
                                ? new Ghost(
                                        node.id(),
                                        transform,
                                        pieces.model(),
                                        part,
                                        new FormationInputs(
                                                pieces.model().bounds(), inputs.images(), inputs.surfaces()))
                                : new Ghost(
                                        node.id(),
                                        transform,
                                        pieces.assortment().split(pieces.mesh()).get(0),
                                        part,
                                        inputs));
        return rail.map(curve -> tree.context().cached(Course.class, curve, curve::course))
                .map(course ->
                        new CompiledContent(new Locator(node.id(), Locator.SPLINE, Optional.of(course)), List.of()))
                .orElseGet(() -> CompiledContent.none(node));
    }
}
