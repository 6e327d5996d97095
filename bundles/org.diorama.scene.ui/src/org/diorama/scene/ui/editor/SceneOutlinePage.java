package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.ui.KeyContexts;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Commands;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerDropAdapter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;

/** Shows the scene as a tree. Dragging nodes onto another makes them its children, and between two reorders them. */
@NonNullByDefault({})
final class SceneOutlinePage extends ContentOutlinePage {
    private static final String CONTEXT_MENU = "org.diorama.ui.sceneEditor.outline";
    private static final int RETRY_MILLIS = 50;

    private final Runnable retry = () -> {
        if (!getControl().isDisposed()) {
            follow(true);
        }
    };
    private final SceneDocument document;
    private final ScenePane pane;
    private final SceneTree rows;
    private List<SceneTree.Row> shown = List.of();
    private List<Node> dragged = List.of();
    private boolean following;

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
        super.createControl(parent);
        TreeViewer tree = getTreeViewer();
        shown = rows.snapshot();
        tree.setUseHashlookup(true);
        tree.setContentProvider(rows);
        pane.edits().setInPlaceRenamer(new OutlineColumns(tree, rows, pane.edits())::rename);
        tree.setInput(document);
        tree.addSelectionChangedListener(event -> {
            if (!following) {
                document.select(selected(EObject.class));
            }
        });
        tree.addDoubleClickListener(event -> {
            if (document.selection().isEmpty()) {
                tree.getStructuredSelection().forEach(row -> tree.setExpandedState(row, !tree.getExpandedState(row)));
            } else {
                pane.views().frame();
            }
        });
        getSite().registerContextMenu(CONTEXT_MENU, Menus.attachContextMenu(getControl(), pane::fillContextMenu), this);
        allowDragging(tree);
        pane.connect(getSite().getActionBars());
        Commands.bindKeysInside(getSite(), getControl(), KeyContexts.SCENE);

        document.modelChanged().add(getControl(), () -> follow(true));
        document.compilation().changed().add(getControl(), () -> follow(true));
        document.selectionChanged().add(getControl(), () -> follow(false));
        follow(false);
    }

    private void follow(boolean rowsChanged) {
        if (rowsChanged && getTreeViewer().isCellEditorActive()) {
            // A refresh would end the typing of a name.
            getControl().getDisplay().timerExec(RETRY_MILLIS, retry);
            return;
        }
        following = true;
        if (rowsChanged) {
            showChangedRows();
        }
        if (!new HashSet<>(selected(EObject.class)).equals(new HashSet<>(document.selection()))) {
            getTreeViewer().setSelection(new StructuredSelection(document.selection()), true);
        }
        following = false;
    }

    /**
     * Updates only the rows that have changed. Refreshing hundreds of rows is slow, and most edits, such as the moves
     * of a drag, change none.
     */
    private void showChangedRows() {
        List<SceneTree.Row> before = shown;
        shown = rows.snapshot();
        List<Object> changed = new ArrayList<>();
        boolean isSameTree = before.size() == shown.size();
        for (int i = 0; isSameTree && i < shown.size(); i++) {
            SceneTree.Row row = shown.get(i);
            isSameTree = row.object() == before.get(i).object()
                    && row.depth() == before.get(i).depth();
            if (!row.equals(before.get(i))) {
                changed.add(row.object());
            }
        }
        if (isSameTree) {
            getTreeViewer().update(changed.toArray(), null);
        } else {
            getTreeViewer().refresh();
        }
    }

    private <T> List<T> selected(Class<T> type) {
        return getTreeViewer().getStructuredSelection().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private void allowDragging(TreeViewer tree) {
        Transfer[] local = {LocalSelectionTransfer.getTransfer()};
        tree.addDragSupport(DND.DROP_MOVE | DND.DROP_COPY, local, new DragSourceAdapter() {
            @Override
            public void dragStart(DragSourceEvent event) {
                dragged = selected(Node.class);
                List<SceneMaterial> materials = selected(SceneMaterial.class);
                LocalSelectionTransfer.getTransfer().setSelection(new StructuredSelection(materials));
                event.doit = !dragged.isEmpty() || materials.size() == 1;
            }

            @Override
            public void dragFinished(DragSourceEvent event) {
                dragged = List.of();
                LocalSelectionTransfer.getTransfer().setSelection(null);
            }
        });
        ViewerDropAdapter drop = new ViewerDropAdapter(tree) {
            @Override
            public boolean validateDrop(Object target, int operation, TransferData type) {
                return !dragged.isEmpty()
                        && (target == null || target instanceof Node node && !EcoreUtil.isAncestor(dragged, node));
            }

            @Override
            public boolean performDrop(Object data) {
                Node target = (Node) getCurrentTarget();
                boolean beside = getCurrentLocation() == LOCATION_BEFORE || getCurrentLocation() == LOCATION_AFTER;
                Node parent =
                        beside && target != null ? target.eContainer() instanceof Node above ? above : null : target;
                List<Node> siblings = parent == null ? document.scene().getNodes() : parent.getChildren();
                int index = siblings.indexOf(target) + (getCurrentLocation() == LOCATION_AFTER ? 1 : 0);
                Node before = !beside
                        ? null
                        : siblings.stream()
                                .skip(Math.max(0, index))
                                .filter(node -> !dragged.contains(node))
                                .findFirst()
                                .orElse(null);
                document.edit("Move", () -> SceneEdits.reparent(document.scene(), dragged, parent, before));
                return true;
            }
        };
        tree.addDropSupport(DND.DROP_MOVE, local, drop);
    }
}
