package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Deferred;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;

/**
 * Keeps the Outline's highlighted rows and the document's selection in step. Of a large selection only some rows are
 * made to show, and a range is highlighted when all that it holds is selected.
 */
@NonNullByDefault({})
final class OutlineSelection {
    /** The most ranges that are expanded to show one selection. */
    private static final int MOST_REVEALED_RANGES = 3;

    private final SceneDocument document;
    private final TreeViewer viewer;
    private final SceneTree rows;

    /** The ranges that were expanded to show a selection, and are collapsed again for the next. */
    private Set<Object> revealed = Set.of();

    private Set<Object> highlighted = Set.of();

    /** Windows reports a selection when the row above a highlighted one is collapsed, which is not the user's doing. */
    private boolean isRevealing;

    /** The selection that was last shown, and the last that the user made in the tree. */
    private List<EObject> shown = List.of();

    private List<EObject> chosen = List.of();

    OutlineSelection(SceneDocument document, TreeViewer viewer, SceneTree rows) {
        this.document = document;
        this.viewer = viewer;
        this.rows = rows;
        Tree tree = viewer.getTree();
        tree.addListener(SWT.Selection, event -> {
            if (!isRevealing) {
                select((event.stateMask & SWT.MOD1) != 0);
            }
        });
        Deferred highlighting = new Deferred(tree, this::highlight);
        tree.addListener(SWT.Expand, event -> highlighting.request());
    }

    /** Shows the document's selection. A new one is scrolled to, unless it was made in the tree. */
    void follow(boolean rowsChanged) {
        boolean isNew = shown != document.selection();
        shown = document.selection();
        if (isNew ? shown != chosen : rowsChanged && hasLostRows()) {
            show();
        } else if (isNew || rowsChanged) {
            highlight();
        }
    }

    /** Whether a highlighted row has gone out of sight, as when its node is moved under a collapsed one. */
    private boolean hasLostRows() {
        return !rowsOf(itemsFor(new HashSet<>(document.selection())))
                .containsAll(
                        highlighted.stream().filter(EObject.class::isInstance).toList());
    }

    /** Expands and scrolls to the selection. */
    void show() {
        Set<EObject> selected = new HashSet<>(document.selection());
        isRevealing = true;
        reveal(selected);
        isRevealing = false;
        List<TreeItem> items = itemsFor(selected);
        viewer.getTree().setSelection(items.toArray(TreeItem[]::new));
        highlighted = rowsOf(items);
        if (!items.isEmpty()) {
            viewer.getTree().showItem(items.get(0));
        }
    }

    /** Highlights the rows of the selection among those that show. A folder stays as the user left it. */
    void highlight() {
        Tree tree = viewer.getTree();
        Set<TreeItem> wanted = new HashSet<>(itemsFor(new HashSet<>(document.selection())));
        highlighted = rowsOf(wanted);
        for (TreeItem item : tree.getSelection()) {
            if (!wanted.remove(item) && !(item.getData() instanceof String)) {
                tree.deselect(item);
            }
        }
        wanted.forEach(tree::select);
    }

    /** Takes over what the tree highlights. GTK starts to drag a row before it reports that the row is selected. */
    void catchUp() {
        if (!rowsOf(List.of(viewer.getTree().getSelection())).equals(highlighted)) {
            select(false);
        }
    }

    /** @param toggles whether the click changes only its own row, so that what is selected out of sight stays so */
    private void select(boolean toggles) {
        Set<Object> now = rowsOf(List.of(viewer.getTree().getSelection()));
        Set<EObject> selection = new LinkedHashSet<>();
        if (toggles) {
            selection.addAll(document.selection());
            highlighted.stream()
                    .filter(row -> !now.contains(row))
                    .forEach(row -> rows.objectsOf(row).forEach(selection::remove));
        }
        now.stream()
                .filter(row -> !toggles || !highlighted.contains(row))
                .forEach(row -> selection.addAll(rows.objectsOf(row)));
        highlighted = now;
        // The tree follows an edit one event later.
        selection.removeIf(object -> !EcoreUtil.isAncestor(document.scene(), object)
                && !document.entered().holds(object));
        document.select(List.copyOf(selection));
        chosen = document.selection();
    }

    private void reveal(Set<EObject> selected) {
        Set<Object> needed = new LinkedHashSet<>();
        Map<Object, Boolean> whole = new HashMap<>();
        Predicate<Object> standsIn = row -> row instanceof RowRange
                && selected.size() > 1
                && whole.computeIfAbsent(row, range -> selected.containsAll(rows.objectsOf(range)));
        for (EObject object : document.selection().subList(0, Math.min(selected.size(), RowRange.MOST_ROWS))) {
            if (needed.stream().filter(RowRange.class::isInstance).count() < MOST_REVEALED_RANGES) {
                rows.rowsAbove(object).stream().takeWhile(standsIn.negate()).forEach(needed::add);
            }
        }
        Set<Object> opened = new HashSet<>();
        for (Object range : revealed) {
            if (needed.contains(range) || selected.isEmpty()) {
                opened.add(range);
            } else if (viewer.testFindItem(range) != null) {
                viewer.setExpandedState(range, false);
                // This frees its rows.
                viewer.refresh(range);
            }
        }
        for (Object row : needed) {
            if (!viewer.getExpandedState(row)) {
                viewer.setExpandedState(row, true);
                if (row instanceof RowRange) {
                    opened.add(row);
                }
            }
        }
        revealed = opened;
    }

    private List<TreeItem> itemsFor(Set<EObject> selected) {
        List<TreeItem> found = new ArrayList<>();
        if (!selected.isEmpty()) {
            addItems(viewer.getTree().getItems(), selected, found);
        }
        return found;
    }

    private void addItems(TreeItem[] items, Set<EObject> selected, List<TreeItem> found) {
        for (TreeItem item : items) {
            List<? extends EObject> objects = rows.objectsOf(item.getData());
            if (!objects.isEmpty() && selected.containsAll(objects)) {
                found.add(item);
            }
            if (item.getExpanded()) {
                addItems(item.getItems(), selected, found);
            }
        }
    }

    private static Set<Object> rowsOf(Collection<TreeItem> items) {
        return items.stream().map(TreeItem::getData).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
