package game;

import org.diorama.level.Level;
import org.diorama.level.PlayStart;
import org.diorama.level.Triggers;
import org.diorama.level.Walker;
import org.joml.Vector3d;

/** Walks and looks. It knows the level, and nothing of the engine. The build generates the class Names. */
final class Player {
    private static final double METRES_A_SECOND = 5;
    private static final double JUMP_METRES = 1.1;
    private static final double STEEPEST_LOOK = Math.toRadians(85);

    /** Whoever falls to this height has left the level, and starts again. */
    private static final double ABYSS = -500;

    private final PlayStart start;
    private final Walker walker;
    private final Triggers triggers;
    private double yaw;
    private double pitch;

    Player(Level level) {
        // Play may open a scene that has no such spawn point.
        start = PlayStart.requested().orElseGet(() -> spawnIn(level));
        yaw = Math.atan2(-start.direction().x(), -start.direction().z());
        walker = new Walker(level, start.position());
        triggers = new Triggers(level);
        triggers.onEnter(node -> {
            if (node.entity().filter(entity -> entity.kind().equals(Names.Sign.KIND)).isPresent()) {
                System.out.println(Names.Sign.of(node).message());
            }
        });
    }

    /** Goes on from the same place in a newer export. */
    void setLevel(Level level) {
        walker.setLevel(level);
    }

    /** Turns the head by radians. */
    void look(double right, double up) {
        yaw -= right;
        pitch = Math.max(-STEEPEST_LOOK, Math.min(STEEPEST_LOOK, pitch + up));
    }

    void jump() {
        walker.jump(JUMP_METRES);
    }

    /** Walks for some seconds up to a time of the level. Right and forward are each from -1 to 1. */
    void walk(double right, double forward, double seconds, double time) {
        Vector3d speed = new Vector3d(right, 0, -forward).rotateY(yaw);
        speed.mul(METRES_A_SECOND / Math.max(1, speed.length()));
        walker.setTime(time);
        walker.move(speed.x, speed.z, seconds);
        if (walker.position().y() < ABYSS) {
            walker.setPosition(start.position());
        }
        triggers.update(walker);
    }

    Vector3d eye() {
        return walker.eye(new Vector3d());
    }

    Vector3d direction() {
        return new Vector3d(0, 0, -1).rotateX(pitch).rotateY(yaw);
    }

    private static PlayStart spawnIn(Level level) {
        Names.Spawn spawn = Names.Spawn.find(level, Names.Nodes.PLAYER_START).orElseThrow();
        return PlayStart.requestedOr(spawn.node());
    }
}
