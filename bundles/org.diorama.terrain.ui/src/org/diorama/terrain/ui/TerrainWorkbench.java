package org.diorama.terrain.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.TemplateParameters;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.ui.page.GroundTool;
import org.diorama.terrain.ui.panel.Palette;
import org.diorama.terrain.ui.panel.SidePanel;
import org.diorama.terrain.ui.panel.TemplateSection;
import org.diorama.terrain.ui.panel.TemplateSelection;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.MaskView;
import org.diorama.ui.file.OpenFile;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.ViewportTool;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorSite;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * The terrain's tools inside another file's editor, such as a scene's. They edit the terrain's one document, which that
 * editor then undoes and saves with its own.
 */
public final class TerrainWorkbench {
    /** The key context that holds while the tools are in use. */
    public static final String KEYS = TerrainCommands.KEYS;

    /** The controls and state that are replaced with the terrain, and each time that is read. */
    private record Content(EditorState state, GroundTool tool, List<Control> controls) {}

    private final IEditorSite site;
    private final OpenFile<?> host;
    private final Composite paletteArea;
    private final Composite panelArea;
    private final Viewport viewer;
    private final Runnable changed;
    private final TerrainCommands commands;
    private final TemplateSelection templates;
    private Optional<OpenTerrain> terrain = Optional.empty();
    private Supplier<Matrix4dc> toWorld = Matrix4d::new;
    private Optional<Content> content = Optional.empty();
    private boolean isActive;

    /**
     * @param paletteArea with panelArea, empty composites in grids, which are shown only while the tools are
     * @param changed runs when the tool, the hint or the preview may have changed
     */
    public TerrainWorkbench(
            IEditorSite site,
            OpenFile<?> host,
            Composite paletteArea,
            Composite panelArea,
            Viewport viewer,
            Runnable changed) {
        this.site = site;
        this.host = host;
        this.paletteArea = paletteArea;
        this.panelArea = panelArea;
        this.viewer = viewer;
        this.changed = changed;
        commands = new TerrainCommands(site, () -> active().map(Content::state));
        templates = new TemplateSelection(site, panelArea);
        paletteArea.setLayout(new FillLayout());
        panelArea.setLayout(new FillLayout());
        host.companionsChanged().add(panelArea, this::follow);
        panelArea.addDisposeListener(event -> content.ifPresent(open -> open.state.close()));
        reveal();
    }

    /**
     * Takes up the tools for a terrain, once that has been read.
     *
     * @param place gives the terrain's transform into the viewer's scene
     */
    public void start(Path file, Supplier<Matrix4dc> place) {
        toWorld = place;
        isActive = true;
        terrain = Optional.of(host.companion(OpenTerrain.class, file, OpenTerrain::new));
        follow();
        reveal();
    }

    /** Puts the tools away. They keep their settings, and the terrain its unsaved edits. */
    public void stop() {
        content.ifPresent(open -> {
            open.state.toolbox().leaveOperation();
            open.state.maskView().show(MaskView.Subject.NOTHING);
        });
        isActive = false;
        reveal();
    }

    /** Returns the tool for the viewer's left button, once the terrain is ready. */
    public Optional<ViewportTool> tool() {
        return active().map(Content::tool);
    }

    /** Returns what is to be drawn in the terrain's place: an operation's preview, or the shade of a mask. */
    public Optional<Terrain> preview() {
        return active().map(Content::state)
                .filter(state -> state.shown() != state.terrain())
                .map(EditorState::shown);
    }

    /** Returns a short text on what the mouse does now, or on why the terrain cannot be edited. */
    public String hint() {
        return active().map(open -> open.state.toolbox().hint())
                .orElseGet(() -> terrain.flatMap(OpenTerrain::whyUnavailable)
                        .map(text -> text.replaceAll("\\s+", " "))
                        .orElse("The terrain's file is gone"));
    }

    /** Makes templates of dropped images or folders, and returns whether the tools took them. */
    public boolean drop(List<Path> files) {
        boolean areImages = files.stream()
                .allMatch(file ->
                        Files.isDirectory(file) || TemplateParameters.IMAGES.contains(SafeFiles.extension(file)));
        active().filter(open -> areImages).ifPresent(open -> TemplateSection.addFrom(open.state, files));
        return areImages && active().isPresent();
    }

    private Optional<Content> active() {
        return content.filter(open -> isActive);
    }

    /** Builds the controls again if the document is another one. */
    private void follow() {
        terrain = terrain.filter(host.companions()::contains);
        Optional<TerrainDocument> document = terrain.flatMap(OpenTerrain::documentIfLoaded);
        if (!document.equals(content.map(open -> open.state.document()))) {
            content.ifPresent(old -> {
                old.tool.setShown(false);
                old.state.close();
                old.controls.forEach(Control::dispose);
            });
            content = document.map(this::build);
            reveal();
        } else if (content.isEmpty()) {
            changed.run();
        }
    }

    private Content build(TerrainDocument document) {
        EditorState state = new EditorState(document, terrain.orElseThrow()::path);
        templates.follow(state);
        state.addListener(changed);
        Control palette = new Palette(paletteArea, state, commands::keyOf, viewer.getControl()::setFocus).control();
        BrushMemory.follow(terrain.orElseThrow(), state.toolbox(), palette);
        return new Content(
                state,
                new GroundTool(
                        state, viewer, () -> toWorld.get(), site.getActionBars().getStatusLineManager()::setMessage),
                List.of(palette, new SidePanel(panelArea, state, templates).control()));
    }

    private void reveal() {
        boolean isShown = active().isPresent();
        content.ifPresent(open -> open.tool.setShown(isShown));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(0, SWT.DEFAULT)
                .exclude(!isShown)
                .applyTo(paletteArea);
        GridDataFactory.fillDefaults()
                .hint(SidePanel.WIDTH, 0)
                .exclude(!isShown)
                .applyTo(panelArea);
        paletteArea.setVisible(isShown);
        panelArea.setVisible(isShown);
        paletteArea.getParent().layout(true, true);
        changed.run();
    }
}
