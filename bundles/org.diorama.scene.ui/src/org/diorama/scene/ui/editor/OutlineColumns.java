package org.diorama.scene.ui.editor;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.ui.Icons;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnViewerEditor;
import org.eclipse.jface.viewers.ColumnViewerEditorActivationEvent;
import org.eclipse.jface.viewers.ColumnViewerEditorActivationStrategy;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.EditingSupport;
import org.eclipse.jface.viewers.TextCellEditor;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.jface.viewers.TreeViewerEditor;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Tree;

/** The Outline's columns: a name that can be edited in place, and switches that lock and hide. */
@NonNullByDefault({})
final class OutlineColumns {
    private static final int SWITCH_WIDTH = 26;

    private final TreeViewer tree;

    OutlineColumns(TreeViewer tree, SceneTree rows, EditActions edits) {
        this.tree = tree;
        TreeViewerColumn names = new TreeViewerColumn(tree, SWT.NONE);
        names.setLabelProvider(new DelegatingStyledCellLabelProvider(rows));
        names.setEditingSupport(new Renaming(edits));
        TreeViewerEditor.create(
                tree,
                new ColumnViewerEditorActivationStrategy(tree) {
                    @Override
                    protected boolean isEditorActivationEvent(ColumnViewerEditorActivationEvent event) {
                        return event.eventType == ColumnViewerEditorActivationEvent.PROGRAMMATIC;
                    }
                },
                ColumnViewerEditor.DEFAULT);
        addSwitch(node -> node.isLocked() ? "locked" : "unlocked", edits::toggleLocked);
        addSwitch(node -> !node.isVisible() ? "excluded" : rows.isHidden(node) ? "hidden" : "visible", nodes -> {
            if (nodes.get(0).isVisible()) {
                edits.toggleHidden(nodes);
            } else {
                edits.toggleIncluded(nodes);
            }
        });
        Tree control = tree.getTree();
        control.addListener(
                SWT.Resize,
                event -> names.getColumn()
                        .setWidth(Math.max(SWITCH_WIDTH, control.getClientArea().width - 2 * SWITCH_WIDTH - 12)));
    }

    /** Starts editing the name, if the Outline has the focus. */
    boolean rename(Element element) {
        if (tree.getTree().isDisposed() || !tree.getTree().isFocusControl()) {
            return false;
        }
        tree.editElement(element, 0);
        return true;
    }

    private void addSwitch(Function<Node, String> icon, Consumer<List<Node>> toggle) {
        int index = tree.getTree().getColumnCount();
        TreeViewerColumn column = new TreeViewerColumn(tree, SWT.NONE);
        column.getColumn().setWidth(SWITCH_WIDTH);
        column.setLabelProvider(ColumnLabelProvider.createTextImageProvider(
                row -> "",
                row -> row instanceof Node node ? Icons.image(OutlineColumns.class, icon.apply(node)) : null));
        tree.getTree().addListener(SWT.MouseDown, event -> {
            ViewerCell cell = tree.getCell(new Point(event.x, event.y));
            if (event.button == 1
                    && cell != null
                    && cell.getColumnIndex() == index
                    && cell.getElement() instanceof Node node) {
                toggle.accept(List.of(node));
            }
        });
    }

    private final class Renaming extends EditingSupport {
        private final EditActions edits;
        private final CellEditor editor = new TextCellEditor(tree.getTree());

        Renaming(EditActions edits) {
            super(tree);
            this.edits = edits;
        }

        @Override
        protected CellEditor getCellEditor(Object row) {
            return editor;
        }

        @Override
        protected boolean canEdit(Object row) {
            return row instanceof Element;
        }

        @Override
        protected Object getValue(Object row) {
            return ((Element) row).getName();
        }

        @Override
        protected void setValue(Object row, Object name) {
            edits.rename((Element) row, (String) name);
        }
    }
}
