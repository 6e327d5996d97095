package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.tick.Workers;
import org.diorama.graph.Colliders;
import org.diorama.graph.NavigationArea;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Scenes;
import org.diorama.model.scene.NavigationMesh;
import org.diorama.render.frame.Wash;
import org.diorama.runtime.navigation.LinkedMesh;
import org.diorama.runtime.navigation.StoredTile;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.navigation.NavigationBake;
import org.diorama.scene.query.EditingAids;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.OpenTerrains;
import org.diorama.ui.UiThread;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;

/**
 * Keeps a scene's navigation meshes up to date while one is shown: while its node is selected, or the user or a tool
 * asks for it. The last result stands in meanwhile.
 */
public final class NavigationQueue {
    /** How long after a bake it is written to the cache, so that a drag writes nothing. */
    private static final int PAUSE_MILLIS = 700;

    /** A bake of more tiles shows its progress, and gives way to a later edit. A smaller one is finished first. */
    private static final int FEW_TILES = 12;

    /** A baked mesh with its look. */
    public static final class Shown {
        private final NavigationBake.Mesh mesh;
        private final Map<StoredTile, Wash> washes = new LinkedHashMap<>();
        private @Nullable LinkedMesh linked;

        private Shown(NavigationBake.Mesh mesh, List<Shown> earlier) {
            this.mesh = mesh;
            for (StoredTile tile : mesh.file().tiles()) {
                washes.put(
                        tile,
                        earlier.stream()
                                .flatMap(old -> Stream.ofNullable(old.washes.get(tile)))
                                .findAny()
                                .orElseGet(() -> NavigationWash.of(
                                        tile.unpack(), mesh.file().agent())));
            }
        }

        public List<Wash> washes() {
            return washes.values().stream()
                    .filter(wash -> wash.corners().length > 0)
                    .toList();
        }

        /** The first call joins the tiles, and so this is not for the UI thread. */
        public synchronized LinkedMesh linked() {
            LinkedMesh known = linked;
            if (known == null) {
                known = mesh.file().link(mesh.area().roadCost());
                linked = known;
            }
            return known;
        }
    }

    private record Prepared(NavigationBake bake, Colliders colliders) {}

    private final SceneDocument document;
    private final ChangeNotifier changed = new ChangeNotifier();
    private final Set<Object> askers = new HashSet<>();
    private final Runnable storeLast = this::storeLast;
    private boolean isPinned;
    private String chosenId = "";
    private List<Shown> results = List.of();
    private Colliders colliders = Colliders.NONE;

    /** Compiles the scene with nothing hidden, for as long as something is. */
    private Optional<SceneCompiler> ownCompiler = Optional.empty();

    /** The scene of the last bake. It is not tried again, so a cancelled bake stays so until the next edit. */
    private SceneGraph tried = SceneGraph.EMPTY;

    private boolean isBusy;
    private boolean isDisposed;
    private Runnable giveWay = () -> {};
    private Runnable store = () -> {};

    NavigationQueue(SceneDocument document) {
        this.document = document;
        document.compilation().changed().add(this::advance);
        document.selectionChanged().add(this::advance);
    }

    /** Fires when what is shown may have changed, and when a bake starts or ends. */
    public ChangeNotifier changed() {
        return changed;
    }

    /** Returns the mesh to show: that of the node that was last selected, or else the first. */
    public Optional<Shown> shown() {
        boolean exists = Scenes.find(document.scene(), chosenId).isPresent();
        return results.stream()
                .filter(each -> isWanted() && (!exists || each.mesh.area().id().equals(chosenId)))
                .findFirst();
    }

    public boolean isBusy() {
        return isBusy;
    }

    /** Whether the mesh shows whatever is selected. */
    public boolean isPinned() {
        return isPinned;
    }

    public void setPinned(boolean pinned) {
        isPinned = pinned;
        advance();
    }

    /** Shows the mesh until the asker lets go. */
    public void ask(Object asker, boolean wants) {
        if (wants ? askers.add(asker) : askers.remove(asker)) {
            advance();
        }
    }

