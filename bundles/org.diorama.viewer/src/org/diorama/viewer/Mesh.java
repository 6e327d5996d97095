package org.diorama.viewer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.eclipse.swt.graphics.RGB;
import org.joml.Vector3d;

/**
 * Triangles with their materials. Use one mesh many times: its data goes to the GPU once. The shapes are centred on the
 * origin and have a plain material, and each of their sizes must be from 0.0001 to 1,000,000.
 */
public final class Mesh {
    final MeshAsset asset;

    private Mesh(MeshAsset asset) {
        this.asset = asset;
    }

    /** Returns a box with these sizes along X, Y and Z. */
    public static Mesh box(double width, double height, double depth) {
        return of(Shape.BOX, width, height, depth);
    }

    /** Returns a smooth sphere. */
    public static Mesh sphere(double diameter) {
        return of(Shape.SPHERE, diameter, diameter, diameter);
    }

    /** Returns a closed cylinder along Y. */
    public static Mesh cylinder(double diameter, double height) {
        return of(Shape.CYLINDER, diameter, height, diameter);
    }

    /** Returns a rectangle with these sizes along X and Z, which is seen only from above. */
    public static Mesh plane(double width, double depth) {
        return of(Shape.PLANE, width, 1, depth);
    }

    /**
     * Returns a mesh of flat triangles, seen from the side from which their corners run anticlockwise. The arrays are
     * copied.
     *
     * @param positions x, y and z of each vertex, each within 1,000,000,000 of 0
     * @param indices three vertices for each triangle, counted from 0
     * @throws IllegalArgumentException without a triangle, or if the lengths are not multiples of three
     */
    public static Mesh triangles(float[] positions, int[] indices) {
        Checks.require(
                positions.length % 3 == 0 && indices.length % 3 == 0 && indices.length > 0,
                "positions and indices must come in threes, for at least one triangle");
        float[] corners = new float[3 * indices.length];
        float[] normals = new float[corners.length];
        for (int i = 0; i < corners.length; i++) {
            int vertex = (int) Checks.within(indices[i / 3], 0, positions.length / 3 - 1, "an index");
            corners[i] = (float) Checks.within(positions[3 * vertex + i % 3], -1e9, 1e9, "a coordinate");
        }
        IntFunction<Vector3d> corner = at -> new Vector3d(corners[at], corners[at + 1], corners[at + 2]);
        for (int at = 0; at < corners.length; at += 9) {
            Vector3d first = corner.apply(at);
            Vector3d normal = corner.apply(at + 3)
                    .sub(first)
                    .cross(corner.apply(at + 6).sub(first))
                    .normalize();
            for (int i = 0; i < 9; i++) {
                normals[at + i] = normal.isFinite() ? (float) normal.get(i % 3) : i % 3 % 2;
            }
        }
        var mesh = new org.diorama.assets.TriangleMesh(
                corners,
                normals,
                new float[2 * indices.length],
                IntStream.range(0, indices.length).toArray());
        return new Mesh(MeshAsset.of(mesh, Material.DEFAULT));
    }

    /**
     * Reads a .gltf, .glb or .obj file with its materials. It waits, so it is not for the UI thread.
     *
     * @param file on the default file system
     * @throws IOException with a message for users, which names the file and the cause
     */
    public static Mesh read(Path file) throws IOException {
        return new Mesh(MeshFiles.read(file));
    }

    /**
     * Returns the same triangles, all in one plain material.
     *
     * @param metallic from 0 to 1, which is bare metal
     * @param roughness from 0, which is polished, to 1
     */
    public Mesh withMaterial(RGB colour, double metallic, double roughness) {
        Material plain = Material.plain(
                new Rgb(colour.red, colour.green, colour.blue), Checks.within(roughness, 0, 1, "roughness"));
        return new Mesh(asset.withMaterial(plain.toBuilder()
                .set(MaterialFactor.METALLIC, Checks.within(metallic, 0, 1, "metallic"))
                .build()));
    }

    private static Mesh of(Shape shape, double... size) {
        Arrays.stream(size).forEach(side -> Checks.within(side, 1e-4, 1e6, "a size"));
        return new Mesh(MeshAsset.of(shape.mesh(new Vec3(size[0], size[1], size[2])), Material.DEFAULT));
    }
}
