package org.diorama.render.internal.mesh;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.Attribute;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.graph.Liveliness;
import org.diorama.render.internal.gl.BufferTexture;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.gl.VertexArray;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.lwjgl.opengl.GL41C;

/** Keeps meshes and instances on the GPU while frames use them, and issues their draws. */
final class MeshBuffers extends CompoundResource {
    /** Draws are split at this size, because a frame can be given up only between draws. */
    private static final int TRIANGLES_PER_DRAW = 500_000;

    private static final int COPY_LOCATION = 6;
    private static final int LIST_ROOM = 1 << 18;
    private static final Anchors ONE_AT_REST = new Anchors(new Transforms(1), new float[3]);

    private record Key(String batch, boolean isAnchors) {}

    private final Device device;
    private final FrameCache<Repeats, VertexArray> meshes = own(new FrameCache<>());
    private final FrameCache<Key, InstanceBuffer> instances = own(new FrameCache<>());
    private final Texture single;

    /** The lists of entries, one after the other, so that writing one need not wait for the draws of the last. */
    private final BufferTexture lists = own(new BufferTexture(Texture.Format.BITS));

    private final Map<int[], Integer> listStarts = new IdentityHashMap<>();
    private int listRoom;
    private int listEnd;

    MeshBuffers(Device device) {
        this.device = device;
        single = own(new InstanceBuffer(device)).holding(ONE_AT_REST);
    }

    /** Keeps what a batch needs through the next {@link #sweep}. */
    void keep(Batch batch, List<BatchPart> pieces) {
        transforms(batch);
        for (BatchPart piece : pieces) {
            geometry(piece.repeats(piece.part().shadedMesh()));
            if (piece.material().projection() != null) {
                anchors(batch);
            }
        }
    }

    void sweep() {
        meshes.sweep();
        instances.sweep();
        listStarts.clear();
        listEnd = 0;
    }

    /**
     * Draws a piece with the current program.
     *
     * @param anchored whether the program reads the instances' anchors
     * @param facingMatters whether it tells the front of a triangle from its back
     */
    void draw(
            Program program,
            BatchPart piece,
            TriangleMesh mesh,
            PassCamera camera,
            boolean anchored,
            boolean facingMatters) {
        Batch batch = piece.batch();
        Repeats repeats = piece.repeats(mesh);
        VertexArray geometry = geometry(repeats);
        int listStart = list(piece);
        program.set("instances", transforms(batch))
                .set("anchors", anchored ? anchors(batch) : single)
                .set("entries", lists.texture())
                .setInt("listStart", listStart);
        geometry.bind();
        // A mesh reads these values in place of the attributes that it lacks.
        GL41C.glVertexAttrib4f(Attribute.TANGENT.ordinal(), 1, 0, 0, 1);
        GL41C.glVertexAttrib2f(Attribute.SECOND_UV.ordinal(), 0, 0);
        GL41C.glVertexAttrib4f(Attribute.COLOUR.ordinal(), 1, 1, 1, 1);
        GL41C.glVertexAttrib1f(COPY_LOCATION, 0);
        int objectHand = place(program, piece, camera);
        InstancePose pose = batch.pose();
        // Mirrored instances wind the other way, so they get a draw of their own.
        boolean split = facingMatters && pose != null && pose.hasMirrored();
        int copies = repeats.period();
        int run = copies * Math.max(1, TRIANGLES_PER_DRAW / Math.max(1, repeats.indices(copies) / 3));
        int end = piece.first() + piece.count();
        program.setInt("copies", copies).setInt("endOfEntries", end);
        for (int handedness = 1; handedness >= (split ? -1 : 1); handedness -= 2) {
            program.set("handedness", split ? handedness : 0);
            camera.setWinding(objectHand != handedness);
            for (int first = piece.first(); first < end; first += run) {
                int count = Math.min(run, end - first);
                program.setInt("firstEntry", first);
                geometry.draw(0, repeats.indices(count), Program.groups(count, copies));
            }
        }
    }

    /** Sets the uniforms of instances.glsl that say where a batch stands. Returns -1 if that mirrors it, and else 1. */
    private static int place(Program program, BatchPart piece, PassCamera camera) {
        Batch batch = piece.batch();
        Matrix4dc transform = batch.transform();
        int objectHand = transform.determinant3x3() < 0 ? -1 : 1;
        // Cofactors turn normals as the inverse transpose does, and still work where a scale is zero.
        program.set("toWorld", camera.relative(transform))
                .set("turnNormal", transform.cofactor3x3(new Matrix3d()).scale(objectHand))
                .set("objectHand", objectHand)
                .setInt("firstSeed", (int) SeededRandom.bits(batch.id().hashCode(), 0));
        Liveliness life = batch.liveliness();
        if (piece.material().technique() != null || !life.equals(Liveliness.NONE)) {
            Bounds own = batch.asset().bounds();
            boolean blows = !Double.isNaN(camera.windTime());
            program.set("meshLeast", own.minX(), own.minY(), own.minZ())
                    .set("meshMost", own.maxX(), own.maxY(), own.maxZ())
                    .set("wind", blows ? life.bendX() : 0, blows ? life.bendZ() : 0, blows ? camera.windTime() : 0)
                    .set("flutters", piece.material().isFoliage())
                    .set("shadeSpread", life.shadeSpread());
        }
        return objectHand;
    }

    /** Uploads a piece's entries, and returns where they start, or -1 if it has none. */
    private int list(BatchPart piece) {
        int[] entries = piece.entries();
        if (entries == null) {
            return -1;
        } else if (!listStarts.containsKey(entries)) {
            if (listEnd + entries.length > listRoom) {
                listRoom = Math.max(LIST_ROOM, Math.max(listRoom, 4 * entries.length));
                lists.reserve((long) Integer.BYTES * listRoom);
                listStarts.clear();
                listEnd = 0;
            }
            // Only a list in depth order is drawn in several runs, and that fills its array.
            int length = piece.material().isSeeThrough() ? entries.length : piece.count();
            lists.write(listEnd, entries, length);
            listStarts.put(entries, listEnd);
            listEnd += length;
        }
        return listStarts.get(entries);
    }

    private Texture transforms(Batch batch) {
        InstancePose pose = batch.pose();
        return pose == null ? single : buffer(batch, false).holding(pose, pose.transforms());
    }

    private Texture anchors(Batch batch) {
        InstancePose pose = batch.pose();
        return pose == null ? single : buffer(batch, true).holding(pose.motion().anchors());
    }

    private InstanceBuffer buffer(Batch batch, boolean isAnchors) {
        return instances.get(new Key(batch.id(), isAnchors), absent -> new InstanceBuffer(device));
    }

    private VertexArray geometry(Repeats repeats) {
        return meshes.get(repeats, absent -> {
            TriangleMesh all = TriangleMesh.joined(repeats.meshes());
            VertexArray geometry = new VertexArray(device, all.indices());
            all.attributes().forEach((attribute, values) -> {
                if (attribute.ordinal() < COPY_LOCATION) {
                    geometry.with(attribute.ordinal(), attribute.size(), values);
                }
            });
            float[] copyOf = repeats.placesOfVertices();
            return copyOf.length == 0 ? geometry : geometry.with(COPY_LOCATION, 1, copyOf);
        });
    }
}
