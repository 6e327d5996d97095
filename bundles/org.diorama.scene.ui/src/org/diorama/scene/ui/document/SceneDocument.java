package org.diorama.scene.ui.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.FieldNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SoundClip;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.keys.KeyedEdit;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.mesh.MeshBakes;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.sound.Beats;
import org.diorama.scene.sound.SoundClips;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.UiThread;
import org.diorama.ui.UndoActions;
import org.diorama.ui.UndoHistory;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IActionBars;

/** One open scene, shared by its editors, Outline, Properties and Timeline. An editor offers it as an adapter. */
public final class SceneDocument {
    private static final double RESTLESS_SECONDS = 60;

    private final Supplier<Path> file;
    private final SceneHistory history = new SceneHistory(Scenes.empty());
    private final Compilation compilation = new Compilation(this);
    private final Playback playback = new Playback(this::scene, this::playedLength);
    private final BakeQueue bakes = new BakeQueue(compilation);
    private final List<MeshBakeQueue> meshBakes = MeshBakes.ALL.stream()
            .map(kind -> new MeshBakeQueue(kind, compilation, this::file))
            .toList();
    private final ShadowQueue shadows = new ShadowQueue(compilation, this::file);
    private final ChangeNotifier modelChanged = new ChangeNotifier();
    private final ChangeNotifier selectionChanged = new ChangeNotifier();
    private final ChangeNotifier momentsChanged = new ChangeNotifier();
    private final EnteredInstance entered = new EnteredInstance(this);
    private final NavigationQueue navigation = new NavigationQueue(this);
    private final NodePicking picking = new NodePicking();
    private final UndoActions undo;
    private PrefabOpener prefabOpener = (instance, then, isShown) -> {};
    private List<EObject> moments = List.of();
    private List<EObject> selection = List.of();
    private Set<String> hidden = Set.of();
    private SceneKeys keys = SceneKeys.of(scene());
    private String viewedCameraId = "";
    private boolean pickingPlaces;
    private boolean loaded;

    /** @param others gives the histories whose steps Undo and Redo take in turn with the scene's own */
    public SceneDocument(Supplier<Path> file, Supplier<List<UndoHistory>> others) {
        this.file = file;
        Speaker.connect(playback, () -> compiled().runtime().soundtrack());
        undo = new UndoActions(() -> Stream.concat(Stream.of(new SceneSteps(history)), others.get().stream())
                .toList());
        history.setEditWrapper(edit -> {
            if (loaded) {
                KeyedEdit.run(scene(), playback.keyTime(), playback.isAutoKeying(), () -> entered.edit(edit));
            }
        });
        history.setRefusalListener(reason -> UiThread.EXECUTOR.execute(
                () -> MessageDialog.openInformation(Display.getCurrent().getActiveShell(), "Not Changed", reason)));
        compilation.changed().add(entered::catchUp);
        history.addListener(() -> {
            picking.end();
            keys = SceneKeys.of(scene());
            updateUndo();
            select(selection.stream()
                    .map(this::counterpart)
                    .filter(Objects::nonNull)
                    .toList());
            compilation.request();
            OpenPrefabs.edited(this);
            modelChanged.fire();
        });
    }

    /** Starts afresh with a scene that equals its file. */
    public void load(Scene content) {
        loaded = true;
        hidden = Remembered.HIDDEN_NODES.load(file.get());
        history.reset(content);
    }

    /** Drops the scene, since its file can no longer be read. */
    public void unload() {
        loaded = false;
        playback.pause();
        history.reset(Scenes.empty());
    }

    /** Whether the file has been read. Until then, the scene is an empty one that takes no edits. */
    public boolean isLoaded() {
        return loaded;
    }

    public Scene scene() {
        return history.scene();
    }

    /** Returns the absolute path of the scene's file. */
    public Path file() {
        return file.get();
    }

    /** Follows the scene's file after it has been renamed, moved or saved under another name. */
    public void moved() {
        Remembered.HIDDEN_NODES.save(file(), hidden);
        compilation.request();
    }

    /** Returns the folder to which the scene's paths are relative. */
    public Path folder() {
        return file.get().getParent();
    }

    public SceneHistory history() {
        return history;
    }

    /** Fires after each edit, undo, redo and reload. */
    public ChangeNotifier modelChanged() {
        return modelChanged;
    }

    public Compilation compilation() {
        return compilation;
    }

    /** Returns the ways in which the editor's view differs from what is exported and rendered. */
    public EditingAids aids() {
        return new EditingAids(
                hidden,
                true,
                selection.size() == 1 && selection.get(0) instanceof FieldNode field ? field.getId() : "",
                entered.id());
    }

    /** Hides nodes in the editor, or shows them again. It can be undone, and changes nothing in the file. */
    public void setHidden(List<Node> nodes, boolean hide) {
        Set<String> ids = new HashSet<>(hidden);
        nodes.stream().map(Node::getId).forEach(hide ? ids::add : ids::remove);
        if (!ids.equals(hidden)) {
            AtomicReference<Set<String>> other = new AtomicReference<>(Set.copyOf(ids));
            history.swap(hide ? "Hide" : "Show", () -> {
                hidden = other.getAndSet(hidden);
                Remembered.HIDDEN_NODES.save(file(), hidden);
            });
        }
    }

    /** Returns the keys that play. They are looked up once after each edit, however many nodes are asked about. */
    public SceneKeys keys() {
        return keys;
    }

    /** Returns the nodes' spaces as the keys have them at the playhead. It is true until the next edit. */
    public NodeSpace space() {
        return spaceAt(playback.time());
    }

