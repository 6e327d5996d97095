package org.diorama.scene.ui.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.base.merge.Change;
import org.diorama.ui.Texts;
import org.eclipse.compare.INavigatable;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/** The changes as a tree, with a column for what each side has. */
final class ChangeTree implements INavigatable {
    /** Rows are unfolded from the top until this many show. */
    private static final int MOST_UNFOLDED = 300;

    private final TreeViewer viewer;
    private final TreeColumnLayout layout = new TreeColumnLayout();
    private final List<Row> unfolded = new ArrayList<>();
    private List<Row> headings = List.of();

    /** @param selected runs when the selection has changed */
    ChangeTree(Composite parent, Runnable selected) {
        Composite area = new Composite(parent, SWT.NONE);
        area.setLayout(layout);
        viewer = new TreeViewer(area, SWT.MULTI | SWT.FULL_SELECTION | SWT.V_SCROLL);
        viewer.getTree().setHeaderVisible(true);
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(new Content());
        ColumnViewerToolTipSupport.enableFor(viewer);
        addColumn(12, true, row -> row.label);
        addColumn(5, false, row -> row.change.map(change -> cell(change, true)).orElse(""));
        addColumn(5, false, row -> row.change.map(change -> cell(change, false)).orElse(""));
        viewer.addSelectionChangedListener(event -> selected.run());
    }

    Control control() {
        return viewer.getControl();
    }

    /** Shows other rows, and selects the change that has taken the place of the selected one. */
    void show(List<Row> rows, String own, String other) {
        int place = place();
        headings = rows;
        viewer.getTree().getColumn(1).setText(own);
        viewer.getTree().getColumn(2).setText(other);
        viewer.setInput(rows);
        unfolded.clear();
        rows.forEach(this::unfold);
        select(Math.min(Math.max(0, place), leaves().size() - 1));
    }

    /** Returns the rows of the changes at and under the selection. */
    List<Row> selection() {
        return Stream.of(viewer.getStructuredSelection().toArray())
                .flatMap(row -> ((Row) row).leaves())
                .distinct()
                .toList();
    }

    @Override
    public boolean hasChange(int direction) {
        return placeAfter(direction) >= 0 && placeAfter(direction) < leaves().size();
    }

    /** Returns true if there is no change in that direction. */
    @Override
    public boolean selectChange(int direction) {
        boolean isAtEnd = !hasChange(direction);
        select(placeAfter(direction));
        return isAtEnd;
    }

    @Override
    public boolean openSelectedChange() {
        return false;
    }

    @Override
    public Object getInput() {
        return headings;
    }

    private int placeAfter(int direction) {
        return switch (direction) {
            case NEXT_CHANGE -> place() + 1;
            case PREVIOUS_CHANGE -> place() - 1;
            case FIRST_CHANGE -> 0;
            default -> leaves().size() - 1;
        };
    }

    private int place() {
        return selection().stream().findFirst().map(leaves()::indexOf).orElse(-1);
    }

    private void select(int place) {
        if (place >= 0 && place < leaves().size()) {
            viewer.setSelection(new StructuredSelection(leaves().get(place)), true);
            if (place == 0) {
                viewer.getTree().setTopItem(viewer.getTree().getItem(0));
            }
        }
    }

    private List<Row> leaves() {
        return unfolded.stream().filter(row -> row.change.isPresent()).toList();
    }

    private void unfold(Row row) {
        unfolded.add(row);
        if (!row.children.isEmpty() && (headings.contains(row) || unfolded.size() < MOST_UNFOLDED)) {
            viewer.setExpandedState(row, true);
            row.children.forEach(this::unfold);
        }
    }

    private static String cell(Change change, boolean isOwn) {
        String text = isOwn ? change.words().before() : change.words().after();
        if (change.kind() == (isOwn ? Change.Kind.ADDED : Change.Kind.REMOVED)) {
            return "(absent)";
        }
        return text.isEmpty() && change.words().label().isEmpty() ? "(present)" : text;
    }

    private void addColumn(int weight, boolean isFirst, Function<Row, String> text) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, SWT.LEFT);
        layout.setColumnData(column.getColumn(), new ColumnWeightData(weight));
        column.setLabelProvider(new ColumnLabelProvider() {
            @Override
            @NonNullByDefault({})
            public String getText(Object row) {
                return text.apply((Row) row);
            }

            @Override
            @NonNullByDefault({})
            public String getToolTipText(Object row) {
                return getText(row).isEmpty() ? null : Texts.plain(getText(row));
            }

            @Override
            @NonNullByDefault({})
            public Font getFont(Object row) {
                return headings.contains(row)
                        ? JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT)
                        : null;
            }

            @Override
            @NonNullByDefault({})
            public Image getImage(Object element) {
                return isFirst
                                && element instanceof Row row
                                && row.group == Row.Group.CONFLICT
                                && row.change.isPresent()
                        ? PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_ERROR_TSK)
                        : null;
            }
        });
    }

    @NonNullByDefault({})
    private static final class Content implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object rows) {
            return ((List<?>) rows).toArray();
        }

        @Override
        public Object[] getChildren(Object row) {
            return ((Row) row).children.toArray();
        }

        @Override
        public Object getParent(Object row) {
            return null;
        }

        @Override
        public boolean hasChildren(Object row) {
            return !((Row) row).children.isEmpty();
        }
    }
}
