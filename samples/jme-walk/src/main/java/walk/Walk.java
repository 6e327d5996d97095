package walk;

import com.jme3.app.SimpleApplication;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import com.jme3.terrain.geomipmap.TerrainLodControl;
import com.jme3.terrain.geomipmap.TerrainQuad;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.level.Ground;
import org.diorama.level.InstanceCell;
import org.diorama.level.Instances;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.joml.Vector3d;

/** Walks over the example valley, with W, A, S, D and the mouse, while its tower assembles. */
public final class Walk extends SimpleApplication {
    private static final float EYE_HEIGHT = 1.8f;

    private final Path assets;
    private final Level level;
    private final Ground ground;
    private final List<Crowd> moving = new ArrayList<>();
    private final List<Thicket> still = new ArrayList<>();

    private Walk(Path assets) throws IOException {
        this.assets = assets;
        level = Level.load(assets);
        ground = level.ground().orElseThrow();
    }

    /** @param args the folder that the level and jme presets have written into */
    public static void main(String[] args) throws IOException {
        Walk walk = new Walk(
                Path.of(args.length == 0 ? "assets" : args[0]).toAbsolutePath().normalize());
        AppSettings settings = new AppSettings(true);
        settings.setTitle("Diorama's valley");
        settings.setResolution(1280, 720);
        settings.setAudioRenderer(null);
        walk.setSettings(settings);
        walk.setShowSettings(false);
        walk.setDisplayStatView(false);
        walk.start();
    }

    @Override
    public void simpleInitApp() {
        assetManager.registerLocator(assets.toString(), FileLocator.class);
        try {
            TerrainQuad terrain = Terrains.load(assets.resolve("valley.properties"), assetManager);
            terrain.addControl(new TerrainLodControl(terrain, cam));
            rootNode.attachChild(terrain);
        } catch (Exception e) {
            throw new IllegalStateException("Export the valley with the jme preset too", e);
        }
        ground.waters().forEach(water -> rootNode.attachChild(Waters.sheet(water, assetManager)));
        level.nodes().stream().filter(node -> node.instances().isPresent()).forEach(this::addInstances);
        rootNode.addLight(new DirectionalLight(new Vector3f(0.6f, -0.6f, -0.5f).normalize()));
        rootNode.addLight(new AmbientLight(new ColorRGBA(0.25f, 0.28f, 0.35f, 1)));
        viewPort.setBackgroundColor(new ColorRGBA(0.3f, 0.5f, 0.85f, 1));

        Vector3d tower = level.find("Stones").orElseThrow().transform().getTranslation(new Vector3d());
        Vector3f target = new Vector3f((float) tower.x, (float) tower.y + 30, (float) tower.z);
        cam.setFrustumPerspective(55, (float) cam.getWidth() / cam.getHeight(), 1, 3000);
        cam.setLocation(target.add(-60, -40, 170));
        cam.lookAt(target, Vector3f.UNIT_Y);
        flyCam.setMoveSpeed(25);
    }

    private void addInstances(LevelNode node) {
        Instances instances = node.instances().orElseThrow();
        if (instances.end() > instances.start()) {
            Crowd crowd = crowd(node, IntStream.range(0, instances.count()).toArray(), node.meshes());
            rootNode.attachChild(crowd.node());
            moving.add(crowd);
            return;
        }
        for (InstanceCell cell : instances.cells(0, 150)) {
            Thicket thicket = new Thicket(node, cell, meshes -> crowd(node, cell.instances(), meshes));
            rootNode.attachChild(thicket.node());
            still.add(thicket);
        }
    }

    private Crowd crowd(LevelNode node, int[] shown, List<Path> meshes) {
        List<String> paths = meshes.stream()
                .map(mesh -> assets.relativize(mesh).toString().replace('\\', '/'))
                .toList();
        return new Crowd(node, shown, paths, assetManager);
    }

    @Override
    public void simpleUpdate(float seconds) {
        moving.forEach(crowd -> crowd.show(timer.getTimeInSeconds() % (level.duration() + 3)));
        Vector3f eye = cam.getLocation();
        still.forEach(thicket -> thicket.showFrom(eye, cam.getHeight() / 2f * cam.getProjectionMatrix().m11));
        double height = ground.heightAt(eye.x, eye.z);
        if (!Double.isNaN(height)) {
            double water = ground.waterAt(eye.x, eye.z);
            boolean isDry = Double.isNaN(water);
            cam.setLocation(new Vector3f(eye.x, (float) (isDry ? height : water) + EYE_HEIGHT, eye.z));
            fpsText.setText("On " + (isDry ? ground.textureAt(eye.x, eye.z) : "Water"));
        }
    }
}
