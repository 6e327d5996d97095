package org.diorama.game.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.level.PlayStart;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.diorama.ui.file.FileEditor;
import org.diorama.viewport.Viewport;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.services.IEvaluationService;

/** Plays the active scene. One game runs at a time, so playing again ends it first. */
public final class PlayHandler extends AbstractHandler {
    private static final String SCENE_EDITOR = "org.diorama.ui.sceneEditor";
    private static final String STOP = "org.diorama.game.stop";

    private final Action stop = new Action() {
        @Override
        public void run() {
            latest.ifPresent(PlayRun::stop);
        }
    };

    private Optional<PlayRun> latest = Optional.empty();
    private CompletableFuture<?> ended = CompletableFuture.completedFuture(true);
    private @Nullable GameConsole console;

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindow(event).getActivePage();
        sceneEditorOf(page).ifPresentOrElse(this::play, () -> inform("Open the scene that you want to play."));
        return null;
    }

    /** While another kind of file is edited, such as the game's code, it is the scene that was played last. */
    private Optional<FileEditor<?>> sceneEditorOf(IWorkbenchPage page) {
        List<FileEditor<?>> scenes = new ArrayList<>();
        for (IEditorReference open : page.getEditorReferences()) {
            if (open.getId().equals(SCENE_EDITOR) && open.getEditor(false) instanceof FileEditor<?> editor) {
                scenes.add(editor);
            }
        }
        return scenes.stream()
                .filter(editor -> editor == page.getActiveEditor()
                        || scenes.size() == 1
                        || !scenes.contains(page.getActiveEditor())
                                && latest.map(PlayRun::scene).equals(Optional.of(editor.path())))
                .filter(FileEditor::isLoaded)
                .findFirst();
    }

    private void play(FileEditor<?> editor) {
        Viewport viewer = editor.getAdapter(Viewport.class);
        Viewpoint view = viewer.perspective();
        SceneGraph shown = viewer.scene();
        Path scene = editor.path();
        record Found(List<GameProject> games, PlayStart start) {}
        Jobs.run("Looking for the game", progress -> new Found(gamesFor(scene), StartingPlace.of(view, shown)))
                .thenAccept(found -> choose(found.games, scene)
                        .filter(game -> save(editor, game))
                        .ifPresent(game -> play(new PlayRun(game, scene, found.start, console()))))
                .exceptionally(failure -> {
                    Errors.show("Cannot play " + scene.getFileName(), failure);
                    return null;
                });
    }

    private void play(PlayRun run) {
        latest.ifPresent(PlayRun::stop);
        latest = Optional.of(run);
        offerStop(true);
        ended = ended.thenCompose(before -> run.start()).thenRun(() -> offerStop(!latest.equals(Optional.of(run))));
    }

    private void offerStop(boolean isOffered) {
        stop.setEnabled(isOffered);
        // The toolbar asks its commands only when it is told to.
        PlatformUI.getWorkbench()
                .getService(IEvaluationService.class)
                .requestEvaluation(ISources.ACTIVE_WORKBENCH_WINDOW_NAME);
    }

    /** Makes the console and offers Stop, at the first Play. */
    private GameConsole console() {
        GameConsole made = console;
        if (made == null) {
            made = new GameConsole();
            console = made;
            PlatformUI.getWorkbench().getService(IHandlerService.class).activateHandler(STOP, new ActionHandler(stop));
        }
        return made;
    }

    /** A scene that lies in no game can be played in any of the workspace's. */
    private static List<GameProject> gamesFor(Path scene) {
        return GameProject.around(scene.getParent())
                .map(List::of)
                .orElseGet(
                        () -> Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                                .filter(project -> project.isOpen() && project.getLocation() != null)
                                .map(IProject::getLocation)
                                .flatMap(folder -> GameProject.in(folder.toPath()).stream())
                                .toList());
    }

    private static Optional<GameProject> choose(List<GameProject> games, Path scene) {
        if (games.isEmpty()) {
            inform("There is no game yet to play this scene in. Make one with File > New > Diorama Game.");
        }
        if (games.size() < 2) {
            return games.stream().findFirst();
        }
        var dialog = new ElementListSelectionDialog(
                UiThread.dialogParent(), LabelProvider.createTextProvider(game -> ((GameProject) game).name()));
        dialog.setTitle("Play " + scene.getFileName());
        dialog.setMessage("Play this scene in the game:");
        dialog.setElements(games.toArray());
        return dialog.open() == Window.OK ? Optional.of((GameProject) dialog.getFirstResult()) : Optional.empty();
    }

    private static void inform(String sentence) {
        MessageDialog.openInformation(UiThread.dialogParent(), "Play", sentence);
    }

    /** Saves the files of the game and those beside the scene, and returns whether that went well. */
    private static boolean save(FileEditor<?> sceneEditor, GameProject game) {
        IWorkbenchPage page = sceneEditor.getSite().getPage();
        // A scene is exported as it is saved, so what it uses goes first.
        List<IEditorPart> dirty = new ArrayList<>(List.of(page.getDirtyEditors()));
        dirty.sort(Comparator.comparing(
                editor -> SCENE_EDITOR.equals(editor.getSite().getId())));
        for (IEditorPart editor : dirty) {
            if (editor.getEditorInput() instanceof IURIEditorInput input
                    && "file".equals(input.getURI().getScheme())
                    && Stream.of(game.folder(), sceneEditor.path().getParent())
                            .anyMatch(Path.of(input.getURI())::startsWith)
                    && (!page.saveEditor(editor, false) || editor.isDirty())) {
                return false;
            }
        }
        return true;
    }
}
