package game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import org.diorama.gdx.GdxLevel;
import org.joml.Vector3dc;

/** W, A, S and D walk, Space jumps, dragging the mouse looks round, and Escape ends the game. */
public final class Game extends ApplicationAdapter {
    private static final double RADIANS_A_PIXEL = 0.004;

    private PerspectiveCamera camera;
    private GdxLevel level;
    private Player player;

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setTitle("@NAME@");
        configuration.setWindowedMode(1280, 720);
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, 4);
        configuration.disableAudio(true);
        new Lwjgl3Application(new Game(), configuration);
    }

    @Override
    public void create() {
        level = GdxLevel.load("level");
        level.timeline().setLooping(true);
        player = new Player(level.data());
        level.onReload(() -> player.setLevel(level.data()));

        camera = new PerspectiveCamera(60, 1, 1);
        camera.near = 0.15f;
        camera.far = 10_000;
    }

    @Override
    public void render() {
        float seconds = Gdx.graphics.getDeltaTime();
        level.update(seconds);
        if (Gdx.input.isTouched() && !Gdx.input.justTouched()) {
            player.look(RADIANS_A_PIXEL * Gdx.input.getDeltaX(), -RADIANS_A_PIXEL * Gdx.input.getDeltaY());
        }
        if (Gdx.input.isKeyPressed(Keys.SPACE)) {
            player.jump();
        }
        if (Gdx.input.isKeyJustPressed(Keys.ESCAPE)) {
            Gdx.app.exit();
        }
        player.walk(axis(Keys.A, Keys.D), axis(Keys.S, Keys.W), seconds, level.timeline().time());

        camera.position.set(vector(player.eye()));
        camera.direction.set(vector(player.direction()));
        camera.viewportWidth = (float) Gdx.graphics.getWidth() / Math.max(1, Gdx.graphics.getHeight());
        camera.update();
        level.render(camera);
    }

    @Override
    public void dispose() {
        level.dispose();
    }

    private static int axis(int less, int more) {
        return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
    }

    private static Vector3 vector(Vector3dc vector) {
        return new Vector3((float) vector.x(), (float) vector.y(), (float) vector.z());
    }
}
