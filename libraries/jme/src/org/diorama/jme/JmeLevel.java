package org.diorama.jme;

import com.jme3.app.Application;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.BaseAppState;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.Spatial.CullHint;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.diorama.drawing.Lamp;
import org.diorama.drawing.Pose;
import org.diorama.drawing.Show;
import org.diorama.drawing.Stage;
import org.diorama.drawing.gpu.Look;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.level.Timeline;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;

/**
 * A level in a running application, which it draws, plays, and replaces with each newer export. Use it on the render
 * thread. Disabling it hides the level, and detaching it frees all that it holds.
 */
public final class JmeLevel extends BaseAppState {
    private final Show show;
    private final Node scene;
    private final ViewPort view;
    private final JmeAssets assets;
    private final SunShadows shadows;
    private final Node root = new Node("Level");
    private final Map<LevelNode, Node> nodes = new HashMap<>();
    private final Map<Spatial, LevelNode> sources = new HashMap<>();

    private Optional<JmeLights> lights = Optional.empty();
    private double shownTime = Double.NaN;
    private boolean hasLeftovers;

    private JmeLevel(Show show, Application application, Node scene) {
        this.show = show;
        this.scene = scene;
        view = application.getViewPort();
        assets = new JmeAssets(application.getAssetManager());
        shadows = new SunShadows(
                application.getAssetManager(), assets.light, () -> show.stage().daylight());
        build();
    }

    /**
     * Loads a level, and adds it to the application's root node and states.
     *
     * @param location a folder or a jar, or else that folder on the class path
     * @throws UncheckedIOException if the level is missing or damaged, with a message that names the file and the cause
     */
    public static JmeLevel load(SimpleApplication application, String location) {
        return load(application, application.getRootNode(), location);
    }

    /** Loads a level below a node of the application's main viewport, which must not move. */
    public static JmeLevel load(Application application, Node scene, String location) {
        JmeLevel level = new JmeLevel(Show.open(location), application, scene);
        application.getStateManager().attach(level);
        return level;
    }

    /** Returns the newest export's entities, collision, paths and all else that needs no engine. */
    public Level data() {
        return show.stage().level();
    }

    /** Returns the playhead, which each frame advances. */
    public Timeline timeline() {
        return show.timeline();
    }

    /** Returns the node that holds the level's. It is the same for all exports. */
    public Node root() {
        return root;
    }

    /**
     * Returns the first node of a name. The game may move, hide or clone it, but keys go on moving one that has them.
     *
     * @throws NoSuchElementException if there is none
     */
    public Node find(String name) {
        return nodeOf(show.find(name));
    }

    /**
     * Returns the nodes that are entities of a kind, such as Door, or are of a {@link LevelNode#kind}, such as lamp.
     */
    public List<Node> ofKind(String kind) {
        return show.ofKind(kind).stream().map(this::nodeOf).toList();
    }

    /**
     * Returns the engine's node for one of the newest export's.
     *
     * @throws NoSuchElementException for a node of any other
     */
    public Node nodeOf(LevelNode node) {
        return Optional.ofNullable(nodes.get(node)).orElseThrow(() -> Show.outdated(node));
    }

    /** Returns the level's node that a spatial is or lies in, such as a geometry that a ray has hit. */
    public Optional<LevelNode> dataOf(Spatial spatial) {
        return Optional.ofNullable(sources.get(spatial))
                .or(() -> Optional.ofNullable(spatial.getParent()).flatMap(this::dataOf));
    }

    /** Gives a camera the place and the lens that one of the level's has now. */
    public void lookThrough(LevelNode levelCamera, Camera camera) {
        Node node = nodeOf(levelCamera);
        camera.setLocation(node.getWorldTranslation());
        camera.lookAtDirection(
                node.getWorldRotation().mult(Vector3f.UNIT_Z.negate()),
                node.getWorldRotation().mult(Vector3f.UNIT_Y));
        camera.setFov(show.fieldOfView(levelCamera));
    }

    /** Calls back whenever a newer export has replaced the {@link #data} and all nodes below the {@link #root}. */
    public void onReload(Runnable listener) {
        show.onReload(listener);
    }

    @Override
    public void update(float seconds) {
        if (hasLeftovers) {
            assets.sweep();
            hasLeftovers = false;
        }
        show.takeNewer(this::build);
        show.advance(seconds);
        place(false);
        assets.refresh();
        Map<LevelNode, Lamp> lamps = show.lamps(node ->
                new Matrix4d(Conversions.toJoml(nodeOf(node).getWorldTransform().toTransformMatrix())));
        lights.ifPresent(all -> all.update(show.stage().daylight(), lamps));
        assets.light.follow(show.stage().daylight());
    }

    @Override
    protected void initialize(@Nullable Application application) {}

    @Override
    protected void onEnable() {
        scene.attachChild(root);
        view.addProcessor(shadows);
        lights = Optional.of(new JmeLights(scene));
        RenderQueue queue = view.getQueue();
        Map.of(Bucket.Opaque, Look.Layer.SOLID, Bucket.Transparent, Look.Layer.SEE_THROUGH)
                .forEach((bucket, layer) -> {
                    if (!(queue.getGeometryComparator(bucket) instanceof ByLayer)) {
                        queue.setGeometryComparator(bucket, new ByLayer(queue.getGeometryComparator(bucket), layer));
                    }
                });
    }

    @Override
    protected void onDisable() {
        root.removeFromParent();
        view.removeProcessor(shadows);
        lights.ifPresent(JmeLights::remove);
    }

    @Override
    protected void cleanup(@Nullable Application application) {
        show.close();
        assets.forgetUses();
        assets.sweep();
    }

    private void build() {
        Stage stage = show.stage();
        root.getChildren().stream()
                .filter(child -> sources.containsKey(child) || child instanceof FigureNode)
                .toList()
                .forEach(root::detachChild);
        nodes.clear();
        sources.clear();
        assets.forgetUses();
        for (LevelNode source : data().nodes()) {
            Node node = new Node(source.name());
            source.properties().forEach(node::setUserData);
            stage.figuresOf(source).forEach(figure -> node.attachChild(new FigureNode(figure, stage, assets)));
            source.parent().map(this::nodeOf).orElse(root).attachChild(node);
            nodes.put(source, node);
            sources.put(node, source);
        }
        root.attachChild(new FigureNode(stage.backdrop(), stage, assets));
        place(true);
        hasLeftovers = true;
    }

    /** Moves and hides the nodes that have keys, or at first all. */
    private void place(boolean isFirst) {
        double time = timeline().time();
        if (!isFirst && time == shownTime) {
            return;
        }
        shownTime = time;
        nodes.forEach((source, node) -> {
            if (isFirst || source.moves()) {
                Pose pose = Pose.of(source, time);
                node.setLocalTranslation(pose.position().x, pose.position().y, pose.position().z);
                node.setLocalRotation(
                        new Quaternion(pose.rotation().x, pose.rotation().y, pose.rotation().z, pose.rotation().w));
                node.setLocalScale(pose.scale().x, pose.scale().y, pose.scale().z);
            }
            if (source.vanishes()) {
                node.setCullHint(source.isVisibleAt(time) ? CullHint.Inherit : CullHint.Always);
            }
        });
    }
}
