package org.diorama.gdx;

import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import java.nio.FloatBuffer;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.drawing.gpu.Attribute;
import org.diorama.drawing.gpu.Entries;
import org.diorama.drawing.gpu.Shape;

/** A shape, with the entries of the instances that it is drawn for. */
final class PieceMesh extends Mesh {
    private static final Map<Attribute, Integer> USAGES = Map.of(
            Attribute.POSITION, Usage.Position,
            Attribute.NORMAL, Usage.Normal,
            Attribute.UV, Usage.TextureCoordinates,
            Attribute.COLOUR, Usage.ColorUnpacked);

    boolean isDisposed;

    private int room;
    private int version = -1;

    PieceMesh(Shape shape) {
        super(true, shape.vertices(), shape.indices.length, attributesOf(shape));
        FloatBuffer vertices = FloatBuffer.allocate(shape.vertices() * getVertexSize() / Float.BYTES);
        for (int vertex = 0; vertex < shape.vertices(); vertex++) {
            for (Map.Entry<Attribute, float[]> each : shape.attributes.entrySet()) {
                vertices.put(each.getValue(), each.getKey().size * vertex, each.getKey().size);
            }
        }
        short[] indices = new short[shape.indices.length];
        IntStream.range(0, indices.length).forEach(i -> indices[i] = (short) shape.indices[i]);
        setVertices(vertices.array());
        setIndices(indices);
    }

    /** Takes the newest entries, if they are those of instances. */
    void follow(Entries entries) {
        if (entries.vectors == 0 || version == entries.version()) {
            return;
        }
        version = entries.version();
        if (entries.count() > room) {
            room = 2 * entries.count();
            disableInstancedRendering();
            enableInstancedRendering(
                    false,
                    room,
                    IntStream.range(0, entries.vectors)
                            .mapToObj(column -> new VertexAttribute(Usage.Generic, 4, "inInstanceData", column))
                            .toArray(VertexAttribute[]::new));
        }
        setInstanceData(entries.numbers(), 0, 4 * entries.vectors * entries.count());
    }

    @Override
    public void dispose() {
        isDisposed = true;
        super.dispose();
    }

    private static VertexAttribute[] attributesOf(Shape shape) {
        return shape.attributes.keySet().stream()
                .map(each -> new VertexAttribute(USAGES.getOrDefault(each, Usage.Generic), each.size, each.inShader))
                .toArray(VertexAttribute[]::new);
    }
}