    public NodeSpace spaceAt(double time) {
        NodeSpace own = keys.spaceAt(time).constrainedAs(compiled().runtime(), time);
        return entered.parts()
                .map(parts -> own.hosting(parts.scene(), parts.instance()))
                .orElse(own);
    }

    public EnteredInstance entered() {
        return entered;
    }

    public NodePicking picking() {
        return picking;
    }

    public PrefabOpener prefabOpener() {
        return prefabOpener;
    }

    public void setPrefabOpener(PrefabOpener opener) {
        prefabOpener = opener;
    }

    /**
     * Returns the newest compiled scene, with the {@link #aids} applied. It lags the model for a moment after an edit.
     */
    public CompiledScene compiled() {
        return compilation.result();
    }

    /** Returns the newest compiled scene as it is at the playhead. */
    public SceneGraph atPlayhead() {
        return compiled().runtime().at(playback.time());
    }

    /** Returns a clip's sound with its beats, once its file has been read. */
    public Optional<Beats> beatsOf(SoundClip clip) {
        return Optional.ofNullable(compiled().sounds().get(clip.getFile())).map(sound -> new Beats(clip, sound));
    }

    /** Puts a sound file on the Timeline, as one undo step, and selects its clip. */
    public void addSound(Path sound, double start) {
        create("Add Sound", () -> List.of(SoundClips.add(scene(), folder(), sound, start)));
    }

    public Playback playback() {
        return playback;
    }

    public BakeQueue bakes() {
        return bakes;
    }

    public NavigationQueue navigation() {
        return navigation;
    }

    public List<EObject> selection() {
        return selection;
    }

    /** Returns the selected objects that are of the given type. */
    public <T> List<T> selected(Class<T> type) {
        return selection.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Returns the camera that is moved or keyed at the view: a selected one, the last looked through, or the first. */
    public Optional<Camera> cameraInHand() {
        List<Camera> all = Scenes.all(scene(), Camera.class);
        return selected(Camera.class).stream()
                .findFirst()
                .or(() -> all.stream()
                        .filter(camera -> camera.getId().equals(viewedCameraId))
                        .findFirst())
                .or(all.stream()::findFirst);
    }

    public void setViewedCamera(String id) {
        viewedCameraId = id;
    }

    /** Runs an edit as one undo step. */
    public void edit(String label, Runnable edit) {
        history.edit(label, edit);
    }

    /** Runs an edit as one undo step, and selects the objects that it made, if there are any. */
    public <T extends EObject> void create(String label, Supplier<List<T>> edit) {
        List<T> made = history.create(label, edit);
        if (!made.isEmpty()) {
            select(made);
        }
    }

    public void select(List<? extends EObject> objects) {
        if (picking.hint().isPresent()
                && !objects.equals(selection)
                && objects.size() == 1
                && objects.get(0) instanceof Node node
                && picking.offer(node.getId())) {
            // A view that has highlighted the picked node goes back to the selection.
            UiThread.EXECUTOR.execute(() -> {
                selection = Collections.unmodifiableList(new ArrayList<>(selection));
                selectionChanged.fire();
            });
        } else if (!objects.equals(selection)) {
            picking.end();
            EditingAids before = aids();
            selection = List.copyOf(objects);
            entered.leaveUnlessWithin(objects);
            moments = List.of();
            if (!aids().equals(before)) {
                compilation.request();
            }
            pickingPlaces = false;
            selectionChanged.fire();
        }
    }

    /** Returns the keys, markers and cuts that are selected in the Timeline. A new {@link #selection} ends that. */
    public List<EObject> moments() {
        return moments.stream()
                .filter(moment -> EcoreUtil.isAncestor(scene(), moment))
                .toList();
    }

    public void selectMoments(List<? extends EObject> chosen) {
        moments = List.copyOf(chosen);
        momentsChanged.fire();
    }

    public ChangeNotifier momentsChanged() {
        return momentsChanged;
    }

    /** Whether clicks in the viewport leave out places of the selected generators. A new selection ends that. */
    public boolean isPickingPlaces() {
        return pickingPlaces;
    }

    public void setPickingPlaces(boolean isOn) {
        pickingPlaces = isOn;
        selectionChanged.fire();
    }

    public ChangeNotifier selectionChanged() {
        return selectionChanged;
    }

    /** Makes Edit > Undo and Redo in a part act on this scene. */
    public void connectUndo(IActionBars bars) {
        undo.connect(bars);
    }

    /** Brings Undo and Redo up to date with all histories. */
    public void updateUndo() {
        undo.update();
    }

    public void dispose() {
        OpenPrefabs.closed(this);
        compilation.dispose();
        playback.pause();
        bakes.cancel();
        meshBakes.forEach(MeshBakeQueue::cancel);
        shadows.cancel();
        navigation.dispose();
    }

    /** Returns the object itself while it is in the scene, and after a reload the element that has its id. */
    private @Nullable EObject counterpart(EObject object) {
        if (EcoreUtil.isAncestor(scene(), object)
                || entered.holds(object)
                        && EcoreUtil.isAncestor(
                                scene(), entered.parts().orElseThrow().instance())) {
            return object;
        }
        return object instanceof Element element
                ? Scenes.find(scene(), element.getId()).orElse(null)
                : null;
    }

    /** Returns the seconds that playback spans. Water and wind move in a scene that has no keys, too. */
    private double playedLength() {
        return compiled().duration() == 0 && compiled().runtime().isRestless()
                ? RESTLESS_SECONDS
                : compiled().duration();
    }
}
