package org.diorama.scene.ui.props;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.props.Props;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.ui.TerrainWorkbench;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.file.OpenFile;
import org.diorama.ui.file.PerspectiveSwitcher;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ViewportTool;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorSite;

/**
 * Gives a scene's editor the terrain's own tools, for the selected terrain, or else the last one edited, or else the
 * first.
 */
public final class TerrainMode {
    private final IEditorSite site;
    private final SceneDocument document;
    private final TerrainWorkbench tools;
    private final ChangeNotifier changed = new ChangeNotifier();
    private boolean isActive;
    private Optional<TerrainNode> node = Optional.empty();
    private String file = "";
    private String problem = "";

    /** @param paletteArea with panelArea, as for {@link TerrainWorkbench} */
    public TerrainMode(
            IEditorSite site,
            OpenFile<?> scene,
            SceneDocument document,
            Composite paletteArea,
            Composite panelArea,
            Viewport viewer) {
        this.site = site;
        this.document = document;
        tools = new TerrainWorkbench(site, scene, paletteArea, panelArea, viewer, changed::fire);
        document.selectionChanged().add(panelArea, this::follow);
        document.modelChanged().add(panelArea, this::follow);
    }

    /** Fires when the tool, the hint or the preview may have changed. */
    public ChangeNotifier changed() {
        return changed;
    }

    public boolean isActive() {
        return isActive;
    }

    public void setActive(boolean active) {
        if (active != isActive) {
            isActive = active;
            PerspectiveSwitcher.setSculpting(site, active);
            restart();
        }
    }

    public Optional<ViewportTool> tool() {
        return tools.tool();
    }

    public String hint() {
        return problem.isEmpty() ? tools.hint() : problem;
    }

    /** Returns whether the tools took some dropped files. */
    public boolean drop(List<Path> files) {
        return tools.drop(files);
    }

    /** Returns a scene with what the tools preview in place of their terrain. */
    public SceneGraph withPreview(SceneGraph scene) {
        return tools.preview()
                .flatMap(preview -> node.flatMap(edited -> scene.find(edited.getId()))
                        .map(object ->
                                scene.with(List.of(new TerrainObject(object.id(), object.transform(), preview)))))
                .orElse(scene);
    }

    private Optional<TerrainNode> wanted() {
        return document.selection().stream()
                .flatMap(object -> Props.holder(object, TerrainNode.class).stream())
                .findFirst()
                .or(() -> node.filter(last -> EcoreUtil.isAncestor(document.scene(), last)))
                .or(() ->
                        Scenes.all(document.scene(), TerrainNode.class).stream().findFirst());
    }

    private void follow() {
        if (isActive
                && (!wanted().equals(node)
                        || !node.map(TerrainNode::getFile).orElse("").equals(file))) {
            restart();
        }
    }

    private void restart() {
        node = wanted();
        file = node.map(TerrainNode::getFile).orElse("");
        problem = file.isBlank() ? "Choose Add > Terrain first, or drop a terrain file here" : "";
        tools.stop();
        if (isActive && problem.isEmpty()) {
            TerrainNode edited = node.orElseThrow();
            try {
                tools.start(
                        RelativePaths.find(document.folder(), file),
                        () -> document.space().toWorld(edited));
            } catch (InputException e) {
                problem = e.getMessage();
                changed.fire();
            }
        }
    }
}
