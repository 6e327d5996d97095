package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.List;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.formation.Formation;
import org.diorama.assets.MeshAsset;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Liveliness;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.formation.BakePlan;
import org.diorama.scene.formation.FlightSource;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.formation.Visit;
import org.diorama.scene.mesh.Appearance;
import org.joml.Matrix4d;

/** Instances of a mesh that move from formation to formation. */
record AnimatorDescription(Appearance appearance, FlightPlan plan, double delay, double sampleRate, boolean plays)
        implements ContentDescription {
    static ContentDescription of(Animator animator, Describer describer) {
        Clip clip = describer.clipOf(animator);
        List<Visit> visits = Visit.of(animator, clip.getDelay());
        List<Formation> formations = visits.stream()
                .flatMap(visit -> visit.read(describer.keys(), describer::report).stream())
                .toList();
        if (formations.size() < visits.size()) {
            return NONE;
        }
        List<FlightPlan.Leg> legs = new ArrayList<>();
        animator.getLegs().forEach(leg -> legs.add(Legs.of(leg, formations.get(legs.size() + 1))));
        FlightPlan plan = animator.getAnchor() == null
                ? new FlightPlan(animator.getCount(), formations.get(0), legs)
                : new FlightPlan(animator.getCount(), formations.get(0), legs, formations.get(legs.size() + 1));
        return new AnimatorDescription(
                describer.appearance(animator), plan, clip.getDelay(), animator.getSampleRate(), describer.plays(clip));
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        CompileContext context = tree.context();
        MeshAsset bare = appearance.origin().load(context);
        FlightSource source = tree.flightSource(node, plan, bare);
        FlightSource.Built built = source.build(node.id(), node.name(), context).orElse(null);
        if (built == null) {
            return CompiledContent.none(node);
        }
        BakePlan bake = context.cached(
                BakePlan.class,
                List.of(source, bare, sampleRate),
                () -> BakePlan.of(source, built.flight(), bare, sampleRate));
        bake.warning(node.name(), sampleRate).ifPresent(text -> context.report(Problem.warning(node.id(), text)));
        tree.bakePlans().put(node.id(), bake);
        Appearance.Compiled shown = appearance.compile(context, node.shown());
        return new CompiledContent(
                new AnimatedObject(
                        node.id(),
                        node.name(),
                        new Matrix4d(),
                        shown.mesh(),
                        bake.bestMotion(context),
                        delay,
                        built.bounds(),
                        plays,
                        Liveliness.NONE),
                shown.drivers());
    }
}
