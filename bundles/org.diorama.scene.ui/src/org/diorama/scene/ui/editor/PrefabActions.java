package org.diorama.scene.ui.editor;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.base.output.FileNames;
import org.diorama.base.output.OutputGuard;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.scene.place.Grounding;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.prefab.PrefabEdits;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.WorkspaceScenes;
import org.diorama.scene.ui.document.PrefabOpener;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.diorama.ui.WorkspaceFiles;
import org.eclipse.core.resources.IResource;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;

/** Makes prefabs, opens them, and hands overrides on to them. */
final class PrefabActions implements PrefabOpener {
    private final SceneDocument document;
    private final IEditorSite site;
    private final IAction make;

    PrefabActions(SceneDocument document, IEditorSite site, ActionSet actions) {
        this.document = document;
        this.site = site;
        make = actions.add("makePrefab", "Make Prefa&b…", "prefab", this::make);
    }

    void fill(IMenuManager menu) {
        if (!ownNodes().isEmpty()) {
            menu.add(make);
        }
        List<PrefabInstance> packed = document.selected(PrefabInstance.class).stream()
                .filter(each -> !document.entered().holds(each)
                        && document.compiled().prefabs().containsKey(each.getId()))
                .toList();
        if (!packed.isEmpty() && packed.size() == document.selection().size()) {
            menu.add(Menus.action("Unpac&k", "", () -> document.compilation().whenCurrent(() -> unpack(packed))));
        }
        List<EObject> outside = document.entered().outside(document.selection());
        if (outside.size() == 1 && outside.get(0) instanceof PrefabInstance instance) {
            menu.add(Menus.action("&Open Prefab", "", () -> open(instance, prefab -> {}, true)));
            if (document.entered().parts().isEmpty()) {
                menu.add(Menus.action(
                        "Enter &Instance", "", () -> document.entered().enter(instance)));
            }
        }
    }

    @Override
    public void open(PrefabInstance instance, Consumer<SceneDocument> then, boolean isShown) {
        try {
            Path file = RelativePaths.find(document.folder(), instance.getFile());
            IEditorPart editor = site.getPage().openEditor(WorkspaceFiles.inputFor(file), SceneEditor.ID, true);
            if (!isShown) {
                site.getPage().activate(site.getPart());
            }
            SceneDocument prefab = Objects.requireNonNull(editor.getAdapter(SceneDocument.class));
            whenLoaded(prefab, () -> then.accept(prefab));
        } catch (InputException | PartInitException e) {
            Errors.show("Cannot open " + instance.getFile(), e);
        }
    }

    private static void whenLoaded(SceneDocument prefab, Runnable then) {
        if (prefab.isLoaded()) {
            then.run();
            return;
        }
        prefab.modelChanged().add(new Runnable() {
            @Override
            public void run() {
                prefab.modelChanged().remove(this);
                if (prefab.isLoaded()) {
                    UiThread.EXECUTOR.execute(then);
                }
            }
        });
    }

    private void unpack(List<PrefabInstance> instances) {
        Map<String, Prefab> prefabs = document.compiled().prefabs();
        document.create(
                "Unpack",
                () -> instances.stream()
                        .filter(each ->
                                EcoreUtil.isAncestor(document.scene(), each) && prefabs.containsKey(each.getId()))
                        .map(each ->
                                PrefabEdits.unpack(document.scene(), document.file(), each, prefabs.get(each.getId())))
                        .toList());
    }

    private List<Node> ownNodes() {
        return document.selected(Node.class).stream()
                .filter(node -> NodeSpace.hasPlace(node) && !document.entered().holds(node))
                .toList();
    }

    private void make() {
        List<Node> nodes = ownNodes();
        if (nodes.isEmpty()) {
            return;
        }
        InputDialog dialog = new InputDialog(
                site.getShell(),
                "Make Prefab",
                "An instance of a new scene takes the place of the selection.\n&File, from this scene's folder:",
                "prefabs/" + FileNames.unique(nodes.get(0).getName(), new HashSet<>()),
                this::whyNot);
        if (dialog.open() != Window.OK) {
            return;
        }
        Path file = fileNamed(dialog.getValue());
        if (nodes.size() > 1) {
            // The parts of a prefab have no ground, so they keep the heights at which they show.
            NodeSpace shown = document.space();
            document.history()
                    .editDirectly(
                            "Keep Heights", false, () -> nodes.forEach(node -> Grounding.storeHeight(node, shown)));
        }
        Scene prefab = PrefabEdits.prefabOf(document.scene(), document.file(), nodes, file);
        long state = document.history().state();
        Jobs.run("Writing " + file.getFileName(), progress -> {
                    OutputGuard.requireNew(file);
                    Files.createDirectories(file.getParent());
                    SceneFile.write(file, prefab);
                    WorkspaceFiles.refreshFolder(document.folder(), IResource.DEPTH_INFINITE);
                    return file;
                })
                .thenAccept(written -> {
                    // An edit in the meantime might be to the nodes, and would be lost with them.
                    if (document.history().state() == state) {
                        document.create(
                                "Make Prefab",
                                () -> List.of(PrefabEdits.replace(document.scene(), document.file(), nodes, file)));
                    }
                })
                .exceptionally(failure -> {
                    Errors.show("Cannot write " + file.getFileName(), failure);
                    return null;
                });
    }

    private Path fileNamed(String name) {
        Path file = document.folder().resolve(name.strip()).normalize();
        return WorkspaceScenes.isScene(file) ? file : Path.of(file + "." + SceneFile.EXTENSION);
    }

    @NonNullByDefault({})
    private String whyNot(String name) {
        try {
            if (name.isBlank() || name.strip().endsWith("/")) {
                return "";
            }
            return Files.exists(fileNamed(name)) ? "There is such a file already." : null;
        } catch (InvalidPathException e) {
            return "That is no name of a file.";
        }
    }
}
