package org.diorama.scene.ui.editor;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.ui.KeyContexts;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.ManualPages;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.document.SceneSelectionProvider;
import org.diorama.ui.Commands;
import org.diorama.ui.Deferred;
import org.diorama.ui.UiThread;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerDropAdapter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;

/** Shows the scene as a tree. Dragging nodes onto another makes them its children, and between two reorders them. */
@NonNullByDefault({})
final class SceneOutlinePage extends ContentOutlinePage {
    private static final String CONTEXT_MENU = "org.diorama.ui.sceneEditor.outline";
    private static final String LOOK = "look";
    private static final int RETRY_MILLIS = 50;

    private final Runnable retry = () -> {
        if (!getControl().isDisposed()) {
            follow();
        }
    };
    private final SceneDocument document;
    private final ScenePane pane;
    private final SceneTree rows;
    private OutlineSelection selection;
    private OpenRows openRows;
    private Composite page;
    private OutlineFilterBar filterBar;
    /** The filter that the rows show, and the rows that were expanded before there was one. */
    private String filter = "";

    private Object[] expanded = {};
    private ISelectionProvider published;

    private Set<Node> dragged = Set.of();

    SceneOutlinePage(SceneDocument document, ScenePane pane) {
        this.document = document;
        this.pane = pane;
        rows = new SceneTree(document);
    }

    @Override
    protected int getTreeStyle() {
        return SWT.MULTI | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL;
    }

    @Override
    public void createControl(Composite parent) {
        page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
        ManualPages.link(page, document);
        Deferred following = new Deferred(page, this::follow);
        filterBar = new OutlineFilterBar(page, document, following::request, this::selectMatches);
        super.createControl(page);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(getTreeViewer().getTree());
        Commands.handle(getSite(), IWorkbenchCommandConstants.EDIT_FIND_AND_REPLACE, filterBar::focus);
        published = new SceneSelectionProvider(document, getControl());
        published.addSelectionChangedListener(event -> fireSelectionChanged(event.getSelection()));
        TreeViewer tree = getTreeViewer();
        tree.setUseHashlookup(true);
        tree.setContentProvider(rows);
        pane.edits().setInPlaceRenamer(new OutlineColumns(tree, rows, pane.edits())::rename);
        tree.setInput(document);
        selection = new OutlineSelection(document, tree, rows);
        tree.addDoubleClickListener(event -> {
            if (tree.getStructuredSelection().getFirstElement() instanceof PrefabInstance instance) {
                document.entered().enter(instance);
                pane.views().frame();
                tree.refresh(instance);
                tree.setExpandedState(instance, true);
            } else if (tree.getStructuredSelection().getFirstElement() instanceof EObject) {
                pane.views().frame();
            } else {
                tree.getStructuredSelection().forEach(row -> tree.setExpandedState(row, !tree.getExpandedState(row)));
                selection.highlight();
            }
        });
        getSite()
                .registerContextMenu(
                        CONTEXT_MENU, Menus.attachContextMenu(tree.getTree(), pane::fillContextMenu), this);
        allowDragging(tree);
        pane.connect(getSite().getActionBars());
        Commands.bindKeysInside(getSite(), getControl(), KeyContexts.SCENE);

        document.modelChanged().add(getControl(), following::request);
        document.compilation().changed().add(getControl(), following::request);
        document.selectionChanged().add(getControl(), following::request);
        openRows = new OpenRows(document, tree);

        follow();
    }

    @Override
    public Control getControl() {
        return page;
    }

    /** The workbench is given the document's selection, of which the tree may show only a part. */
    @Override
    public ISelection getSelection() {
        return published == null ? StructuredSelection.EMPTY : published.getSelection();
    }

    @Override
    public void setSelection(ISelection objects) {
        if (published != null) {
            published.setSelection(objects);
        }
    }

    @Override
    public void selectionChanged(SelectionChangedEvent ofTheTree) {
        // The document tells of each new selection.
    }

    private void follow() {
        if (getTreeViewer().isCellEditorActive()) {
            // A refresh would end the typing of a name.
            getControl().getDisplay().timerExec(RETRY_MILLIS, retry);
        } else if (filter.equals(filterBar.text().strip())) {
            rows.filter(filter);
            selection.follow(update(document, getTreeViewer().getTree()::getItems));
            openRows.restore();
        } else {
            refilter();
        }
    }

    private void refilter() {
        TreeViewer tree = getTreeViewer();
        if (filter.isEmpty()) {
            expanded = tree.getVisibleExpandedElements();
        }
        filter = filterBar.text().strip();
        rows.filter(filter);
        tree.getTree().setRedraw(false);
        tree.getTree().deselectAll();
        tree.collapseAll();
        tree.refresh();
        if (filter.isEmpty()) {
            Stream.of(expanded).forEach(row -> tree.setExpandedState(row, true));
            selection.show();
        } else {
            expandMatches(document, RowRange.MOST_ROWS);
            selection.highlight();
        }
        remember(tree.getTree().getItems());
        tree.getTree().setRedraw(true);
    }

