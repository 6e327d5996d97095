package org.diorama.scene.light;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldFile;
import org.diorama.assets.light.FieldShape;
import org.diorama.assets.light.HdrFiles;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.Illumination;
import org.diorama.graph.SceneObject;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.FileCache;
import org.diorama.scene.compile.Memo;
import org.diorama.scene.compile.Problem;

/** Loads what a scene's lighting refers to: images of the environment, and the distance fields that are baked. */
public final class LightingCompiler {
    private static final int FACES = 6;

    private final Collection<Problem> problems;
    private final FileCache<HdrImage> images;
    private final FileCache<DistanceField> fields;
    private final Memo<FieldShape, String> hashes = new Memo<>();

    public LightingCompiler(Map<Path, FileStamp> seen, Collection<Problem> problems) {
        this.problems = problems;
        images = new FileCache<>(seen, image -> List.of());
        fields = new FileCache<>(seen, field -> List.of());
    }

    /** Called once a compilation. */
    public Illumination compile(LightingDescription lighting, List<SceneObject> shown, Path sceneFile) {
        Illumination light = lighting.illumination();
        EnvironmentLight around = light.environment();
        if (around != null && !lighting.images().isEmpty()) {
            around = around.withSource(load(around.id(), lighting.images(), sceneFile.getParent()));
        }
        Map<FieldShape, DistanceField> baked = new HashMap<>();
        List<FieldShape> shapes = light.shapesFor(shown);
        BakeCache cache = FieldBakes.cache(sceneFile, shapes.stream().map(shape -> hashes.get(shape, shape::hash)));
        cache.keepExisting();
        for (FieldShape shape : shapes) {
            Path file = cache.file(hashes.get(shape, shape::hash));
            try {
                baked.put(shape, fields.get(file, FieldFile::read));
            } catch (InputException notBakedOrDamaged) {
                FieldBakes.unsaved(file).ifPresent(field -> baked.put(shape, field));
            }
        }
        images.endCompilation();
        fields.endCompilation();
        hashes.endCompilation();
        return new Illumination(light.lamps(), around, light.volume(), light.settings(), baked);
    }

    /** The sky stands in for images that cannot be used. */
    private EnvironmentLight.Source load(String id, List<String> files, Path folder) {
        List<HdrImage> loaded = new ArrayList<>();
        for (String file : files) {
            if (file.isBlank()) {
                String wanted = files.size() == FACES ? "all six faces" : "a panorama";
                problems.add(Problem.warning(id, "The environment needs " + wanted + ", and uses the sky until then"));
                return new EnvironmentLight.Sky();
            }
            try {
                HdrImage image = images.get(RelativePaths.find(folder, file), HdrFiles::read);
                int side = loaded.isEmpty() ? image.width() : loaded.get(0).width();
                if (files.size() == FACES && (image.width() != side || image.height() != side)) {
                    throw new InputException(
                            folder,
                            "it is " + image.width() + " by " + image.height()
                                    + " pixels, and the faces must be squares of one size");
                }
                loaded.add(image);
            } catch (InputException e) {
                problems.add(Problem.error(id, file + ": " + e.reason()));
                return new EnvironmentLight.Sky();
            }
        }
        return files.size() == FACES ? new EnvironmentLight.Faces(loaded) : new EnvironmentLight.Panorama(loaded.get(0));
    }
}
