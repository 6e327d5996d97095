package org.diorama.terrain.ui;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.io.map.MaskImport;
import org.diorama.terrain.io.map.SplatImport;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.ui.page.Pages;
import org.diorama.terrain.ui.panel.Palette;
import org.diorama.terrain.ui.panel.SidePanel;
import org.diorama.terrain.ui.panel.TemplateSelection;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Actions;
import org.diorama.ui.Commands;
import org.diorama.ui.file.FileEditor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.keys.IBindingService;

/** The editor of {@code *.terrain}. It adapts to its {@link Terrain}, {@link TerrainDocument} and viewer. */
public final class TerrainEditor extends FileEditor<OpenTerrain> {
    public static final String ID = "org.diorama.terrain.ui.editor";

    private static final String PREFIX = "org.diorama.terrain.ui.";
    private static final int PANEL_WIDTH = 280;

    /** The controls and state that are replaced each time the file is read. */
    private record Content(Composite control, EditorState state, Pages pages, SidePanel panel) {}

    private final IAction undo = Actions.of(
            "&Undo", false, () -> ifOpen(open -> open.state().document().undo()));
    private final IAction redo = Actions.of(
            "&Redo", false, () -> ifOpen(open -> open.state().document().redo()));
    private @Nullable Composite area;
    private @Nullable TemplateSelection selection;
    private @Nullable Content content;

    public TerrainEditor() {
        super(OpenTerrain.class, OpenTerrain::new);
    }

    @Override
    protected void createContent(Composite parent) {
        area = parent;
        selection = new TemplateSelection(getEditorSite(), parent);
        for (Tool tool : Tools.ALL) {
            handle(tool.id(), open -> open.state().toolbox().choose(tool));
        }
        for (Operation operation : Operations.ALL) {
            handle(operation.id(), open -> open.state().toolbox().choose(operation));
        }
        handle(
                SplatImport.ID,
                open -> open.state()
                        .toolbox()
                        .choose(new SplatImport(
                                path().getParent(), open.state().terrain().templates())));
        handle(MaskImport.ID, open -> open.state().toolbox().choose(new MaskImport(path().getParent())));
        handle("overlay", open -> open.panel().chooseOverlay());
        for (int i = 0; i < Pages.NAMES.size(); i++) {
            int page = i;
            handle("page" + (page + 1), open -> open.pages().show(page));
        }
        handle("larger", open -> open.state().toolbox().stepSize(1));
        handle("smaller", open -> open.state().toolbox().stepSize(-1));
        handle("stronger", open -> open.state().toolbox().stepStrength(1));
        handle("weaker", open -> open.state().toolbox().stepStrength(-1));
        handle("nextTemplate", open -> open.state().toolbox().stepTemplate(1));
        handle("previousTemplate", open -> open.state().toolbox().stepTemplate(-1));
        Commands.handle(
                getSite(), Commands.FRAME, () -> ifOpen(open -> open.pages().frame()));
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
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(control);
        Palette palette = new Palette(control, state, this::keyOf, this::setFocus);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(palette.control());
        var statusLine = getEditorSite().getActionBars().getStatusLineManager();
        Pages pages = new Pages(control, state, statusLine::setMessage);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(pages.control());
        TemplateSelection templates = Objects.requireNonNull(selection);
        templates.follow(state);
        SidePanel panel = new SidePanel(control, state, templates);
        GridDataFactory.fillDefaults().hint(PANEL_WIDTH, 0).applyTo(panel.control());
        Commands.bindKeysInside(getSite(), pages.control(), PREFIX + "keys");
        if (old != null) {
            pages.viewer().setViewpoint(old.pages().viewer().viewpoint());
            old.control().dispose();
        }
        content = new Content(control, state, pages, panel);
        control.getParent().layout(true, true);
        describeHistory();
    }

    void describeHistory() {
        ifOpen(open -> {
            TerrainDocument.State now = open.state().document().state();
            describe(undo, "&Undo", now.undoLabel());
            describe(redo, "&Redo", now.redoLabel());
        });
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

    IAction undoAction() {
        return undo;
    }

    IAction redoAction() {
        return redo;
    }

    private void handle(String command, Consumer<Content> action) {
        Commands.handle(getSite(), PREFIX + command, () -> ifOpen(action));
    }

    private void ifOpen(Consumer<Content> action) {
        Content open = content;
        if (open != null) {
            action.accept(open);
        }
    }

    private String keyOf(Tool tool) {
        String id = PREFIX + tool.id();
        return Arrays.stream(getSite().getService(IBindingService.class).getBindings())
                .filter(binding -> binding.getParameterizedCommand() != null
                        && id.equals(binding.getParameterizedCommand().getId()))
                .map(binding -> binding.getTriggerSequence().format())
                .reduce("", (earlier, later) -> later);
    }

    /** Names a step in an action's text, and disables the action if the name is empty. */
    private static void describe(IAction action, String verb, String step) {
        action.setText((verb + " " + step).strip());
        action.setEnabled(!step.isEmpty());
    }
}