    /** Expands the rows under one, from the top, until so many more rows show, and returns how many are left. */
    private int expandMatches(Object parent, int budget) {
        int left = budget;
        for (Object row : rows.getChildren(parent)) {
            if (left > 0 && rows.hasChildren(row)) {
                getTreeViewer().setExpandedState(row, true);
                left = expandMatches(row, left) - rows.getChildren(row).length;
            }
        }
        return left;
    }

    private void selectMatches() {
        if (!filterBar.text().isBlank()) {
            follow();
            document.select(rows.matches());
            setFocus();
        }
    }

    /**
     * Updates those rows under a parent that have been made and have changed, and returns whether any came or went.
     * Refreshing hundreds of rows is slow, and most edits, such as the moves of a drag, change none.
     */
    private boolean update(Object parent, Supplier<TreeItem[]> made) {
        TreeItem[] items = made.get();
        if (!Arrays.equals(
                rows.getChildren(parent),
                Stream.of(items).map(TreeItem::getData).toArray())) {
            getTreeViewer().refresh(parent);
            remember(made.get());
            return true;
        }
        boolean isRefreshed = false;
        for (TreeItem item : items) {
            SceneTree.Look look = rows.lookOf(item.getData());
            TreeItem[] below = item.getItems();
            // A row that has never been expanded has one blank item under it.
            if (below.length > 0 && below[0].getData() != null || look.hasChildren() != below.length > 0) {
                isRefreshed |= update(item.getData(), item::getItems);
            }
            if (!look.equals(item.getData(LOOK))) {
                item.setData(LOOK, look);
                getTreeViewer().update(item.getData(), null);
            }
        }
        return isRefreshed;
    }

    /** Notes what rows show that have just been refreshed. */
    private void remember(TreeItem[] items) {
        for (TreeItem item : items) {
            if (item.getData() != null) {
                item.setData(LOOK, rows.lookOf(item.getData()));
                remember(item.getItems());
            }
        }
    }

    private void allowDragging(TreeViewer tree) {
        Transfer[] local = {LocalSelectionTransfer.getTransfer()};
        tree.addDragSupport(DND.DROP_MOVE | DND.DROP_COPY, local, new DragSourceAdapter() {
            @Override
            public void dragStart(DragSourceEvent event) {
                selection.catchUp();
                dragged = new LinkedHashSet<>(document.selected(Node.class));
                List<SceneMaterial> materials = document.selected(SceneMaterial.class);
                LocalSelectionTransfer.getTransfer().setSelection(new StructuredSelection(materials));
                event.doit = !dragged.isEmpty() || materials.size() == 1;
            }

            @Override
            public void dragFinished(DragSourceEvent event) {
                dragged = Set.of();
                LocalSelectionTransfer.getTransfer().setSelection(null);
            }
        });
        ViewerDropAdapter drop = new ViewerDropAdapter(tree) {
            @Override
            public boolean validateDrop(Object target, int operation, TransferData type) {
                if (FileTransfer.getInstance().isSupportedType(type)) {
                    overrideOperation(DND.DROP_COPY);
                    return target == null || target instanceof Node;
                }
                return !dragged.isEmpty()
                        && (target == null || target instanceof Node node && !SceneEdits.isAtOrUnder(dragged, node));
            }

            @Override
            public boolean performDrop(Object data) {
                Node target = (Node) getCurrentTarget();
                boolean beside = getCurrentLocation() == LOCATION_BEFORE || getCurrentLocation() == LOCATION_AFTER;
                Node parent =
                        beside && target != null ? target.eContainer() instanceof Node above ? above : null : target;
                if (data instanceof String[] names) {
                    List<Path> files = Stream.of(names).map(Path::of).toList();
                    UiThread.EXECUTOR.execute(() -> pane.files().drop(files, Optional.ofNullable(parent)));
                    return true;
                }
                List<Node> siblings = parent == null ? document.scene().getNodes() : parent.getChildren();
                int index = siblings.indexOf(target) + (getCurrentLocation() == LOCATION_AFTER ? 1 : 0);
                Node before = !beside
                        ? null
                        : siblings.stream()
                                .skip(Math.max(0, index))
                                .filter(node -> !dragged.contains(node))
                                .findFirst()
                                .orElse(null);
                document.edit(
                        "Move", () -> SceneEdits.reparent(document.scene(), List.copyOf(dragged), parent, before));
                return true;
            }
        };
        // Files come first, since the Project Explorer offers its rows too.
        Transfer[] taken = {FileTransfer.getInstance(), LocalSelectionTransfer.getTransfer()};
        tree.addDropSupport(DND.DROP_MOVE | DND.DROP_COPY, taken, drop);
    }
}
