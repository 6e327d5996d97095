package org.diorama.animation.ui;

import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.part.IContributedContentsView;
import org.eclipse.ui.part.IPage;
import org.eclipse.ui.part.MessagePage;
import org.eclipse.ui.part.PageBook;
import org.eclipse.ui.part.PageBookView;

/** The Timeline: a page for each open scene, showing that of the active editor. */
@NonNullByDefault({})
public final class TimelineView extends PageBookView {
    @Override
    protected IPage createDefaultPage(PageBook book) {
        MessagePage page = new MessagePage();
        initPage(page);
        page.createControl(book);
        page.setMessage("Open a scene to play its animation.");
        return page;
    }

    @Override
    protected PageRec doCreatePage(IWorkbenchPart part) {
        SceneDocument document = part.getAdapter(SceneDocument.class);
        if (document == null) {
            return null;
        }
        TimelinePage page = new TimelinePage(part, document);
        initPage(page);
        page.createControl(getPageBook());
        return new PageRec(part, page);
    }

    @Override
    protected void doDestroyPage(IWorkbenchPart part, PageRec record) {
        record.page.dispose();
        record.dispose();
    }

    @Override
    protected IWorkbenchPart getBootstrapPart() {
        return getSite().getPage().getActiveEditor();
    }

    @Override
    protected boolean isImportant(IWorkbenchPart part) {
        return part instanceof IEditorPart;
    }

    @Override
    public void partBroughtToTop(IWorkbenchPart part) {
        partActivated(part);
    }

    /** Keeps Properties on the scene while this view has the focus. */
    @Override
    public <T> T getAdapter(Class<T> type) {
        if (type == IContributedContentsView.class) {
            IContributedContentsView contents = this::getCurrentContributingPart;
            return type.cast(contents);
        }
        return super.getAdapter(type);
    }
}
