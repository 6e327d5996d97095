package org.diorama.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.drawing.Daylight;
import org.diorama.drawing.Pose;
import org.diorama.drawing.Show;
import org.diorama.drawing.Stage;
import org.diorama.drawing.figures.Figure;
import org.diorama.drawing.figures.Sight;
import org.diorama.drawing.gpu.Program;
import org.diorama.drawing.gpu.Values;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.level.Timeline;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A level in a running application, which it draws, plays, and replaces with each newer export. Use it on the render
 * thread. It needs OpenGL 3.3 and a depth buffer of 24 bits, which the application's configuration must ask for.
 */
public final class GdxLevel implements Disposable {
    /** What lets the engine's own shaders for models run on OpenGL 3.3. */
    private static final String OLD_VERTEX_WORDS = Program.VERSION + "#define varying out\n#define attribute in\n";

    private static final String OLD_FRAGMENT_WORDS = Program.VERSION
            + "#define varying in\n#define texture2D texture\n#define gl_FragColor fragColor\nout vec4 fragColor;\n";

    private final Show show;
    private final ModelInstance root = new ModelInstance(new Model());
    private final Map<LevelNode, Node> nodes = new HashMap<>();
    private final Map<Node, LevelNode> sources = new HashMap<>();
    private final Node sky = new Node();

    private final GdxLights lights = new GdxLights();
    private final ShadowMaps shadows = new ShadowMaps();
    private final Painter painter = new Painter(shadows.textures());
    private final ModelBatch batch = new ModelBatch();
    private double shownTime;

    private GdxLevel(Show show) {
        this.show = show;
        root.nodes.add(sky);
        build();
    }

    /**
     * Loads a level.
     *
     * @param location a folder or a jar, or else that folder on the class path
     * @throws UncheckedIOException if the level is missing or damaged, with a message that names the file and the cause
     */
    public static GdxLevel load(String location) {
        if (!Gdx.graphics.isGL30Available() || !Gdx.graphics.getGLVersion().isVersionEqualToOrHigher(3, 3)) {
            throw new GdxRuntimeException(
                    "A level needs OpenGL 3.3. Call setOpenGLEmulation(GLEmulation.GL30, 3, 3) on the configuration.");
        }
        return new GdxLevel(Show.open(location));
    }

    /** Returns the newest export's entities, collision, paths and all else that needs no engine. */
    public Level data() {
        return show.stage().level();
    }

    /** Returns the playhead, which {@link #update} advances. */
    public Timeline timeline() {
        return show.timeline();
    }

    /** Returns what holds the level's nodes. It is the same for all exports, and only {@link #render} can draw it. */
    public ModelInstance root() {
        return root;
    }

    /** Returns the level's light for the game's own models. A point light that the game adds lights the level too. */
    public Environment environment() {
        return lights.environment;
    }

    /**
     * Returns the first node of a name. The game may move it, but keys go on moving one that has them.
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

    /** Returns the level's node that one of the engine's is or lies in. */
    public Optional<LevelNode> dataOf(Node node) {
        return Optional.ofNullable(sources.get(node))
                .or(() -> Optional.ofNullable(node.getParent()).flatMap(this::dataOf));
    }

    /** Gives a camera the place and the lens that one of the level's has now. */
    public void lookThrough(LevelNode levelCamera, PerspectiveCamera camera) {
        root.calculateTransforms();
        Matrix4 place = nodeOf(levelCamera).globalTransform;
        place.getTranslation(camera.position);
        camera.direction.set(0, 0, -1).rot(place).nor();
        camera.up.set(0, 1, 0).rot(place).nor();
        camera.fieldOfView = show.fieldOfView(levelCamera);
        camera.update();
    }

    /** Calls back whenever a newer export has replaced the {@link #data} and all of the level's nodes. */
    public void onReload(Runnable listener) {
        show.onReload(listener);
    }

    /** Takes up a newer export if there is one, and lets seconds pass. Call it once for each frame. */
    public void update(float seconds) {
        show.takeNewer(this::build);
        show.advance(seconds);
        place(false);
    }

