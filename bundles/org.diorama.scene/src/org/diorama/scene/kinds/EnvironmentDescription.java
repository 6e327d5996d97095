package org.diorama.scene.kinds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.assets.light.HdrFiles;
import org.diorama.assets.light.HdrImage;
import org.diorama.assets.light.PanoramaSun;
import org.diorama.base.InputException;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.Quality;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.EnvironmentSource;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.keys.ElementValues;
import org.joml.Vector3d;

/** The light from all around. The sky stands in for images that cannot be used. */
record EnvironmentDescription(ElementValues<Environment> values) implements ContentDescription {
    private static final int FACES = 6;

    @Override
    public CompiledContent compile(NodeDescription node, TreeCompiler tree) {
        List<String> paths = node.shown() ? imagePaths(values.unkeyed()) : List.of();
        EnvironmentLight.Source loaded = load(node.id(), paths, tree.context());
        EnvironmentLight.Source images = loaded instanceof EnvironmentLight.Panorama whole
                        && values.unkeyed().isSunShadows()
                ? tree.context()
                        .cached(
                                EnvironmentLight.Panorama.class,
                                whole,
                                () -> new EnvironmentLight.Panorama(whole.image(), PanoramaSun.find(whole.image())))
                : loaded;
        return CompiledContent.of(
                values,
                tree.context(),
                model -> new EnvironmentLight(
                        model.getId(),
                        model.getSource() == EnvironmentSource.COLOUR
                                ? new EnvironmentLight.Even(model.getColour())
                                : images,
                        new EnvironmentLight.Grade(
                                model.getBrightness(), model.getContrast(), model.getSaturation(), model.getTurn()),
                        model.isBackground(),
                        model.isProbe() ? new Vector3d() : null,
                        Quality.valueOf(model.getQuality().name())));
    }

    private static List<String> imagePaths(Environment model) {
        return switch (model.getSource()) {
            case PANORAMA -> List.of(model.getPanorama());
            case FACES ->
                List.of(
                        model.getRight(),
                        model.getLeft(),
                        model.getTop(),
                        model.getBottom(),
                        model.getFront(),
                        model.getBack());
            case SKY, COLOUR -> List.of();
        };
    }

    private static EnvironmentLight.Source load(String id, List<String> paths, CompileContext context) {
        boolean areFaces = paths.size() == FACES;
        List<HdrImage> images = new ArrayList<>();
        for (String path : paths) {
            if (path.isBlank()) {
                String wanted = areFaces ? "all six faces" : "a panorama";
                context.report(
                        Problem.warning(id, "The environment needs " + wanted + ", and uses the sky until then"));
                return new EnvironmentLight.Sky();
            }
            Optional<HdrImage> image = context.open(id, path, file -> {
                HdrImage read = context.read(file, HdrImage.class, HdrFiles::read);
                int side = (images.isEmpty() ? read : images.get(0)).width();
                if (areFaces && (read.width() != side || read.height() != side)) {
                    throw new InputException(
                            file,
                            "it is " + read.width() + " by " + read.height()
                                    + " pixels, and the faces must be squares of one size");
                }
                return read;
            });
            if (image.isEmpty()) {
                return new EnvironmentLight.Sky();
            }
            images.add(image.get());
        }
        if (images.isEmpty()) {
            return new EnvironmentLight.Sky();
        }
        return areFaces ? new EnvironmentLight.Faces(images) : new EnvironmentLight.Panorama(images.get(0));
    }
}
