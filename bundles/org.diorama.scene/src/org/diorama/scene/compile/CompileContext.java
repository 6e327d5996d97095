package org.diorama.scene.compile;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.KindsFile;
import org.diorama.runtime.terrain.Terrain;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One compilation of a scene: what it has read, computed and found wrong. It takes over the results of the compilation
 * before it that it asks for again, and the rest are forgotten. It is for one thread at a time.
 */
public final class CompileContext {
    @FunctionalInterface
    public interface Reader<T> {
        T read(Path file) throws InputException;
    }

    @FunctionalInterface
    public interface SlowReader<T> {
        T read(Progress progress) throws InputException;
    }

    /** Returns a scene file as one mesh, or reports on an element why it has none. */
    @FunctionalInterface
    public interface PrefabMeshes {
        Optional<MeshAsset> meshOf(String path, String elementId, CompileContext context);
    }

    /** A finished compilation of a prefab. */
    private record Nested(Object value, CompileContext context) {}

    private record Key(Class<?> type, Object inputs) {}

    private record Undecoded(Pixels pixels) {}

    private record FileResult(
            @Nullable Object content, @Nullable InputException failure, Map<Path, FileStamp> stamps) {}

    private final Path sceneFile;
    private final Map<Path, Terrain> openTerrains;
    private final Map<Path, SceneSnapshot> openScenes;
    private final Map<Path, EntityKinds> openKinds;
    private final PrefabMeshes prefabMeshes;
    private final Progress.Watcher watcher;
    private final Set<Path> scenesAsked = new HashSet<>();
    private boolean wereTerrainsAsked;
    private boolean wereKindsAsked;
    private List<Path> enclosingFiles;
    private final Map<Key, Object> results = new HashMap<>();
    private final Map<Key, Object> passingResults = new HashMap<>();
    private final Map<Path, FileStamp> files = new HashMap<>();
    private final Set<Problem> problems = new LinkedHashSet<>();
    private Function<Key, @Nullable Object> earlier = key -> null;

    /**
     * @param sceneFile an absolute path
     * @param openTerrains snapshots to use in place of the files at these absolute paths
     */
    public CompileContext(Path sceneFile, Map<Path, Terrain> openTerrains) {
        this(
                sceneFile,
                openTerrains,
                Map.of(),
                Map.of(),
                (path, id, context) -> Optional.empty(),
                Progress.Watcher.NONE);
    }

    /**
     * @param openScenes the same for prefabs
     * @param openKinds the same for kinds of entity
     */
    public CompileContext(
            Path sceneFile,
            Map<Path, Terrain> openTerrains,
            Map<Path, SceneSnapshot> openScenes,
            Map<Path, EntityKinds> openKinds,
            PrefabMeshes prefabMeshes,
            Progress.Watcher watcher) {
        this.openScenes = openScenes;
        this.openKinds = openKinds;
        this.prefabMeshes = prefabMeshes;
        enclosingFiles = List.of(sceneFile);
        this.watcher = watcher;
        this.sceneFile = sceneFile;
        this.openTerrains = openTerrains;
    }

    /** Lets this compilation take over the results of a finished one. */
    public void follow(CompileContext finished) {
        earlier = finished.results::get;
    }

    /** Lets go of the earlier results that were not asked for. */
    public void finish() {
        earlier = key -> null;
        passingResults.clear();
    }

    public Path sceneFile() {
        return sceneFile;
    }

    public Map<Path, Terrain> openTerrains() {
        wereTerrainsAsked = true;
        return openTerrains;
    }

    /** Returns the content of a scene file as its editor has it. */
    public Optional<SceneSnapshot> openScene(Path file) {
        scenesAsked.add(file);
        stamp(file);
        return Optional.ofNullable(openScenes.get(file));
    }

    /**
     * Returns the scene's kinds of entity, which hold for its prefabs too. They keep their identity while they last.
     */
    public ProjectKinds kinds() {
        wereKindsAsked = true;
        return once(
                ProjectKinds.class,
                List.of(),
                () -> unchanged(
                        ProjectKinds.class,
                        ProjectKinds.find(
                                sceneFile,
                                this::stamp,
                                file -> openKinds.containsKey(file)
                                        ? Objects.requireNonNull(openKinds.get(file))
                                        : read(file, EntityKinds.class, KindsFile::read))));
    }

    /** Returns a file's stamp, on which the result then depends. */
    public FileStamp stamp(Path file) {
        return files.computeIfAbsent(file, FileStamp::of);
    }

    /** Returns the scene's file, and then those of the prefabs down to the one that is being compiled. */
    public List<Path> enclosingFiles() {
        return enclosingFiles;
    }

    public Optional<MeshAsset> prefabMesh(String elementId, String path) {
        return prefabMeshes.meshOf(path, elementId, this);
    }

    /**
     * Compiles a prefab in a context of its own, unless that was done before and all that it read is as it was. The two
     * contexts share their results, but not their problems.
     */
    public <V> V nested(Class<V> type, Object inputs, Path file, Function<CompileContext, @NonNull V> compile) {
        Key key = new Key(Nested.class, List.of(inputs, enclosingFiles));
        Nested nested = known(key) instanceof Nested old && isStillTrue(old.context) ? old : null;
        if (nested == null) {
            CompileContext inner =
                    new CompileContext(sceneFile, openTerrains, openScenes, openKinds, prefabMeshes, watcher);
            inner.enclosingFiles =
                    Stream.concat(enclosingFiles.stream(), Stream.of(file)).toList();
            inner.earlier = this::known;
            nested = new Nested(compile.apply(inner), inner);
            inner.finish();
        }
        results.putAll(nested.context.results);
        results.put(key, nested);
        files.putAll(nested.context.files);
        scenesAsked.addAll(nested.context.scenesAsked);
        wereTerrainsAsked |= nested.context.wereTerrainsAsked;
        wereKindsAsked |= nested.context.wereKindsAsked;
        return type.cast(nested.value);
    }

