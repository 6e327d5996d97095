package org.diorama.scene.plugin;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.diorama.animation.effector.EffectorKind;
import org.diorama.animation.effector.Pass;
import org.diorama.animation.formation.FormationException;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.effectors.PieceEffector;
import org.diorama.generators.PlaceGenerator;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Another plug-in's effector, which is handed one piece after another. */
final class ContributedEffector implements EffectorKind {
    private final String id;
    private final String label;
    private final PieceEffector effector;
    private final DeclaredSettings settings = new DeclaredSettings();
    private final boolean paints;

    ContributedEffector(String id, String label, PieceEffector effector) {
        this.id = id;
        this.label = label;
        this.effector = effector;
        effector.declare(settings);
        paints = effector.paints();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return settings.parameters();
    }

    @Override
    public boolean paints() {
        return paints;
    }

    @Override
    public void apply(Pass pass) {
        Map<Parameter<?>, Object> now = new IdentityHashMap<>();
        parameters()
                .forEach(each -> now.put(
                        each,
                        each.type() instanceof ParameterType.Decimal
                                ? (Object) pass.number(each)
                                : pass.effect().values().get(each)));
        PlaceGenerator.Settings given = settings.with(now::get);
        Cursor piece = new Cursor(pass);
        try {
            for (int i = 0; i < pass.block.count(); i++) {
                if (pass.weights()[i] != 0) {
                    piece.load(i);
                    effector.apply(given, piece);
                    piece.blendIn();
                }
            }
        } catch (RuntimeException | LinkageError e) {
            throw new FormationException(
                    "does not work, because the effector '" + id + "' failed: "
                            + Objects.toString(e.getMessage(), e.toString()),
                    e);
        }
    }

    private final class Cursor implements PieceEffector.Piece {
        private final Pass pass;
        private final Vector3d position = new Vector3d();
        private final Quaterniond rotation = new Quaterniond();
        private final Vector3d scale = new Vector3d();
        private int at;

        Cursor(Pass pass) {
            this.pass = pass;
        }

        void load(int inBlock) {
            at = inBlock;
            pass.block.pose.get(at, position, rotation, scale);
        }

        void blendIn() {
            if (!position.isFinite() || !rotation.normalize().isFinite() || !scale.isFinite()) {
                throw new IllegalArgumentException("piece " + index() + " is not finite");
            }
            pass.turnTowards(at, rotation);
            for (int axis = 0; axis < 3; axis++) {
                approach(pass.block.pose.plane(Transforms.POSITION + axis), position.get(axis));
                approach(pass.block.pose.plane(Transforms.SCALE + axis), scale.get(axis));
            }
        }

        private void approach(float[] plane, double target) {
            plane[at] += (float) (target - plane[at]) * pass.weights()[at];
        }

        @Override
        public int index() {
            return pass.block.first() + at;
        }

        @Override
        public int count() {
            return pass.total();
        }

        @Override
        public double time() {
            return pass.time();
        }

        @Override
        public Matrix4dc effector() {
            return pass.frame();
        }

        @Override
        public Vector3d position() {
            return position;
        }

        @Override
        public Quaterniond rotation() {
            return rotation;
        }

        @Override
        public Vector3d scale() {
            return scale;
        }

        @Override
        public void paint(double red, double green, double blue, double glow) {
            if (!paints || !Double.isFinite(red + green + blue + glow)) {
                throw new IllegalArgumentException(
                        paints ? "a colour is not finite" : "it paints, and says that it does not");
            }
            float[][] planes = pass.block.pose.paint();
            approach(planes[Paint.COLOUR], Numbers.clamp(red, 0, 1));
            approach(planes[Paint.COLOUR + 1], Numbers.clamp(green, 0, 1));
            approach(planes[Paint.COLOUR + 2], Numbers.clamp(blue, 0, 1));
            approach(planes[Paint.COVER], 1);
            approach(planes[Paint.GLOW], Math.max(0, glow));
        }
    }
}
