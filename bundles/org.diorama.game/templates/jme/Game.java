package game;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.input.controls.Trigger;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import java.util.HashSet;
import java.util.Set;
import org.diorama.jme.JmeLevel;
import org.joml.Vector3dc;

/** W, A, S and D walk, Space jumps, dragging the mouse looks round, and Escape ends the game. */
public final class Game extends SimpleApplication {
    private static final double RADIANS_A_PIXEL = 0.004;

    private final Set<String> held = new HashSet<>();
    private final Vector2f lastMouse = new Vector2f();
    private JmeLevel level;
    private Player player;

    private Game() {
        super(new AppState[0]);
    }

    public static void main(String[] arguments) {
        AppSettings settings = new AppSettings(true);
        settings.setTitle("@NAME@");
        settings.setResolution(1280, 720);
        settings.setResizable(true);
        settings.setSamples(4);
        settings.setAudioRenderer(null);
        Game game = new Game();
        game.setSettings(settings);
        // A saved change then shows while the editor has the focus.
        game.setPauseOnLostFocus(false);
        game.start();
    }

    @Override
    public void simpleInitApp() {
        level = JmeLevel.load(this, "level");
        level.timeline().setLooping(true);
        player = new Player(level.data());
        level.onReload(() -> player.setLevel(level.data()));

        cam.setFrustumPerspective(60, cam.getAspect(), 0.15f, 10_000);
        bind("forward", new KeyTrigger(KeyInput.KEY_W));
        bind("back", new KeyTrigger(KeyInput.KEY_S));
        bind("left", new KeyTrigger(KeyInput.KEY_A));
        bind("right", new KeyTrigger(KeyInput.KEY_D));
        bind("jump", new KeyTrigger(KeyInput.KEY_SPACE));
        bind("look", new MouseButtonTrigger(MouseInput.BUTTON_LEFT), new MouseButtonTrigger(MouseInput.BUTTON_RIGHT));
    }

    @Override
    public void simpleUpdate(float seconds) {
        Vector2f mouse = inputManager.getCursorPosition();
        if (held.contains("look")) {
            player.look(RADIANS_A_PIXEL * (mouse.x - lastMouse.x), RADIANS_A_PIXEL * (mouse.y - lastMouse.y));
        }
        lastMouse.set(mouse);
        if (held.contains("jump")) {
            player.jump();
        }
        player.walk(axis("left", "right"), axis("back", "forward"), seconds, level.timeline().time());
        cam.setLocation(vector(player.eye()));
        cam.lookAtDirection(vector(player.direction()), Vector3f.UNIT_Y);
    }

    private void bind(String action, Trigger... triggers) {
        ActionListener listener = (name, isDown, seconds) -> {
            if (isDown) {
                held.add(name);
                lastMouse.set(inputManager.getCursorPosition());
            } else {
                held.remove(name);
            }
        };
        inputManager.addMapping(action, triggers);
        inputManager.addListener(listener, action);
    }

    private int axis(String less, String more) {
        return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
    }

    private static Vector3f vector(Vector3dc vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }
}
