package walk;

import com.jme3.app.FlyCamAppState;
import com.jme3.app.SimpleApplication;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.system.AppSettings;
import java.util.HashMap;
import java.util.Map;
import org.diorama.jme.JmeLevel;
import org.diorama.level.NavigationPath;
import org.diorama.level.PlayStart;
import org.diorama.level.Triggers;
import org.diorama.level.Walker;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Walks the island with W, A, S, D, Space and the mouse, while the shepherd finds his way to the village and back. */
public final class Walk extends SimpleApplication {
    private static final float SPEED = 5;
    private static final Map<String, Integer> KEYS = Map.of(
            "W",
            KeyInput.KEY_W,
            "A",
            KeyInput.KEY_A,
            "S",
            KeyInput.KEY_S,
            "D",
            KeyInput.KEY_D,
            " ",
            KeyInput.KEY_SPACE);

    private final Map<String, Integer> held = new HashMap<>();
    private JmeLevel level;
    private Walker player;
    private Triggers triggers;
    private NavigationPath way;
    private double walked;

    public static void main(String[] arguments) {
        AppSettings settings = new AppSettings(true);
        settings.setTitle("Diorama's island");
        settings.setResolution(1280, 720);
        settings.setSamples(4);
        settings.setAudioRenderer(null);
        Walk walk = new Walk();
        walk.setSettings(settings);
        walk.setPauseOnLostFocus(false);
        walk.start();
    }

    private Walk() {
        super(new FlyCamAppState());
    }

    @Override
    public void simpleInitApp() {
        level = JmeLevel.load(this, "level");
        level.timeline().setLooping(true);
        level.onReload(this::planWay);
        planWay();

        PlayStart start = PlayStart.requestedOr(
                level.data().find(Island.Nodes.PLAYER_START).orElseThrow());
        player = new Walker(level.data(), start.position());
        level.onReload(() -> player.setLevel(level.data()));
        triggers = new Triggers(level.data());
        triggers.onEnter(node -> System.out.println(Island.Trigger.of(node).message()));

        cam.setFrustumPerspective(60, cam.getAspect(), 0.15f, 10_000);
        cam.lookAtDirection(vector(start.direction()), Vector3f.UNIT_Y);
        flyCam.setMoveSpeed(0);
        KEYS.forEach((name, key) -> {
            held.put(name, 0);
            inputManager.addMapping(name, new KeyTrigger(key));
            inputManager.addListener((ActionListener) (same, isDown, seconds) -> held.put(name, isDown ? 1 : 0), name);
        });
    }

    @Override
    public void simpleUpdate(float seconds) {
        Vector3f left = cam.getLeft().setY(0).normalize();
        Vector3f step = left.cross(Vector3f.UNIT_Y).mult(held.get("W") - held.get("S"));
        step = step.add(left.mult(held.get("A") - held.get("D"))).normalize().mult(SPEED);
        if (held.get(" ") > 0) {
            player.jump(1.1);
        }
        player.setTime(level.timeline().time());
        player.move(step.x, step.z, seconds);
        triggers.update(player);
        cam.setLocation(vector(player.eye(new Vector3d())));

        walked = (walked + 1.2 * seconds) % (2 * way.length());
        double along = way.length() - Math.abs(way.length() - walked);
        Node shepherd = level.find(Island.Nodes.SHEPHERD);
        shepherd.setLocalTranslation(vector(way.pointAt(along, new Vector3d())));
        double heading = way.headingAt(along) + (walked > way.length() ? Math.PI : 0);
        shepherd.setLocalRotation(new Quaternion().fromAngles(0, (float) heading, 0));
    }

    private void planWay() {
        Island.Spawn shepherd =
                Island.Spawn.find(level.data(), Island.Nodes.SHEPHERD).orElseThrow();
        way = level.data()
                .navigation()
                .orElseThrow()
                .path(shepherd.node(), shepherd.goal().orElseThrow());
    }

    private static Vector3f vector(Vector3dc vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }
}
