package org.diorama.scene.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.graph.NodeDriver;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.material.MaterialDescription;

/**
 * The mesh that a node shows once or many times, with its material and the clips of its skeleton.
 *
 * @param variant of the mesh file's materials, or empty for its usual ones
 * @param material none to keep the mesh's own
 */
public record Appearance(
        MeshOrigin origin, String variant, Optional<MaterialDescription<?>> material, ActorClips clips) {
    public record Compiled(MeshAsset mesh, List<NodeDriver> drivers) {}

    /** @param shown whether the node is, since the clips of a hidden one need not play */
    public Compiled compile(CompileContext context, boolean shown) {
        MeshAsset mesh = material.isPresent() ? origin.load(context) : inVariant(origin.load(context), context);
        List<NodeDriver> drivers = new ArrayList<>();
        if (material.isPresent() && mesh != MeshOrigin.PLACEHOLDER) {
            MaterialDescription.Compiled own = material.get().compile(context);
            mesh = mesh.withMaterial(own.material());
            drivers.addAll(own.drivers());
        }
        for (MeshAsset.Part part : mesh.parts()) {
            // Makes missing tangents now, and not on the render thread.
            part.shadedMesh();
            checkSecondUvSet(part, context);
        }
        if (shown) {
            clips.compile(mesh.rig(), context).ifPresent(drivers::add);
        }
        return new Compiled(mesh, List.copyOf(drivers));
    }

    private MeshAsset inVariant(MeshAsset mesh, CompileContext context) {
        MeshAsset.Source file = mesh.source();
        if (file != null && file.variants().contains(variant)) {
            return context.cached(MeshAsset.class, List.of(file, variant), () -> file.inVariant(variant));
        } else if (!variant.isEmpty() && mesh != MeshOrigin.PLACEHOLDER) {
            context.report(
                    Problem.warning(clips.id(), "The mesh of '" + clips.name() + "' has no variant '" + variant + "'"));
        }
        return mesh;
    }

    private void checkSecondUvSet(MeshAsset.Part part, CompileContext context) {
        Material used = part.material();
        if (!used.id().isEmpty()
                && !part.mesh().has(Attribute.SECOND_UV)
                && used.maps().values().stream().anyMatch(map -> map.uvSet() == Attribute.SECOND_UV)) {
            context.report(Problem.warning(
                    used.id(), "'" + used.name() + "' needs a second UV set, and " + origin.label() + " has none"));
        }
    }
}
