package org.diorama.scene;

import java.io.IOException;
import java.io.Writer;
import java.util.BitSet;
import java.util.List;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneNode;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Writes the world-space transform of every instance at one time, as CSV. */
public final class PoseTable {
    private static final int DECIMALS = 6;

    private PoseTable() {}

    /**
     * @param looks whether to add the index of each instance's mesh, and its base colour in sRGB from 0 to 1
     */
    public static void write(CompiledScene scene, double time, boolean looks, Writer out) throws IOException {
        out.write("animator,index,visible,px,py,pz,qx,qy,qz,qw,sx,sy,sz" + (looks ? ",mesh,r,g,b\n" : "\n"));
        for (CompiledAnimator animator : scene.animators()) {
            AnimatedObject object = animator.object();
            Motion motion = object.motion();
            Transforms pose = motion.blankPose();
            motion.pose(object.localTime(time), pose);
            BitSet hidden = new BitSet();
            hidden.set(
                    0, pose.count(), scene.runtime().at(time).find(object.id()).isEmpty());
            motion.forEachStacked(object.localTime(time), hidden::set);
            SceneNode node = scene.runtime().node(object.id()).orElseThrow();
            AnimatedObject now = ((AnimatedObject) node.contentAt(time))
                    .withTransform(scene.runtime().worldAt(node, time));
            writeRows(now, pose, hidden, looks, out);
        }
    }

    private static void writeRows(AnimatedObject object, Transforms pose, BitSet hidden, boolean looks, Writer out)
            throws IOException {
        Quaterniond nodeRotation = new Quaterniond();
        Vector3d nodeScale = new Vector3d();
        Transforms.decompose(object.transform(), nodeRotation, nodeScale);
        String name = asText(object.name());
        List<MeshAsset> meshes = object.meshes();
        Vector3d p = new Vector3d();
        Quaterniond q = new Quaterniond();
        Vector3d s = new Vector3d();
        for (int i = 0; i < pose.count(); i++) {
            pose.get(i, p, q, s);
            object.transform().transformPosition(p);
            Transforms.compose(nodeRotation, nodeScale, q, s);
            out.write(name + "," + i + (hidden.get(i) || s.lengthSquared() == 0 ? ",0" : ",1"));
            for (double value : new double[] {p.x, p.y, p.z, q.x, q.y, q.z, q.w, s.x, s.y, s.z}) {
                out.write("," + Numbers.rounded(value, DECIMALS));
            }
            if (looks) {
                int mesh = object.assortment().meshOf(i);
                out.write("," + mesh);
                for (double light : Paint.over(
                                meshes.get(mesh).parts().get(0).material().baseColour(), pose.paint(), i)
                        .toArray()) {
                    out.write("," + Numbers.rounded(Rgb.encoded(light), DECIMALS));
                }
            }
            out.write('\n');
        }
    }

    /** Quotes a name as RFC 4180 asks, and keeps a spreadsheet from taking it for a formula. */
    private static String asText(String name) {
        String text = name.matches("(?s)[=+\\-@\\t\\r].*") ? "'" + name : name;
        return text.matches("(?s).*[,\"\\r\\n].*") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