    private @Nullable Object known(Key key) {
        return results.containsKey(key) ? results.get(key) : earlier.apply(key);
    }

    private boolean isStillTrue(CompileContext old) {
        return old.scenesAsked.stream().allMatch(file -> Objects.equals(old.openScenes.get(file), openScenes.get(file)))
                && (!old.wereKindsAsked || old.openKinds.equals(openKinds))
                && (!old.wereTerrainsAsked || old.openTerrains.equals(openTerrains))
                && (files.entrySet().containsAll(old.files.entrySet()) || !FileStamp.anyChanged(old.files));
    }

    /** Returns every file that was read so far, as it was. */
    public Map<Path, FileStamp> files() {
        return Map.copyOf(files);
    }

    public List<Problem> problems() {
        return List.copyOf(problems);
    }

    public void report(Problem problem) {
        problems.add(problem);
    }

    /**
     * Computes a result, unless this compilation or the one before has done so.
     *
     * @param inputs all that the result depends on
     * @param compute must neither read files nor report problems, since it may be skipped
     */
    public <V> V cached(Class<V> type, Object inputs, Supplier<V> compute) {
        return type.cast(remembered(results, earlier, new Key(type, inputs), compute));
    }

    /** Returns the equal value that the last compilation had, if it had one, so that the value keeps its identity. */
    public <V> V unchanged(Class<V> type, @NonNull V value) {
        return cached(type, value, () -> value);
    }

    /** Computes a result once in this compilation. The computation may read files and report problems. */
    public <V> V once(Class<V> type, Object inputs, Supplier<V> compute) {
        return type.cast(remembered(passingResults, key -> null, new Key(type, inputs), compute));
    }

    /** Reads a file, unless it is as it was when it was last read. */
    public <T> T read(Path file, Class<T> type, Reader<T> reader) throws InputException {
        return read(file, type, reader, content -> List.of());
    }

    /** @param referredFiles gives the other files on which the content depends */
    public <T> T read(Path file, Class<T> type, Reader<T> reader, Function<T, List<Path>> referredFiles)
            throws InputException {
        Key inputs = new Key(type, file);
        FileResult result = cached(FileResult.class, inputs, () -> readAnew(file, reader, referredFiles));
        if (!files.entrySet().containsAll(result.stamps.entrySet()) && FileStamp.anyChanged(result.stamps)) {
            result = readAnew(file, reader, referredFiles);
            results.put(new Key(FileResult.class, inputs), result);
        }
        files.putAll(result.stamps);
        InputException failure = result.failure;
        if (failure != null) {
            throw failure;
        }
        return type.cast(result.content);
    }

    /** Runs a reader where the user sees its progress. If they cancel it, the file counts as unreadable. */
    public <T> T slowly(Path file, SlowReader<T> reader) throws InputException {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        try {
            return reader.read(watcher.watch("Reading " + file.getFileName(), ended));
        } catch (CancellationException e) {
            throw new InputException(file, "reading it was cancelled. Open the scene again to try once more", e);
        } finally {
            ended.complete(true);
        }
    }

    /**
     * Opens a file that an element names. If that fails, it reports an error on the element.
     *
     * @param path as the scene stores it
     */
    public <T> Optional<T> open(String elementId, String path, Reader<T> opener) {
        try {
            return Optional.of(opener.read(RelativePaths.find(sceneFile.getParent(), path)));
        } catch (InputException e) {
            report(Problem.error(elementId, path + ": " + e.reason()));
            return Optional.empty();
        }
    }

    /** Opens and reads an image that an element names. A blank path means none. */
    public Optional<Pixels> image(String elementId, String path) {
        return path.isBlank()
                ? Optional.empty()
                : open(elementId, path, file -> read(file, Pixels.class, ImageFiles::read));
    }

    /** Opens an image as {@link #image} does, but leaves its pixels in the file until they are drawn. */
    public Optional<Pixels> texture(String elementId, String path) {
        return path.isBlank()
                ? Optional.empty()
                : open(
                        elementId,
                        path,
                        file -> read(file, Undecoded.class, same -> new Undecoded(ImageFiles.open(file))).pixels);
    }

    /** Computing one result may ask for another, which {@link Map#computeIfAbsent} does not allow. */
    private static Object remembered(
            Map<Key, Object> known, Function<Key, @Nullable Object> spare, Key key, Supplier<?> compute) {
        Object value = known.get(key);
        if (value == null) {
            Object old = spare.apply(key);
            value = old != null ? old : Objects.requireNonNull(compute.get());
            known.put(key, value);
        }
        return value;
    }

    private static <T> FileResult readAnew(Path file, Reader<T> reader, Function<T, List<Path>> referredFiles) {
        Map<Path, FileStamp> stamps = new HashMap<>(Map.of(file, FileStamp.of(file)));
        try {
            T content = reader.read(file);
            referredFiles.apply(content).forEach(other -> stamps.computeIfAbsent(other, FileStamp::of));
            return new FileResult(content, null, stamps);
        } catch (InputException e) {
            return new FileResult(null, e, stamps);
        }
    }
}
