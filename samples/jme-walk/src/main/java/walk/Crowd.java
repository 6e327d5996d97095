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
import org.diorama.level.Instances;
import org.diorama.level.LevelNode;

/** Shows some of the instances of one level node. */
final class Crowd {
    private final InstancedNode node;
    private final Instances instances;
    private final int[] shown;
    private final FloatBuffer pose;
    private final Transform transform = new Transform();

    /** @param mesh the asset path of a GLB file */
    Crowd(LevelNode source, int[] shown, String mesh, AssetManager assets) {
        this.shown = shown;
        node = new InstancedNode(source.name());
        instances = source.instances().orElseThrow();
        pose = FloatBuffer.allocate(10 * instances.count());
        float[] columns = new float[16];
        source.transform().get(columns);
        transform.fromTransformMatrix(new Matrix4f(columns));
        node.setLocalTransform(transform);
        assets.loadModel(mesh).depthFirstTraversal(new SceneGraphVisitorAdapter() {
            @Override
            public void visit(Geometry part) {
                Material material = lit(part.getMaterial(), assets);
                material.setBoolean("UseVertexColor", part.getMesh().getBuffer(VertexBuffer.Type.Color) != null);
                for (int i = 0; i < shown.length; i++) {
                    node.attachChild(new Geometry(source.name(), part.getMesh(), material));
                }
            }
        });
        show(0);
        node.instance();
    }

    InstancedNode node() {
        return node;
    }

    void show(double time) {
        instances.pose(time, pose);
        float[] p = pose.array();
        for (int child = 0; child < node.getQuantity(); child++) {
            if (node.getChild(child).getName().equals(node.getName())) {
                int at = 10 * shown[child % shown.length];
                transform.setTranslation(p[at], p[at + 1], p[at + 2]);
                transform.getRotation().set(p[at + 3], p[at + 4], p[at + 5], p[at + 6]);
                transform.setScale(p[at + 7], p[at + 8], p[at + 9]);
                node.getChild(child).setLocalTransform(transform);
            }
        }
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
