package org.diorama.scene.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.base.FileStamp;

/** Spares one run of an export from making the files that its last run made of the same inputs. */
public final class KeptFiles {
    /** Writes one file. */
    @FunctionalInterface
    public interface Maker {
        void write(Path file) throws IOException;
    }

    /** @param parts the paths of the files that were asked for while this one was made, such as a mesh's images */
    private record Recipe(Object layout, Object inputs, List<String> parts) {}

    private final Path scratch;
    private final Path target;
    private final Map<String, Recipe> recipes = new HashMap<>();
    private final Map<String, FileStamp> stamps = new HashMap<>();
    private final Map<String, Recipe> earlierRecipes = new HashMap<>();
    private final Map<String, FileStamp> earlierStamps = new HashMap<>();
    private final Set<String> kept = new HashSet<>();
    private List<String> asked = new ArrayList<>();
    private boolean isHasty;
    private boolean hasPutOff;

    /**
     * @param scratch the folder that receives the files that are made
     * @param target the folder in which they end up
     */
    KeptFiles(Path scratch, Path target) {
        this.scratch = scratch;
        this.target = target;
    }

    /**
     * Makes a file, unless the target still has it as it was made from equal inputs. The file may then be missing from
     * the scratch folder. A path that is asked for twice is made once.
     *
     * @param path relative to the export's folder
     * @param inputs all that the file's bytes depend on
     */
    public void make(String path, Object inputs, Maker maker) throws IOException {
        make(path, inputs, inputs, maker);
    }

    /**
     * Does the same for a slow file whose earlier version can stand in for a moment. A hasty run keeps that.
     *
     * @param layout what has to be equal for the earlier version to fit the export's other files
     */
    public void make(String path, Object layout, Object inputs, Maker maker) throws IOException {
        asked.add(path);
        if (recipes.containsKey(path)) {
            return;
        }
        Recipe earlier = earlierRecipes.get(path);
        if (earlier != null && earlier.layout.equals(layout) && isInPlace(path)) {
            boolean isCurrent = earlier.inputs.equals(inputs);
            if (isCurrent || isHasty) {
                hasPutOff |= !isCurrent;
                keep(path);
                return;
            }
        }
        List<String> outer = asked;
        asked = new ArrayList<>();
        maker.write(FolderExport.newFile(scratch, path));
        recipes.put(path, new Recipe(layout, inputs, asked));
        asked = outer;
    }

    /** Returns the paths of the files that belong to the export, and were not made again. */
    Set<String> kept() {
        return kept;
    }

    boolean hasPutOff() {
        return hasPutOff;
    }

    void follow(KeptFiles finished, boolean hasty) {
        isHasty = hasty;
        earlierRecipes.putAll(finished.recipes);
        earlierStamps.putAll(finished.stamps);
    }

    /** Notes how the target's files are now that the export is in place, and lets go of the run before. */
    void finish() {
        recipes.keySet().forEach(path -> stamps.put(path, FileStamp.of(target.resolve(path))));
        earlierRecipes.clear();
        earlierStamps.clear();
    }

    private boolean isInPlace(String path) {
        FileStamp stamp = FileStamp.of(target.resolve(path));
        return stamp.exists()
                && stamp.equals(earlierStamps.get(path))
                && earlierRecipes.get(path).parts.stream().allMatch(this::isInPlace);
    }

    private void keep(String path) {
        Recipe recipe = earlierRecipes.get(path);
        if (recipes.putIfAbsent(path, recipe) == null) {
            kept.add(path);
            recipe.parts.forEach(this::keep);
        }
    }
}
