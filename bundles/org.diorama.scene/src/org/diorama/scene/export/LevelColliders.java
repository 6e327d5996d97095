package org.diorama.scene.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.diorama.base.SafeFiles;
import org.diorama.graph.Colliders;
import org.diorama.graph.SceneNode;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.ColliderFile;
import org.diorama.runtime.collision.PlacedShape;
import org.joml.Vector3f;

/** Gathers the colliders of a level's nodes, and writes each shape once. See docs/levels.md. */
final class LevelColliders {
    private static final String NAME = "colliders.bin";

    private final Map<List<PlacedShape>, Integer> compounds = new LinkedHashMap<>();

    /** Adds to a node's JSON the compound of each of its meshes. */
    void describe(SceneNode node, Map<String, Object> json) {
        List<Integer> own = Colliders.shapesOf(node).stream()
                .map(shapes -> compounds.computeIfAbsent(shapes, first -> compounds.size()))
                .toList();
        if (!own.isEmpty()) {
            json.put("colliders", own);
        }
    }

    /** Writes the file, if any node has a collider, and names it in the level's JSON. */
    void write(KeptFiles files, Map<String, Object> level) throws IOException {
        if (!compounds.isEmpty()) {
            files.make(NAME, List.copyOf(compounds.keySet()), file -> SafeFiles.write(file, this::write));
            level.put("colliders", NAME);
        }
    }

    private void write(OutputStream file) throws IOException {
        Map<Collider, Integer> shapes = new LinkedHashMap<>();
        compounds.keySet().forEach(each -> each.forEach(placed -> shapes.putIfAbsent(placed.shape(), shapes.size())));
        CheckedOutputStream out = new CheckedOutputStream(file, new CRC32());
        out.write(integers(ColliderFile.MAGIC, ColliderFile.VERSION, shapes.size()));
        for (Collider shape : shapes.keySet()) {
            if (shape instanceof Collider.Box box) {
                out.write(tagged(ColliderFile.BOX, box.half().toArray()));
            } else if (shape instanceof Collider.Capsule capsule) {
                out.write(tagged(ColliderFile.CAPSULE, capsule.radius(), capsule.length()));
            } else {
                out.write(integers(shape instanceof Collider.Hull ? ColliderFile.HULL : ColliderFile.TRIANGLES));
                writeWelded(shape.triangles(), out);
            }
        }
        out.write(integers(compounds.size()));
        for (List<PlacedShape> compound : compounds.keySet()) {
            out.write(integers(compound.size()));
            for (PlacedShape placed : compound) {
                double[] columns = placed.transform().get(new double[16]);
                double[] affine = new double[12];
                Arrays.setAll(affine, i -> columns[i + i / 3]);
                out.write(tagged(shapes.get(placed.shape()), affine));
            }
        }
        out.write(integers((int) out.getChecksum().getValue()));
    }

    /** A drawn mesh repeats a point for each of its normals. */
    private static void writeWelded(Collider.Triangles mesh, OutputStream out) throws IOException {
        Map<Vector3f, Integer> numbers = new LinkedHashMap<>();
        float[] points = mesh.points();
        int[] indices = Arrays.stream(mesh.indices())
                .map(i -> numbers.computeIfAbsent(
                        new Vector3f(points[3 * i], points[3 * i + 1], points[3 * i + 2]), first -> numbers.size()))
                .toArray();
        ByteBuffer bytes =
                buffer(8 + 12 * numbers.size()).putInt(numbers.size()).putInt(mesh.count());
        numbers.keySet()
                .forEach(point -> bytes.putFloat(point.x).putFloat(point.y).putFloat(point.z));
        out.write(bytes.array());
        out.write(integers(indices));
    }

    private static byte[] tagged(int tag, double... numbers) {
        ByteBuffer bytes = buffer(Integer.BYTES + Double.BYTES * numbers.length).putInt(tag);
        bytes.asDoubleBuffer().put(numbers);
        return bytes.array();
    }

    private static byte[] integers(int... numbers) {
        ByteBuffer bytes = buffer(Integer.BYTES * numbers.length);
        bytes.asIntBuffer().put(numbers);
        return bytes.array();
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
