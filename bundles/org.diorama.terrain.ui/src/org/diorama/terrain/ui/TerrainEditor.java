package org.diorama.terrain.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.ui.page.Pages;
import org.diorama.terrain.ui.panel.Palette;
import org.diorama.terrain.ui.panel.SidePanel;
import org.diorama.terrain.ui.panel.TemplateSection;
import org.diorama.terrain.ui.panel.TemplateSelection;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Commands;
import org.diorama.ui.FileDropTarget;
import org.diorama.ui.Manual;
import org.diorama.ui.UndoActions;
import org.diorama.ui.file.FileEditor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IActionBars;

/** The editor of {@code *.terrain}. It adapts to its {@link Terrain}, {@link TerrainDocument} and viewer. */
public final class TerrainEditor extends FileEditor<OpenTerrain> {
    public static final String ID = "org.diorama.terrain.ui.editor";

    /** The controls and state that are replaced each time the file is read. */
    private record Content(Composite control, EditorState state, Pages pages, SidePanel panel) {}

    private final UndoActions undo = new UndoActions(() -> List.of(file()));
    private @Nullable Composite area;
    private @Nullable TemplateSelection selection;
    private @Nullable TerrainCommands commands;
    private @Nullable Content content;

    public TerrainEditor() {
        super(OpenTerrain.class, OpenTerrain::new);
    }

    @Override
    protected void createContent(Composite parent) {
        area = parent;
        Manual.TERRAIN.link(parent);
        selection = new TemplateSelection(getEditorSite(), parent);
        getSite().setSelectionProvider(selection);
        TerrainCommands own = new TerrainCommands(getEditorSite(), () -> {
            Content open = content;
            return open == null ? Optional.empty() : Optional.of(open.state());
        });
        commands = own;
        own.handle("overlay", () -> ifOpen(open -> open.panel().chooseOverlay()));
        for (int i = 0; i < Pages.NAMES.size(); i++) {
            int page = i;
            own.handle("page" + (page + 1), () -> ifOpen(open -> open.pages().show(page)));
        }
        Commands.handle(
                getSite(), Commands.FRAME, () -> ifOpen(open -> open.pages().frame()));
        Commands.handle(getSite(), Commands.WALK, this::walk);
    }

    @Override
    protected void show() {
        Content old = content;
        if (old != null && old.state().document() == file().document()) {
            return;
        }
        EditorState state = new EditorState(file().document(), this::path);
        Composite control = new Composite(area, SWT.NONE);
        control.addDisposeListener(event -> state.close());
        BrushMemory.follow(file(), state.toolbox(), control);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(control);
        Palette palette = new Palette(control, state, Objects.requireNonNull(commands)::keyOf, this::setFocus);
        palette.addClock(this::walk);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(0, SWT.DEFAULT)
                .applyTo(palette.control());
        var statusLine = getEditorSite().getActionBars().getStatusLineManager();
        Pages pages = new Pages(control, state, statusLine::setMessage);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(pages.control());
        TemplateSelection templates = Objects.requireNonNull(selection);
        templates.follow(state);
        SidePanel panel = new SidePanel(control, state, templates);
        GridDataFactory.fillDefaults().hint(SidePanel.WIDTH, 0).applyTo(panel.control());
        Commands.bindKeysInside(getSite(), pages.control(), TerrainCommands.KEYS);
        FileDropTarget.ofFiles(pages.viewer().getControl(), (files, place) -> TemplateSection.addFrom(state, files));
        if (old != null) {
            pages.viewer().setViewpoint(old.pages().viewer().viewpoint());
            old.control().dispose();
        }
        content = new Content(control, state, pages, panel);
        control.getParent().layout(true, true);
        describeHistory();
    }

    void describeHistory() {
        undo.update();
    }

    /** Ranks a terrain's tiles by how soon this editor needs their shadows. */
    Optional<IntToDoubleFunction> priority(Terrain terrain) {
        Content open = content;
        return open == null || open.control().isDisposed()
                ? Optional.empty()
                : Optional.of(open.pages().priority(terrain));
    }

    void checkImages() {
        ifOpen(open -> open.state().swatches().checkFiles());
    }

    @Override
    protected void focusContent() {
        ifOpen(open -> open.pages().setFocus());
    }

    @Override
    @NonNullByDefault({})
    public <T> T getAdapter(Class<T> type) {
        Content open = content;
        if (open != null) {
            for (Object part : List.of(
                    open.state().terrain(),
                    open.state().document(),
                    open.pages().viewer())) {
                if (type == part.getClass()) {
                    return type.cast(part);
                }
            }
        }
        return super.getAdapter(type);
    }

    @Override
    public void dispose() {
        content = null;
        super.dispose();
    }

    void connectUndo(IActionBars bars) {
        undo.connect(bars);
    }

    private void walk() {
        ifOpen(open -> open.pages().walk());
    }

    private void ifOpen(Consumer<Content> action) {
        Content open = content;
        if (open != null) {
            action.accept(open);
        }
    }
}
