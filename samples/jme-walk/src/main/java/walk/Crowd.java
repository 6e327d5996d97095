package walk;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Matrix4f;
import com.jme3.math.Transform;
import com.jme3.scene.Geometry;
import com.jme3.scene.SceneGraphVisitorAdapter;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedNode;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.level.Instances;
import org.diorama.level.LevelNode;

/** Shows some of the instances of one level node, each with its own mesh and colour. */
final class Crowd {
    /** Pieces whose colours round to the same steps share a material, and so are drawn together. */
    private static final float COLOUR_STEPS = 24;

    /** One part of an instance's mesh, and its material without paint. */
    private record Piece(int instance, Geometry geometry, Material own) {}

    private record Painted(Material own, ColorRGBA colour, float glow) {}

    private final InstancedNode node;
    private final Instances instances;
    private final List<Piece> pieces = new ArrayList<>();
    private final Map<Painted, Material> materials = new HashMap<>();
    private final FloatBuffer pose;
    private final FloatBuffer paint;
    private final Transform transform = new Transform();

    /** @param meshes the asset path of a GLB file for each of the node's meshes */
    Crowd(LevelNode source, int[] shown, List<String> meshes, AssetManager assets) {
        node = new InstancedNode(source.name());
        instances = source.instances().orElseThrow();
        pose = FloatBuffer.allocate(10 * instances.count());
        paint = FloatBuffer.allocate(instances.isPainted() ? 5 * instances.count() : 0);
        float[] columns = new float[16];
        source.transform().get(columns);
        transform.fromTransformMatrix(new Matrix4f(columns));
        node.setLocalTransform(transform);
        Map<Integer, List<Geometry>> parts = new HashMap<>();
        for (int instance : shown) {
            for (Geometry part :
                    parts.computeIfAbsent(instances.meshOf(instance), mesh -> partsOf(meshes.get(mesh), assets))) {
                Geometry geometry = new Geometry(source.name(), part.getMesh(), part.getMaterial());
                pieces.add(new Piece(instance, geometry, part.getMaterial()));
                node.attachChild(geometry);
            }
        }
        node.instance();
        show(0);
    }

    InstancedNode node() {
        return node;
    }

    void show(double time) {
        instances.pose(time, pose);
        float[] p = pose.array();
        for (Piece piece : pieces) {
            int at = 10 * piece.instance;
            transform.setTranslation(p[at], p[at + 1], p[at + 2]);
            transform.getRotation().set(p[at + 3], p[at + 4], p[at + 5], p[at + 6]);
            transform.setScale(p[at + 7], p[at + 8], p[at + 9]);
            piece.geometry.setLocalTransform(transform);
        }
        if (instances.isPainted()) {
            instances.paint(time, paint);
            pieces.forEach(this::paint);
        }
    }

    private void paint(Piece piece) {
        float[] p = paint.array();
        int at = 5 * piece.instance;
        ColorRGBA kept = piece.own.<ColorRGBA>getParamValue("Diffuse").mult(1 - p[at + 3]);
        ColorRGBA colour =
                new ColorRGBA(stepped(kept.r + p[at]), stepped(kept.g + p[at + 1]), stepped(kept.b + p[at + 2]), 1);
        piece.geometry.setMaterial(materials.computeIfAbsent(
                new Painted(piece.own, colour, stepped(p[at + 4])), key -> {
                    Material material = key.own.clone();
                    material.setColor("Diffuse", colour);
                    // This material has no emission, so the glow comes from the ambient light, which is about a
                    // quarter.
                    material.setColor("Ambient", colour.mult(1 + 4 * key.glow));
                    return material;
                }));
    }

    private static float stepped(float light) {
        float root = Math.round(COLOUR_STEPS * Math.sqrt(Math.max(0, light))) / COLOUR_STEPS;
        return root * root;
    }

    private static List<Geometry> partsOf(String mesh, AssetManager assets) {
        List<Geometry> parts = new ArrayList<>();
        assets.loadModel(mesh).depthFirstTraversal(new SceneGraphVisitorAdapter() {
            @Override
            public void visit(Geometry part) {
                Material material = lit(part.getMaterial(), assets);
                material.setBoolean("UseVertexColor", part.getMesh().getBuffer(VertexBuffer.Type.Color) != null);
                parts.add(new Geometry(part.getName(), part.getMesh(), material));
            }
        });
        return parts;
    }

    /** The simpler material needs no light probe. */
    private static Material lit(Material loaded, AssetManager assets) {
        Material material = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        ColorRGBA colour = loaded.getParamValue("BaseColor");
        material.setBoolean("UseInstancing", true);
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", colour);
        material.setColor("Ambient", colour);
        if (loaded.getTextureParam("BaseColorMap") != null) {
            material.setTexture(
                    "DiffuseMap", loaded.getTextureParam("BaseColorMap").getTextureValue());
        }
        if (loaded.getParam("AlphaDiscardThreshold") != null) {
            material.setFloat("AlphaDiscardThreshold", loaded.<Float>getParamValue("AlphaDiscardThreshold"));
        }
        material.getAdditionalRenderState()
                .setFaceCullMode(loaded.getAdditionalRenderState().getFaceCullMode());
        return material;
    }
}
