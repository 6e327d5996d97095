package org.diorama.scene.kinds;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.animation.formation.Surface;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.terrain.file.OtherSide;
import org.diorama.terrain.file.TerrainFile;
import org.joml.Matrix4d;

/** A terrain, which has a file of its own. */
public record TerrainDescription(String path, Wind wind) implements ContentDescription {
    /**
     * The wind over a terrain, which its plants find through the compilation.
     *
     * @param speed in metres a second
     * @param heading in degrees clockwise from -Z
     */
    record Wind(double speed, double heading) {
        static Wind of(String terrainId, CompileContext context) {
            return context.once(Wind.class, terrainId, () -> new Wind(0, 0));
        }

        double x() {
            return speed * StrictMath.sin(Math.toRadians(heading));
        }

        double z() {
            return -speed * StrictMath.cos(Math.toRadians(heading));
        }
    }

    /** Reports the images of a terrain that cannot be read, and would leave its ground grey or bare. */
    public static void checkImages(Terrain terrain, String elementId, CompileContext context) {
        for (Template template : terrain.templates()) {
            for (ImageSource source : template.images()) {
                checkImage(source, "an image of '" + template.name() + "'", elementId, context);
            }
        }
        checkImage(terrain.settings().overlay().image(), "the overlay", elementId, context);
    }

    private static void checkImage(ImageSource source, String role, String elementId, CompileContext context) {
        if (source instanceof ImageSource.File image) {
            try {
                context.read(image.path(), Path.class, file -> {
                    ImageFiles.open(file);
                    return file;
                });
            } catch (InputException e) {
                String stored = RelativePaths.from(context.sceneFile().getParent(), image.path());
                context.report(Problem.error(elementId, stored + ", " + role + ": " + e.reason()));
            }
        }
    }

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        Optional<Terrain> terrain = load(node, tree.context());
        if (terrain.isEmpty()) {
            return CompiledContent.none(node);
        }
        checkImages(terrain.get(), node.id(), tree.context());
        if (OtherSide.isIn(terrain.get().settings())) {
            tree.context().report(Problem.CONFLICTS.passedOn(node.id(), path + ": "));
        }
        tree.context().once(Wind.class, node.id(), () -> wind);
        return new CompiledContent(new TerrainObject(node.id(), new Matrix4d(), terrain.get()), List.of());
    }

    @Override
    public Optional<Surface> surface(NodeDescription node, CompileContext context) {
        return load(node, context).map(Surface.Ground::of);
    }

    Optional<Terrain> load(NodeDescription node, CompileContext context) {
        if (path.isBlank()) {
            context.report(Problem.error(node.id(), "'" + node.name() + "' has no terrain file"));
            return Optional.empty();
        }
        return context.open(
                node.id(),
                path,
                file -> context.openTerrains().containsKey(file)
                        ? context.openTerrains().get(file)
                        : context.read(file, Terrain.class, same -> TerrainFile.read(file, Progress.NONE)));
    }
}
