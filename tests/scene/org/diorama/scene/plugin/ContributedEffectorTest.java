package org.diorama.scene.plugin;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.diorama.animation.effector.AppliedEffector;
import org.diorama.animation.effector.EffectorKind;
import org.diorama.animation.field.Listening;
import org.diorama.animation.field.SpaceField;
import org.diorama.animation.field.Trajectory;
import org.diorama.animation.field.WeightShape;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.ScoreBuilder;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.Jitter;
import org.diorama.animation.formation.Omissions;
import org.diorama.animation.keys.Curve;
import org.diorama.animation.routine.Falls;
import org.diorama.animation.routine.Routine;
import org.diorama.base.Bounds;
import org.diorama.base.parameter.Values;
import org.diorama.effectors.PieceEffector;
import org.diorama.generators.PlaceGenerator;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.diorama.terrain.source.Piece;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class ContributedEffectorTest {
    /** Poses two pieces at X = -0.5 and 0.5, at half weight, with a setting that is keyed from 0 to 8 in 4 s. */
    private static Routine.Performed perform(BiConsumer<Double, PieceEffector.Piece> change) {
        EffectorKind kind = new ContributedEffector("com.example.vortex", "Vortex", new PieceEffector() {
            @Override
            public void declare(PlaceGenerator.Declarations declarations) {
                declarations.number("rise", "Rise", "m", 0, 0, 10);
            }

            @Override
            public boolean paints() {
                return true;
            }

            @Override
            public void apply(PlaceGenerator.Settings settings, Piece piece) {
                change.accept(settings.number("rise"), piece);
            }
        });
        Curve zero = Curve.constant(0);
        Curve rise = new Curve(List.of(new Curve.Knot(0, 0, 2, 2, false), new Curve.Knot(4, 8, 2, 2, false)));
        WeightShape everywhere =
                new WeightShape(WeightShape.Form.EVERYWHERE, zero, zero, zero, "", Optional.empty(), 0, Listening.NONE);
        SpaceField half =
                new SpaceField(everywhere, Trajectory.ORIGIN, false, zero, Curve.constant(0.5), false, List.of());
        FlightPlan plan = new FlightPlan(
                0,
                new Formation(List.of(new FormationPart(
                        "",
                        new GridGenerator(),
                        new Values(Map.of("columns", "2", "rows", "1")),
                        new Matrix4d(),
                        Jitter.NONE,
                        Omissions.NONE,
                        FormationPart.Guides.NONE))),
                List.of());
        FormationInputs inputs = new FormationInputs(new Bounds(-0.5, 0, -0.5, 0.5, 1, 0.5), Map.of(), Map.of());
        AppliedEffector effect = new AppliedEffector(
                "Twister",
                kind,
                Values.DEFAULTS,
                Map.of("rise", List.of(rise)),
                half,
                Trajectory.ORIGIN,
                Trajectory.ORIGIN,
                Optional.empty());
        return new Routine(plan, List.of(effect), 0, 4)
                .perform(
                        ScoreBuilder.build(plan, inputs, ScoreBuilder.Landings.NONE),
                        inputs,
                        inputs.mesh(),
                        Falls.Release::unsimulated);
    }

    @Test
    void itsChangeIsBlendedByTheFieldAndFollowsKeys() {
        Motion motion = perform((rise, piece) -> {
                    piece.position().y += rise * piece.index();
                    piece.rotation().rotateY(2);
                    piece.paint(1, 0, 0, 6);
                })
                .motion();
        Transforms pose = motion.blankPose();
        motion.pose(3, pose);
        assertArrayEquals(new float[] {0, 3}, pose.plane(1), 1e-6f);
        assertEquals(Math.sin(0.5), pose.plane(Transforms.ROTATION + 1)[0], 1e-6);
        assertArrayEquals(new float[] {3, 3}, pose.paint()[Paint.GLOW], 1e-6f);
    }

    @Test
    void whatItDoesWrongIsReportedAndMovesNothing() {
        Routine.Performed performed = perform((rise, piece) -> piece.position().y = rise > 4 ? Double.NaN : 0);
        assertEquals(
                "'Twister' does not work, because the effector " + "'com.example.vortex' failed: piece 0 is not finite",
                performed.failure());
        Transforms pose = new Transforms(2);
        performed.motion().pose(3, pose);
        assertArrayEquals(new float[2], pose.plane(1));
    }
}