    void dispose() {
        isDisposed = true;
        giveWay.run();
    }

    private boolean isWanted() {
        return !isDisposed
                && (isPinned
                        || !askers.isEmpty()
                        || !document.selected(NavigationMesh.class).isEmpty());
    }

    private void advance() {
        document.selected(NavigationMesh.class).forEach(node -> chosenId = node.getId());
        CompiledScene compiled = document.compiled();
        if (!isWanted()) {
            tried = SceneGraph.EMPTY;
            giveWay.run();
        } else if (compiled.runtime() != tried && isBusy) {
            giveWay.run();
        } else if (compiled.runtime() != tried) {
            tried = compiled.runtime();
            bake(compiled);
        }
        changed.fire();
    }

    private void bake(CompiledScene compiled) {
        isBusy = true;
        Supplier<CompiledScene> whole = withNothingHidden(compiled);
        Colliders before = colliders;
        List<Shown> earlier = results;
        Path file = document.file();
        CompletableFuture.supplyAsync(() -> prepare(whole.get(), before, file), Workers.BACKGROUND)
                .thenComposeAsync(this::build, UiThread.EXECUTOR)
                .thenApplyAsync(
                        meshes -> meshes.stream()
                                .map(mesh -> new Shown(mesh, earlier))
                                .toList(),
                        Workers.BACKGROUND)
                .whenCompleteAsync(this::finish, UiThread.EXECUTOR);
    }

    /** What only the editor hides is in the level, and so in the mesh. */
    private Supplier<CompiledScene> withNothingHidden(CompiledScene compiled) {
        if (document.aids().hidden().isEmpty()) {
            ownCompiler = Optional.empty();
            return () -> compiled;
        }
        SceneCompiler compiler = ownCompiler.orElseGet(SceneCompiler::new);
        ownCompiler = Optional.of(compiler);
        SceneDescription description = document.compilation().describe(EditingAids.NONE);
        Map<Path, Terrain> terrains = OpenTerrains.snapshots();
        return () -> compiler.compile(description, terrains);
    }

    /** A mesh that is past the limit has a problem of its own, and is left out. */
    private static Prepared prepare(CompiledScene compiled, Colliders before, Path file) {
        SceneGraph scene = compiled.runtime();
        List<NavigationArea> areas = NavigationBake.areasOf(scene).stream()
                .filter(area -> compiled.problems().stream()
                        .noneMatch(problem ->
                                problem.isError() && problem.elementId().equals(area.id())))
                .toList();
        Colliders now = areas.isEmpty() ? Colliders.NONE : before.next(scene, 0);
        try {
            return new Prepared(new NavigationBake(scene, areas, now, file), now);
        } catch (InputException e) {
            throw new CompletionException(e);
        }
    }

    private CompletableFuture<List<NavigationBake.Mesh>> build(Prepared prepared) {
        colliders = prepared.colliders;
        NavigationBake bake = prepared.bake;
        CompletableFuture<List<NavigationBake.Mesh>> building;
        if (bake.missing() <= FEW_TILES) {
            building = bake.start(UiThread.ticker(), Progress.NONE);
        } else if (isWanted()) {
            building = Jobs.track(NavigationBake.LABEL, progress -> bake.start(UiThread.ticker(), progress));
            giveWay = () -> building.cancel(false);
        } else {
            throw new CancellationException();
        }
        return building.thenApply(meshes -> {
            store = () -> bake.store(meshes);
            Display.getDefault().timerExec(PAUSE_MILLIS, storeLast);
            return meshes;
        });
    }

    private void finish(@Nullable List<Shown> baked, @Nullable Throwable failure) {
        isBusy = false;
        giveWay = () -> {};
        if (baked != null) {
            results = baked;
        } else if (failure != null) {
            Errors.show("Cannot bake the navigation mesh", failure);
        }
        advance();
    }

    private void storeLast() {
        if (!isDisposed) {
            Workers.BACKGROUND.execute(store);
        }
        store = () -> {};
    }
}
