package org.diorama.scene.material;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.HeightImage;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.image.NormalMaps;
import org.diorama.assets.image.Resampler;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.scene.compile.FileCache;
import org.diorama.scene.compile.Memo;
import org.diorama.scene.compile.Problem;

/** The images that paints name by paths relative to the scene. One that cannot be read becomes a problem. */
public final class PaintImages {
    private static final int LARGEST_LAYER = 2048;

    private record Relief(HeightImage heights, double depth, boolean repeats) {}

    private final FileCache<Pixels> images;
    private final FileCache<HeightImage> heights;
    private final Memo<Relief, Pixels> normals = new Memo<>();
    private final Memo<List<Object>, Pixels> generated = new Memo<>();
    private final Collection<Problem> problems;
    private Path folder = Path.of("");

    PaintImages(Map<Path, FileStamp> seen, Collection<Problem> problems) {
        images = new FileCache<>(seen, image -> List.of());
        heights = new FileCache<>(seen, image -> List.of());
        this.problems = problems;
    }

    /**
     * @param id of the element that names the file
     * @param path blank for none
     */
    public Optional<Pixels> image(String id, String path) {
        return read(id, path, images, ImageFiles::read);
    }

    /** The normal map of a height image; see {@link NormalMaps#of}. */
    public Optional<Pixels> normalsFromHeights(String id, String path, double depth, boolean repeats) {
        return read(id, path, heights, ImageFiles::readHeights)
                .map(image ->
                        normals.get(new Relief(image, depth, repeats), () -> NormalMaps.of(image, depth, repeats)));
    }

    /** Makes an image once for each recipe. */
    Pixels generated(List<Object> recipe, Supplier<Pixels> generate) {
        return generated.get(recipe, generate);
    }

    /** The images as squares of one size, which is that of the largest within a limit. */
    List<Pixels> layers(List<Pixels> sources) {
        int side = Math.min(
                LARGEST_LAYER,
                sources.stream()
                        .mapToInt(image -> Math.max(image.width(), image.height()))
                        .max()
                        .orElse(1));
        return sources.stream()
                .map(image -> generated(List.of(image, side), () -> Resampler.square(image, side, false)))
                .toList();
    }

    PaintImages in(Path sceneFolder) {
        folder = sceneFolder;
        return this;
    }

    void endCompilation() {
        images.endCompilation();
        heights.endCompilation();
        normals.endCompilation();
        generated.endCompilation();
    }

    private <T> Optional<T> read(String id, String path, FileCache<T> cache, FileCache.Reader<T> reader) {
        try {
            return path.isBlank() ? Optional.empty() : Optional.of(cache.get(RelativePaths.find(folder, path), reader));
        } catch (InputException e) {
            problems.add(Problem.error(id, path + ": " + e.reason()));
            return Optional.empty();
        }
    }
}
