package puppets;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.math.Vector3;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.diorama.gdx.GdxLevel;
import org.diorama.level.Level;
import org.diorama.level.Timeline;

/** The puppet in libGDX. */
public final class GdxPuppet extends Puppet {
    private final List<ModelInstance> others = new ArrayList<>();
    private PerspectiveCamera camera;
    private GdxLevel level;

    public static void main(String[] arguments) {
        GdxPuppet puppet = new GdxPuppet();
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(puppet.width, puppet.height);
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, Integer.getInteger("samples", 4));
        configuration.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        puppet.start();
                    }
                },
                configuration);
    }

    private void start() {
        camera = new PerspectiveCamera(45, width, height);
        camera.near = 0.2f;
        camera.far = 20_000;
        try {
            obey();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Gdx.app.exit();
    }

    @Override
    void load(String location) {
        GdxLevel older = level;
        level = GdxLevel.load(location);
        if (older != null) {
            older.dispose();
        }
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
        level.update(seconds);
        level.render(camera, others.toArray(ModelInstance[]::new));
    }

    @Override
    void lookThrough(String name) {
        level.lookThrough(data().find(name).orElseThrow(), camera);
    }

    @Override
    void lookAt(float[] places) {
        camera.position.set(places);
        camera.up.set(Vector3.Y);
        camera.lookAt(places[3], places[4], places[5]);
        camera.update();
    }

    @Override
    String placeOf(String node) {
        Vector3 place = level.find(node).globalTransform.getTranslation(new Vector3());
        return place.x + " " + place.y + " " + place.z;
    }

    @Override
    int countOfKind(String kind) {
        return level.ofKind(kind).size();
    }

    @Override
    void move(String node, float[] place) {
        level.find(node).translation.set(place);
    }

    @Override
    void copy(String node, float[] place) {
        Node copy = level.find(node).copy();
        copy.translation.set(place);
        ModelInstance instance = new ModelInstance(new Model());
        instance.nodes.add(copy);
        instance.calculateTransforms();
        others.add(instance);
    }

    @Override
    void addBox(float[] place) {
        Material white = new Material(ColorAttribute.createDiffuse(Color.WHITE));
        Model box = new ModelBuilder().createBox(BOX, BOX, BOX, white, Usage.Position | Usage.Normal);
        others.add(new ModelInstance(box, new Vector3(place)));
    }
}
