package org.diorama.animation.ui;

import org.diorama.scene.ui.KeyContexts;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.document.SceneSelectionProvider;
import org.diorama.ui.Commands;
import org.diorama.ui.Manual;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.Page;

/** One scene's timeline: the transport bar above the tracks. */
@NonNullByDefault({})
final class TimelinePage extends Page {
    private static final String CONTEXT_MENU = "org.diorama.animation.ui.timeline";

    private final IWorkbenchPart editor;
    private final SceneDocument document;
    private Composite page;
    private TrackArea tracks;

    TimelinePage(IWorkbenchPart editor, SceneDocument document) {
        this.editor = editor;
        this.document = document;
    }

    @Override
    public void createControl(Composite parent) {
        page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
        Manual.TIMELINE.link(page);
        Timeline timeline = new Timeline(document, page);
        TimelineActions actions = new TimelineActions(timeline, getSite());
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .applyTo(new TransportBar(page, editor, timeline, actions).control());
        tracks = new TrackArea(page, timeline, actions);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tracks.control());
        ISelectionProvider selection = new SceneSelectionProvider(document, page);
        getSite().setSelectionProvider(selection);
        MenuManager contextMenu = Menus.attachContextMenu(tracks.control(), tracks::fillContextMenu);
        getSite().registerContextMenu(CONTEXT_MENU, contextMenu, selection);

        document.modelChanged().add(page, this::showIfLoaded);
        showIfLoaded();
        FilterBox filter = tracks.filter();
        handle(ActionFactory.DELETE, filter.shared(text -> text.insert(""), actions::delete));
        handle(ActionFactory.CUT, filter.shared(Text::cut, actions::cut));
        handle(ActionFactory.COPY, filter.shared(Text::copy, actions::copy));
        handle(ActionFactory.PASTE, filter.shared(Text::paste, actions::paste));
        handle(ActionFactory.SELECT_ALL, filter.shared(Text::selectAll, actions::selectAll));
        document.connectUndo(getSite().getActionBars());
        Commands.bindKeysInside(getSite(), page, KeyContexts.STAGE);
        Commands.handle(getSite(), Commands.FRAME, tracks::fit);
        Commands.handle(getSite(), "org.diorama.ui.duplicate", actions::duplicate);
    }

    @Override
    public Control getControl() {
        return page;
    }

    @Override
    public void setFocus() {
        tracks.control().setFocus();
    }

    private void showIfLoaded() {
        for (Control part : page.getChildren()) {
            part.setVisible(document.isLoaded());
        }
    }

    private void handle(ActionFactory action, Runnable work) {
        getSite().getActionBars().setGlobalActionHandler(action.getId(), Menus.action("", true, work));
    }
}
