package org.diorama.gltf.input;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.diorama.assets.FileBytes;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.MemoryBudget;
import org.diorama.base.Printable;
import org.diorama.base.RelativePaths;

/**
 * One reading of a mesh file. It finds the files that the mesh refers to, and collects the warnings and the memory
 * spent.
 */
public final class MeshImport {

    /** An address with a scheme, or a network share. A single letter before the colon is a drive. */
    private static final Pattern REMOTE = Pattern.compile("^([a-zA-Z][a-zA-Z0-9+.-]+:|//)");

    private static final int MOST_FILES = 10_000;
    private static final int MOST_WARNINGS = 100;

    /** The images of one file, which are 128 of 4096 by 4096, take 11 GB when they are drawn. */
    private static final long MOST_PIXELS = 1L << 31;

    private final Path owner;
    private final MemoryBudget budget;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Map<Path, Optional<Pixels>> textures = new HashMap<>();

    private final boolean holdsImages;
    private long pixels;

    /** @param holdsImages whether to keep the images' files in memory, so that the mesh outlasts them */
    public MeshImport(Path owner, boolean holdsImages) {
        this.holdsImages = holdsImages;
        this.owner = owner;
        budget = new MemoryBudget(owner);
        files.add(owner.toAbsolutePath().normalize());
    }

    /** Returns the path of the mesh file. */
    public Path file() {
        return owner;
    }

    /** Returns the budget that the mesh file and all that it refers to share. */
    public MemoryBudget budget() {
        return budget;
    }

    /** Returns the file that a reference in another file names. It counts as a dependency even if it is missing. */
    public Path resolve(Path referrer, String reference) throws InputException {
        String path = reference.replace('\\', '/');
        Limits.requireAtMost(owner, files.size(), MOST_FILES, "references to other files");
        if (REMOTE.matcher(path).find()) {
            throw new InputException(owner, "it refers to " + reference + ", and only local files are read");
        }
        try {
            Path file = RelativePaths.inAnyCase(
                    referrer.toAbsolutePath().resolveSibling(path).normalize());
            files.add(file);
            return file;
        } catch (InvalidPathException e) {
            throw new InputException(owner, "it refers to " + reference + ", which is not a file name", e);
        }
    }

    /** Returns the image that a reference names, or warns and returns nothing if it cannot be read. */
    public Optional<Pixels> texture(Path referrer, String reference) {
        try {
            Path file = resolve(referrer, reference);
            if (!textures.containsKey(file)) {
                textures.put(file, Optional.empty());
                textures.put(file, Optional.of(image(FileBytes.of(file))));
            }
            return textures.get(file);
        } catch (InputException e) {
            warn("the texture " + reference + " is left out: " + e.reason());
            return Optional.empty();
        }
    }

    /** Opens an image, whose pixels are decoded when they are needed. */
    public Pixels image(FileBytes bytes) throws InputException {
        budget.spend(holdsImages ? bytes.length() : 0);
        Pixels image = ImageFiles.open(holdsImages ? bytes.inMemory() : bytes);
        long total = pixels + (long) image.width() * image.height();
        Limits.requireAtMost(owner, total, MOST_PIXELS, "pixels in all its images");
        pixels = total;
        return image;
    }

    /** Counts another file as one that the mesh is made from. */
    public void dependOn(Path file) {
        files.add(file);
    }

    public void warn(String clause) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(owner + ": " + Printable.message(clause));
        }
    }

    /** Returns the absolute paths of the mesh file and of all that it refers to, missing files included. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns where each image that was read from a file of its own lies. */
    public Map<Pixels, Path> imageFiles() {
        Map<Pixels, Path> imageFiles = new HashMap<>();
        textures.forEach((file, image) -> image.ifPresent(pixels -> imageFiles.put(pixels, file)));
        return imageFiles;
    }
}
