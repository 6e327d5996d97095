package puppets;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.diorama.jme.JmeLevel;
import org.diorama.level.Level;
import org.diorama.level.Timeline;

/** The puppet in jMonkeyEngine. */
public final class JmePuppet extends Puppet {
    private final SimpleApplication application = new SimpleApplication(new AppState[0]) {
        @Override
        public void simpleInitApp() {
            cam.setFrustumPerspective(45, (float) width / height, 0.2f, 20_000);
            try {
                obey();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            stop();
        }
    };

    private JmeLevel level;

    public static void main(String[] arguments) {
        JmePuppet puppet = new JmePuppet();
        AppSettings settings = new AppSettings(true);
        settings.setResolution(puppet.width, puppet.height);
        settings.setSamples(Integer.getInteger("samples", 4));
        settings.setAudioRenderer(null);
        puppet.application.setSettings(settings);
        puppet.application.setShowSettings(false);
        puppet.application.start();
    }

    @Override
    void load(String location) {
        if (level != null) {
            application.getStateManager().detach(level);
        }
        level = JmeLevel.load(application, location);
    }

    @Override
    Level data() {
        return level.data();
    }

    @Override
    Timeline timeline() {
        return level.timeline();
    }

    @Override
    void onReload(Runnable listener) {
        level.onReload(listener);
    }

    @Override
    void frame(float seconds) {
        application.getStateManager().update(seconds);
        for (Spatial scene : new Spatial[] {application.getRootNode(), application.getGuiNode()}) {
            scene.updateLogicalState(seconds);
            scene.updateGeometricState();
        }
        application.getStateManager().render(application.getRenderManager());
        application.getRenderManager().render(seconds, true);
        application.getRenderer().postFrame();
    }

    @Override
    void lookThrough(String camera) {
        level.lookThrough(data().find(camera).orElseThrow(), application.getCamera());
    }

    @Override
    void lookAt(float[] places) {
        application.getCamera().setLocation(vector(places, 0));
        application.getCamera().lookAt(vector(places, 3), Vector3f.UNIT_Y);
    }

    @Override
    String placeOf(String node) {
        Vector3f place = level.find(node).getWorldTranslation();
        return place.x + " " + place.y + " " + place.z;
    }

    @Override
    int countOfKind(String kind) {
        return level.ofKind(kind).size();
    }

    @Override
    void move(String node, float[] place) {
        level.find(node).setLocalTranslation(vector(place, 0));
    }

    @Override
    void copy(String node, float[] place) {
        Spatial copy = level.find(node).clone(false);
        copy.setLocalTranslation(vector(place, 0));
        application.getRootNode().attachChild(copy);
    }

    @Override
    void addBox(float[] place) {
        Material white = new Material(application.getAssetManager(), "Common/MatDefs/Light/Lighting.j3md");
        white.setBoolean("UseMaterialColors", true);
        white.setColor("Diffuse", ColorRGBA.White);
        white.setColor("Ambient", ColorRGBA.White);
        Geometry box = new Geometry("Box", new Box(BOX / 2, BOX / 2, BOX / 2));
        box.setMaterial(white);
        box.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        box.setLocalTranslation(vector(place, 0));
        application.getRootNode().attachChild(box);
    }

    private static Vector3f vector(float[] numbers, int first) {
        return new Vector3f(numbers[first], numbers[first + 1], numbers[first + 2]);
    }
}
