package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.animation.effector.AppliedEffector;
import org.diorama.animation.fall.FallSettings;
import org.diorama.animation.field.SpaceField;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.routine.Routine;
import org.diorama.assets.Pixels;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Liveliness;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.runtime.motion.Flight;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.fall.FallFinder;
import org.diorama.scene.fall.Performer;
import org.diorama.scene.formation.FlightSource;
import org.diorama.scene.formation.InfluenceReader;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.formation.Visit;
import org.diorama.scene.mesh.Cast;
import org.diorama.scene.sound.SoundDescription;
import org.joml.Matrix4d;

/**
 * Pieces that move from formation to formation.
 *
 * @param falls of the legs that let go, by their indices
 * @param tracked the ids of the nodes whose places in the world its fields and effectors need
 * @param sounds to which any field of the scene listens. Effectors go on until they end.
 * @param listens whether one of its own fields does
 */
record AnimatorDescription(
        Cast cast,
        Routine routine,
        Map<Integer, FallSettings> falls,
        boolean plays,
        Set<String> tracked,
        List<SoundDescription> sounds,
        boolean listens)
        implements ContentDescription {
    /** The seconds for which effectors play in a scene that has no other clip or key. */
    private static final double SHORTEST_PLAY = 5;

    static ContentDescription of(Animator animator, Describer describer) {
        Clip clip = describer.clipOf(animator);
        List<Visit> visits = Visit.of(animator, clip.getDelay());
        List<Formation> formations = visits.stream()
                .flatMap(visit -> visit.read(describer.keys(), describer::report).stream())
                .toList();
        if (formations.size() < visits.size()) {
            return NONE;
        }
        InfluenceReader influences = new InfluenceReader(animator, describer.keys(), describer::report);
        List<FlightPlan.Leg> legs = new ArrayList<>();
        Map<Integer, FallSettings> falls = new HashMap<>();
        int moves = 0;
        double time = clip.getDelay();
        for (Leg leg : animator.getLegs()) {
            moves += leg.getKind() == LegKind.MOVE ? 1 : 0;
            if (leg.getKind() == LegKind.LET_GO) {
                falls.put(legs.size(), Legs.fall(leg, animator.getSampleRate(), influences));
            }
            legs.add(Legs.of(leg, formations.get(moves), time, influences));
            time += leg.getDuration() + leg.getHold();
        }
        FlightPlan plan = new FlightPlan(
                animator.getCount(),
                formations.get(0),
                legs,
                formations.get(animator.getAnchor() == null ? Math.min(1, moves) : moves + 1),
                Legs.colouring(animator, animator.getSeed(), 0, influences));
        List<AppliedEffector> effects = new ArrayList<>(influences.effects());
        double end = effects.isEmpty() ? 0 : describer.end() > 0 ? describer.end() : SHORTEST_PLAY;
        describer.tintedBy().ifPresent(field -> effects.addAll(influences.tint(field)));
        Routine routine = new Routine(plan, effects, clip.getDelay(), end);
        if (routine.springs() > Routine.MOST_SPRINGS) {
            describer.report(Problem.error(
                    animator.getId(),
                    "'" + animator.getName() + "' has " + routine.springs() + " springs, and may have at most "
                            + Routine.MOST_SPRINGS));
            return NONE;
        }
        return new AnimatorDescription(
                describer.cast(animator),
                routine,
                falls,
                describer.plays(clip),
                influences.tracked(),
                describer.heard(),
                influences.hasListener());
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        CompileContext context = tree.context();
        Cast.Compiled pieces = cast.compile(context, node.shown());
        Soundtrack sound = SoundDescription.mix(sounds, context);
        Routine own =
                (cast.isTakenApart() ? routine.forPieces(pieces.assortment().size()) : routine).lasting(sound.end());
        FlightSource source =
                tree.flightSource(node, own, pieces, tracked).hearing(listens ? sound : Soundtrack.SILENT);
        FlightSource.Built built = source.build(node.id(), node.name(), context).orElse(null);
        if (built == null) {
            return CompiledContent.none(node);
        }
        Performer performer =
                new Performer(own, source, built.score(), pieces.mesh().bounds());
        Routine.Performed performed = performer.perform(List.of(), context).result();
        if (!performed.failure().isEmpty()) {
            context.report(Problem.error(node.id(), performed.failure()));
        }
        if (context.cached(Boolean.class, built.flight(), () -> lacksTime(built.flight()))) {
            context.report(Problem.warning(
                    node.id(),
                    "Some pieces of '" + node.name()
                            + "' jump, because their late start and early finish add up to 1 or more"));
        }
        tree.flights().put(node.id(), built.flight());
        if (!falls.isEmpty()) {
            tree.fallers()
                    .put(
                            node.id(),
                            new FallFinder.Faller(performer, falls, releaseInputs(node, source.inputs(), context)));
        }
        return new CompiledContent(
                new AnimatedObject(
                        node.id(),
                        node.name(),
                        new Matrix4d(),
                        pieces.mesh(),
                        performed.motion(),
                        performed.start(),
                        performed.bounds(),
                        plays,
                        Liveliness.NONE,
                        pieces.assortment()),
                pieces.drivers());
    }

    private static boolean lacksTime(Flight<Tween> flight) {
        return flight.stages().stream().anyMatch(stage -> stage.progress().leavesSomeNoTime());
    }

    /** Returns the inputs with the images of the fields that release pieces. */
    private FormationInputs releaseInputs(NodeDescription node, FormationInputs inputs, CompileContext context) {
        Map<String, Pixels> images = new HashMap<>();
        falls.values().stream()
                .flatMap(fall -> fall.release().stream())
                .flatMap(SpaceField::images)
                .forEach(path -> context.image(node.id(), path).ifPresent(image -> images.put(path, image)));
        return new FormationInputs(
                inputs.mesh(), FormationInputs.UNBROKEN, images, Map.of(), inputs.places(), inputs.sound());
    }
}