    /**
     * Clears the depth buffer and draws the level with its sky.
     *
     * @param others the game's own models, which get the level's light and cast shadows on it
     */
    public void render(Camera camera, ModelInstance... others) {
        root.calculateTransforms();
        List<Painter.Placed> placed = new ArrayList<>();
        Array<Renderable> foreign = new Array<>();
        Stream.concat(Stream.of(root), Stream.of(others))
                .forEach(instance -> collect(instance, instance.nodes, placed, foreign));
        RenderableProvider rest = (renderables, pool) -> renderables.addAll(foreign);
        Daylight daylight = show.stage().daylight();
        lights.update(
                daylight,
                show.lamps(node -> new Matrix4d().set(nodeOf(node).globalTransform.val))
                        .values());

        Vector3f eye = new Vector3f(camera.position.x, camera.position.y, camera.position.z);
        Matrix4f toView = new Matrix4f().set(camera.view.val);
        Matrix4f projection = new Matrix4f().set(camera.projection.val);
        withOldWords(() -> {
            Vector3d ahead = new Vector3d(camera.direction.x, camera.direction.y, camera.direction.z);
            shadows.draw(daylight.aimShadows(new Vector3d(eye), ahead), daylight, painter, placed, rest);
            Gdx.gl.glDepthMask(true);
            Gdx.gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
            painter.choose(placed, Sight.of(toView, projection, Gdx.graphics.getBackBufferHeight()), eye, false);
            Values shared = seenBy(daylight, toView, projection, eye);
            painter.drawLit(show.stage(), shared, false);
            foreign.forEach(renderable -> renderable.shader = null);
            batch.begin(camera);
            batch.render(rest, lights.environment);
            batch.end();
            painter.drawLit(show.stage(), shared, true);
        });
    }

    @Override
    public void dispose() {
        show.close();

        Stream.of(painter, shadows, batch).forEach(Disposable::dispose);
    }

    static Values seenBy(Daylight daylight, Matrix4fc toView, Matrix4fc projection, Vector3fc eye) {
        return daylight.from(new Vector3d(eye))
                .set("toView", toView.get(new float[16]))
                .set("projection", projection.get(new float[16]))
                .set("cameraPosition", eye.x(), eye.y(), eye.z())
                .set("isAnisotropic", GdxTexture.isAnisotropic())
                .set("encodesSrgb", true);
    }

    /** Runs something that may compile the engine's shaders for models, unless the game has seen to their words. */
    private static void withOldWords(Runnable drawing) {
        boolean isUnset = ShaderProgram.prependVertexCode.isEmpty() && ShaderProgram.prependFragmentCode.isEmpty();
        if (isUnset) {
            ShaderProgram.prependVertexCode = OLD_VERTEX_WORDS;
            ShaderProgram.prependFragmentCode = OLD_FRAGMENT_WORDS;
        }
        try {
            drawing.run();
        } finally {
            if (isUnset) {
                ShaderProgram.prependVertexCode = "";
                ShaderProgram.prependFragmentCode = "";
            }
        }
    }

    /** Sorts the parts below some nodes into those that show figures, and the game's own. */
    private void collect(
            ModelInstance instance, Iterable<Node> some, List<Painter.Placed> placed, Array<Renderable> foreign) {
        for (Node node : some) {
            LevelNode source = sources.get(node);
            if (source != null && source.vanishes() && !source.isVisibleAt(shownTime)) {
                continue;
            }
            if (node.parts.notEmpty()) {
                placed.add(new Painter.Placed(
                        node,
                        new Matrix4f().set(instance.transform.val).mul(new Matrix4f().set(node.globalTransform.val))));
            }
            for (NodePart part : node.parts) {
                if (part.enabled && !(part instanceof PiecePart)) {
                    foreign.add(instance.getRenderable(new Renderable(), node, part));
                }
            }
            collect(instance, node.getChildren(), placed, foreign);
        }
    }

    private void build() {
        Stage stage = show.stage();
        sources.keySet().forEach(node -> root.nodes.removeValue(node, true));
        nodes.clear();
        sources.clear();
        painter.forgetUses();
        for (LevelNode source : data().nodes()) {
            Node node = new Node();
            node.id = source.name();
            stage.figuresOf(source).forEach(figure -> addParts(figure, node));
            source.parent().ifPresentOrElse(parent -> nodeOf(parent).addChild(node), () -> root.nodes.add(node));
            nodes.put(source, node);
            sources.put(node, source);
        }
        sky.parts.clear();
        addParts(stage.backdrop(), sky);
        painter.sweep();
        place(true);
    }

    private void addParts(Figure figure, Node node) {
        figure.pieces().forEach(piece -> node.parts.add(new PiecePart(figure, piece, painter.use(piece))));
    }

    /** Moves the nodes that have keys, or at first all. */
    private void place(boolean isFirst) {
        if (!isFirst && timeline().time() == shownTime) {
            return;
        }
        shownTime = timeline().time();
        nodes.forEach((source, node) -> {
            if (isFirst || source.moves()) {
                Pose pose = Pose.of(source, shownTime);
                node.translation.set(pose.position().x, pose.position().y, pose.position().z);
                node.rotation.set(pose.rotation().x, pose.rotation().y, pose.rotation().z, pose.rotation().w);
                node.scale.set(pose.scale().x, pose.scale().y, pose.scale().z);
            }
        });
        root.calculateTransforms();
    }
}
