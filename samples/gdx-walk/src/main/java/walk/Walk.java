package walk;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.math.Vector3;
import org.diorama.gdx.GdxLevel;
import org.diorama.level.NavigationPath;
import org.diorama.level.PlayStart;
import org.diorama.level.Triggers;
import org.diorama.level.Walker;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Walks the island with W, A, S, D, Space and the mouse, while the shepherd finds his way to the village and back. */
public final class Walk extends ApplicationAdapter {
    private static final double SPEED = 5;
    private static final double RADIANS_A_PIXEL = 0.003;

    private PerspectiveCamera camera;
    private GdxLevel level;
    private Walker player;
    private Triggers triggers;
    private NavigationPath way;
    private double walked;
    private double yaw;
    private double pitch;

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle("Diorama's island");
        configuration.setWindowedMode(1280, 720);
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, 4);
        configuration.disableAudio(true);
        new Lwjgl3Application(new Walk(), configuration);
    }

    @Override
    public void create() {
        level = GdxLevel.load("level");
        level.timeline().setLooping(true);
        level.onReload(this::planWay);
        planWay();

        PlayStart start = PlayStart.requestedOr(
                level.data().find(Island.Nodes.PLAYER_START).orElseThrow());
        player = new Walker(level.data(), start.position());
        level.onReload(() -> player.setLevel(level.data()));
        triggers = new Triggers(level.data());
        triggers.onEnter(node -> System.out.println(Island.Trigger.of(node).message()));

        yaw = Math.atan2(start.direction().x(), start.direction().z());
        camera = new PerspectiveCamera(60, 1, 1);
        camera.near = 0.15f;
        camera.far = 10_000;
        Gdx.input.setCursorCatched(true);
    }

    @Override
    public void render() {
        float seconds = Gdx.graphics.getDeltaTime();
        level.update(seconds);
        yaw -= RADIANS_A_PIXEL * Gdx.input.getDeltaX();
        pitch = Math.max(-1.5, Math.min(1.5, pitch + RADIANS_A_PIXEL * Gdx.input.getDeltaY()));
        Vector3d step = new Vector3d(held(Keys.A) - held(Keys.D), 0, held(Keys.W) - held(Keys.S)).rotateY(yaw);
        step.mul(SPEED / Math.max(1, step.length()));
        if (held(Keys.SPACE) > 0) {
            player.jump(1.1);
        } else if (held(Keys.ESCAPE) > 0) {
            Gdx.app.exit();
        }
        player.setTime(level.timeline().time());
        player.move(step.x, step.z, seconds);
        triggers.update(player);

        walked = (walked + 1.2 * seconds) % (2 * way.length());
        double along = way.length() - Math.abs(way.length() - walked);
        Node shepherd = level.find(Island.Nodes.SHEPHERD);
        shepherd.translation.set(vector(way.pointAt(along, new Vector3d())));
        double heading = way.headingAt(along) + (walked > way.length() ? Math.PI : 0);
        shepherd.rotation.setFromAxisRad(Vector3.Y, (float) heading);

        camera.position.set(vector(player.eye(new Vector3d())));
        camera.direction.set(vector(new Vector3d(0, 0, 1).rotateX(pitch).rotateY(yaw)));
        camera.viewportWidth = (float) Gdx.graphics.getWidth() / Math.max(1, Gdx.graphics.getHeight());
        camera.update();
        level.render(camera);
    }

    private void planWay() {
        Island.Spawn shepherd =
                Island.Spawn.find(level.data(), Island.Nodes.SHEPHERD).orElseThrow();
        way = level.data()
                .navigation()
                .orElseThrow()
                .path(shepherd.node(), shepherd.goal().orElseThrow());
    }

    private static int held(int key) {
        return Gdx.input.isKeyPressed(key) ? 1 : 0;
    }

    private static Vector3 vector(Vector3dc vector) {
        return new Vector3((float) vector.x(), (float) vector.y(), (float) vector.z());
    }
}
