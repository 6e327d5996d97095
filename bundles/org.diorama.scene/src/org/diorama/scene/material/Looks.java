package org.diorama.scene.material;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.scene.compile.FileCache;
import org.diorama.scene.compile.Memo;
import org.diorama.scene.compile.Problem;

/** Loads a scene's meshes and materials. What cannot be read becomes a problem and a placeholder. */
public final class Looks {
    private static final MeshAsset PLACEHOLDER =
            MeshAsset.of(Shape.BOX.mesh(Vec3.ONE), Material.plain(Rgb.of(0xff30c8), 0.6));

    private final Memo<Geometry.BuiltIn, MeshAsset> shapes = new Memo<>();
    private final FileCache<MeshFiles.Loaded> meshFiles;
    private final FileCache<MeshFiles.LoadedTree> trees;
    private final PaintImages images;
    private final Collection<Problem> problems;

    public Looks(Map<Path, FileStamp> seen, Collection<Problem> problems) {
        meshFiles = new FileCache<>(seen, MeshFiles.Loaded::files);
        trees = new FileCache<>(seen, MeshFiles.LoadedTree::files);
        images = new PaintImages(seen, problems);
        this.problems = problems;
    }

    public MeshAsset mesh(Geometry geometry, Path folder) {
        if (geometry instanceof Geometry.BuiltIn shape) {
            return shapes.get(shape, () -> MeshAsset.of(shape.shape().mesh(shape.size()), Material.DEFAULT));
        }
        Geometry.MeshFile source = (Geometry.MeshFile) geometry;
        if (source.file().isBlank()) {
            problems.add(Problem.error(source.id(), "A mesh has no file"));
            return PLACEHOLDER;
        }
        try {
            Path file = RelativePaths.find(folder, source.file());
            MeshFiles.Loaded loaded =
                    source.part().isEmpty() ? meshFiles.get(file, MeshFiles::load) : part(file, source.part());
            loaded.warnings()
                    .forEach(warning -> problems.add(
                            Problem.warning(source.id(), warning.replace(file.toString(), source.file()))));
            if (!loaded.asset().bounds().isEmpty()) {
                return loaded.asset();
            }
            problems.add(Problem.error(source.id(), source.file() + ": it has no triangles"));
        } catch (InputException e) {
            problems.add(Problem.error(source.id(), source.file() + ": " + e.reason()));
        }
        return PLACEHOLDER;
    }

    public MeshAsset painted(Look look, Path folder) {
        MeshAsset mesh = mesh(look.geometry(), folder);
        MeshAsset painted = look.paint()
                .filter(paint -> mesh != PLACEHOLDER)
                .map(paint -> mesh.withMaterial(paint.material(images.in(folder))))
                .orElse(mesh);
        // Makes missing tangents now, and not on the render thread.
        painted.parts().forEach(MeshAsset.Part::shadedMesh);
        painted.parts().forEach(part -> checkSecondUvSet(part, look.geometry()));
        return painted;
    }

    public void endCompilation() {
        shapes.endCompilation();
        meshFiles.endCompilation();
        trees.endCompilation();
        images.endCompilation();
    }

    private MeshFiles.Loaded part(Path file, String name) throws InputException {
        MeshFiles.LoadedTree tree = trees.get(file, MeshFiles::readTree);
        MeshAsset.Part part = tree.parts().get(name);
        if (part == null) {
            throw new InputException(file, "it no longer has the part " + name);
        }
        return new MeshFiles.Loaded(new MeshAsset(List.of(part)), tree.files(), tree.warnings());
    }

    private void checkSecondUvSet(MeshAsset.Part part, Geometry geometry) {
        Material material = part.material();
        if (!material.id().isEmpty()
                && !part.mesh().has(Attribute.SECOND_UV)
                && material.maps().values().stream().anyMatch(map -> map.uvSet() == Attribute.SECOND_UV)) {
            String mesh = geometry instanceof Geometry.MeshFile source ? source.file() : "a built-in shape";
            problems.add(Problem.warning(
                    material.id(), "'" + material.name() + "' needs a second UV set, and " + mesh + " has none"));
        }
    }
}
