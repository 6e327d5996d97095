package org.diorama.render.internal.mesh;

import org.diorama.assets.Attribute;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.SeededRandom;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.FrameCache;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.VertexArray;
import org.diorama.render.internal.mesh.InstanceBuffer.Layout;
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

    private static final int UNSORTED = -1;
    private static final Anchors ONE_AT_REST = new Anchors(new Transforms(1), new float[3]);

    /**
     * Identifies a buffer of instances.
     *
     * @param part the index of the part in whose depth order the buffer is, if it is sorted
     */
    private record Key(String batch, Layout layout, int part) {}

    private final Device device;
    private final FrameCache<TriangleMesh, VertexArray> meshes = own(new FrameCache<>());
    private final FrameCache<Key, InstanceBuffer> instances = own(new FrameCache<>());
    private final InstanceBuffer single;
    private final InstanceBuffer singleAnchor;

    MeshBuffers(Device device) {
        this.device = device;
        single = own(new InstanceBuffer(device, Layout.TRANSFORMS).holding(ONE_AT_REST, ONE_AT_REST.places(), null));
        singleAnchor = own(new InstanceBuffer(device, Layout.ANCHORS).holding(ONE_AT_REST, null));
    }

    /** Keeps what a batch needs through the next {@link #sweep}. */
    void keep(Batch batch) {
        for (int i = 0; i < batch.asset().parts().size(); i++) {
            BatchPart piece = new BatchPart(batch, i, null, 0, 0);
            geometry(piece.part().shadedMesh());
            if (!piece.material().isSeeThrough()) {
                transforms(piece);
            }
            if (piece.material().projection() != null) {
                anchors(piece);
            }
        }
    }

    void sweep() {
        meshes.sweep();
        instances.sweep();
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
        VertexArray geometry = geometry(mesh);
        InstanceBuffer transforms = transforms(piece);
        InstanceBuffer anchors = anchored ? anchors(piece) : null;
        geometry.bind();
        Layout.ANCHORS.detach();
        // A mesh reads these values in place of the attributes that it lacks.
        GL41C.glVertexAttrib4f(Attribute.TANGENT.ordinal(), 1, 0, 0, 1);
        GL41C.glVertexAttrib2f(Attribute.SECOND_UV.ordinal(), 0, 0);
        GL41C.glVertexAttrib4f(Attribute.COLOUR.ordinal(), 1, 1, 1, 1);

        Matrix4dc transform = piece.batch().transform();
        int objectHand = transform.determinant3x3() < 0 ? -1 : 1;
        // Cofactors turn normals as the inverse transpose does, and still work where a scale is zero.
        program.set("toWorld", camera.relative(transform))
                .set("turnNormal", transform.cofactor3x3(new Matrix3d()).scale(objectHand))
                .set("objectHand", objectHand);
        if (piece.material().technique() != null) {
            Bounds own = piece.batch().asset().bounds();
            program.set("meshLeast", own.minX(), own.minY(), own.minZ())
                    .set("meshMost", own.maxX(), own.maxY(), own.maxZ());
        }
        int seed = (int) SeededRandom.bits(piece.batch().id().hashCode(), 0);
        InstancePose pose = piece.batch().pose();
        // Mirrored instances wind the other way, so they get a draw of their own.
        boolean split = facingMatters && pose != null && pose.hasMirrored();
        int run = Math.max(1, TRIANGLES_PER_DRAW / Math.max(1, mesh.triangles()));
        int end = piece.first() + piece.count();
        for (int handedness = 1; handedness >= (split ? -1 : 1); handedness -= 2) {
            program.set("handedness", split ? handedness : 0);
            camera.setWinding(objectHand != handedness);
            for (int first = piece.first(); first < end; first += run) {
                program.setInt("firstSeed", seed + first);
                transforms.attach(first);
                if (anchors != null) {
                    anchors.attach(first);
                }
                geometry.draw(0, mesh.indices().length, Math.min(run, end - first));
            }
        }
    }

    private InstanceBuffer transforms(BatchPart piece) {
        InstancePose pose = piece.batch().pose();
        return pose == null ? single : buffer(piece, Layout.TRANSFORMS).holding(pose, pose.transforms(), piece.order());
    }

    private InstanceBuffer anchors(BatchPart piece) {
        InstancePose pose = piece.batch().pose();
        return pose == null
                ? singleAnchor
                : buffer(piece, Layout.ANCHORS).holding(pose.motion().anchors(), piece.order());
    }

    private InstanceBuffer buffer(BatchPart piece, Layout layout) {
        Key key = new Key(piece.batch().id(), layout, piece.order() == null ? UNSORTED : piece.partIndex());
        return instances.get(key, absent -> new InstanceBuffer(device, layout));
    }

    private VertexArray geometry(TriangleMesh mesh) {
        return meshes.get(mesh, absent -> {
            VertexArray geometry = new VertexArray(device, mesh.indices());
            mesh.attributes()
                    .forEach((attribute, values) -> geometry.with(attribute.ordinal(), attribute.size(), values));
            return geometry;
        });
    }
}
