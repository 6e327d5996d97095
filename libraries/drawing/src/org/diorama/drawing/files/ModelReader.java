package org.diorama.drawing.files;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.drawing.gpu.Attribute;
import org.diorama.drawing.gpu.Shape;
import org.diorama.drawing.gpu.Texels;
import org.diorama.runtime.level.Json;

/** Turns the nodes of a GLB file into the parts of a {@link Model}. */
final class ModelReader {
    private final Glb glb;
    private final Optional<Skeleton> skeleton;
    private final Map<Integer, Finish> finishes = new HashMap<>();
    private final Map<List<Object>, Texels> images = new HashMap<>();
    private final List<Model.Part> parts = new ArrayList<>();

    ModelReader(Glb glb, boolean isActor) throws InputException {
        this.glb = glb;
        skeleton = isActor ? Optional.of(new Skeleton(glb)) : Optional.empty();
    }

    Model read() throws InputException {
        List<Json> nodes = glb.all("nodes");
        for (int node = 0; node < nodes.size(); node++) {
            if (nodes.get(node).has("mesh")) {
                for (Json primitive :
                        glb.element("meshes", nodes.get(node), "mesh").objects("primitives", "primitive")) {
                    add(primitive, node);
                }
            }
        }
        return new Model(List.copyOf(parts), skeleton);
    }

    private void add(Json primitive, int node) throws InputException {
        Json accessors = primitive.object("attributes");
        int vertices = glb.floats(accessors, Attribute.POSITION.inGltf).length / 3;
        Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);
        attributes.put(Attribute.UV, new float[2 * vertices]);
        for (Attribute attribute : Attribute.values()) {
            if (accessors.has(attribute.inGltf) || attribute == Attribute.NORMAL) {
                float[] values = glb.floats(accessors, attribute.inGltf);
                primitive.require(values.length == attribute.size * vertices, "an attribute has the wrong length");
                attributes.put(attribute, values);
            }
        }
        int[] indices = glb.ints(primitive, "indices");
        primitive.require(
                indices.length % 3 == 0 && Arrays.stream(indices).allMatch(index -> index >= 0 && index < vertices),
                "a triangle names a vertex that is not there");
        if (skeleton.isPresent()) {
            skeleton.get().bind(node, vertices, attributes);
        }
        int material = (int) primitive.number("material");
        if (!finishes.containsKey(material)) {
            finishes.put(material, new Finish(glb, glb.all("materials").get(material), images));
        }
        for (Map.Entry<Shape, int[]> part :
                new Shape(attributes, indices).split().entrySet()) {
            parts.add(new Model.Part(part.getKey(), finishes.get(material), morphs(primitive, part.getValue(), node)));
        }
    }

    private Optional<Model.Morphs> morphs(Json primitive, int[] vertices, int node) throws InputException {
        List<Json> targets = primitive.objects("targets", "target");
        if (targets.isEmpty() || skeleton.isEmpty()) {
            return Optional.empty();
        }
        List<Attribute> changed = List.of(Attribute.POSITION, Attribute.NORMAL);
        int stride = targets.size() * changed.size();
        FloatBuffer table = FloatBuffer.allocate(4 * stride * vertices.length);
        for (int slot = 0; slot < stride; slot++) {
            Json target = targets.get(slot / changed.size());
            String name = changed.get(slot % changed.size()).inGltf;
            float[] changes = target.has(name) ? glb.floats(target, name) : new float[0];
            for (int i = 0; i < vertices.length && changes.length > 0; i++) {
                table.put(4 * (stride * i + slot), changes, 3 * vertices[i], 3);
            }
        }
        return Optional.of(new Model.Morphs(Texels.table(table), targets.size(), node));
    }
}
