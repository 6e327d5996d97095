package org.diorama.scene.ui.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.diorama.base.Numbers;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.editor.SceneEditor;
import org.diorama.scene.ui.refactoring.FileUses;
import org.diorama.ui.Errors;
import org.diorama.ui.Icons;
import org.diorama.ui.Jobs;
import org.diorama.ui.Manual;
import org.diorama.ui.Texts;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.ViewPart;

/** Lists what uses a file. A double click opens the user, and selects it in its scene. */
@NonNullByDefault({})
public final class UsesView extends ViewPart {
    private static final String ID = "org.diorama.ui.uses";
    /** A native tree is slow with many rows, so only this many are listed under one file, or opened at first. */
    private static final int MOST_ROWS = 200;

    /** The handler of the command that finds the uses of the selected file. */
    public static final class Find extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) {
            IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindow(event).getActivePage();
            IFile file = Adapters.adapt(
                    HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), IFile.class);
            if (file == null && page.getActiveEditor() != null) {
                file = Adapters.adapt(page.getActiveEditor().getEditorInput(), IFile.class);
            }
            if (file != null && file.getLocation() != null) {
                find(page, file);
            }
            return null;
        }
    }

    /** @param elementId of what is to be selected in the file, or empty */
    private record Row(IFile file, String elementId, String name, String remark, String icon, List<Row> below) {}

    private TreeViewer tree;
    private CompletableFuture<?> search = CompletableFuture.completedFuture(null);

    static void find(IWorkbenchPage page, IFile file) {
        try {
            ((UsesView) page.showView(ID)).search(file);
        } catch (PartInitException e) {
            Errors.show("Cannot show the uses of " + file.getName(), e);
        }
    }

    /** @param elementId of what is to be selected if the file is a scene, or empty */
    static void open(IWorkbenchPage page, IFile file, String elementId) {
        try {
            if (elementId.isEmpty()) {
                IDE.openEditor(page, file);
            } else if (IDE.openEditor(page, file, SceneEditor.ID) instanceof SceneEditor editor) {
                editor.reveal(elementId);
            }
        } catch (PartInitException e) {
            Errors.show("Cannot open " + file.getName(), e);
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        Manual.PREFABS.link(parent);
        tree = new TreeViewer(parent, SWT.SINGLE);
        Rows rows = new Rows();
        tree.setContentProvider(rows);
        tree.setLabelProvider(new DelegatingStyledCellLabelProvider(rows));
        tree.addDoubleClickListener(
                event -> selected().ifPresent(row -> open(getSite().getPage(), row.file, row.elementId)));
        Menus.attachContextMenu(
                tree.getControl(),
                menu -> selected()
                        .ifPresent(row -> menu.add(Menus.action(
                                "Find &Uses of " + Menus.plain(row.file.getName()), "uses", () -> search(row.file)))));
        setContentDescription("Choose Find Uses in the context menu of a file.");
    }

    @Override
    public void setFocus() {
        tree.getControl().setFocus();
    }

    @Override
    public void dispose() {
        search.cancel(false);
        super.dispose();
    }

    private Optional<Row> selected() {
        return Optional.ofNullable((Row) tree.getStructuredSelection().getFirstElement());
    }

    private void search(IFile file) {
        search.cancel(false);
        tree.setInput(List.of());
        setContentDescription("Looking for what uses " + Texts.plain(file.getName()) + "…");
        CompletableFuture<FileUses.Found> running = Jobs.run(
                "Finding the uses of " + file.getName(),
                new FileUses(file.getLocation().toPath())::find);
        search = running;
        running.whenComplete((found, failure) -> {
            if (search == running && !tree.getControl().isDisposed()) {
                setContentDescription(Texts.plain(failure == null ? summary(file, found) : Errors.explain(failure)));
                if (failure == null) {
                    show(found);
                }
            }
        });
    }

    private static String summary(IFile file, FileUses.Found found) {
        int users = found.users().size();
        String unread = found.unread().stream().limit(3).map(IFile::getName).collect(Collectors.joining(", "));
        return (users == 0 ? "Nothing uses " : users == 1 ? "1 file uses " : Numbers.count(users) + " files use ")
                + file.getName()
                + (unread.isEmpty()
                        ? ""
                        : ". Not searched, since unreadable: " + unread
                                + (found.unread().size() > 3 ? "…" : ""));
    }

    private void show(FileUses.Found found) {
        List<Row> rows = new ArrayList<>();
        found.users().forEach((file, uses) -> {
            List<Row> below = uses.stream()
                    .limit(MOST_ROWS)
                    .map(use -> new Row(file, use.elementId(), use.name(), use.how(), use.icon(), List.of()))
                    .toList();
            String more =
                    uses.size() > MOST_ROWS ? " · the first " + MOST_ROWS + " of " + Numbers.count(uses.size()) : "";
            rows.add(new Row(
                    file,
                    uses.isEmpty() ? "" : uses.get(0).elementId(),
                    file.getName(),
                    file.getParent().getFullPath().makeRelative() + more,
                    AssetKind.of(file.getLocation().toPath()).icon,
                    below));
        });
        tree.setInput(rows);
        int shown = 0;
        for (Row row : rows) {
            tree.setExpandedState(row, shown < MOST_ROWS);
            shown += row.below.size();
        }
    }

    private static final class Rows extends LabelProvider
            implements ITreeContentProvider, DelegatingStyledCellLabelProvider.IStyledLabelProvider {
        @Override
        public Object[] getElements(Object input) {
            return ((List<?>) input).toArray();
        }

        @Override
        public Object[] getChildren(Object row) {
            return ((Row) row).below.toArray();
        }

        @Override
        public Object getParent(Object row) {
            return null;
        }

        @Override
        public boolean hasChildren(Object row) {
            return !((Row) row).below.isEmpty();
        }

        @Override
        public StyledString getStyledText(Object row) {
            return new StyledString(((Row) row).name).append("  " + ((Row) row).remark, StyledString.QUALIFIER_STYLER);
        }

        @Override
        public Image getImage(Object row) {
            return Icons.image(UsesView.class, ((Row) row).icon);
        }
    }
}
