package org.diorama.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;

/** Accepts files that are dropped on a control. A drop is always a copy, so that its source never deletes anything. */
@NonNullByDefault({})
public final class FileDropTarget extends DropTargetAdapter {
    private final Control control;
    private final DropTarget target;
    private final BiConsumer<List<Path>, Point> files;
    private BiConsumer<Object, Point> rows = (row, place) -> {};
    private Predicate<Object> isWanted = row -> false;
    private BiConsumer<Path, Point> over = (file, place) -> {};
    private Runnable left = () -> {};

    private FileDropTarget(Control control, BiConsumer<List<Path>, Point> files) {
        this.control = control;
        this.files = files;
        target = new DropTarget(control, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        target.addDropListener(this);
    }

    /** @param dropped is given the files, and the place in the control where they were dropped */
    public static FileDropTarget ofFiles(Control control, BiConsumer<List<Path>, Point> dropped) {
        return new FileDropTarget(control, dropped);
    }

    /** Makes the control also accept a row that is dragged from a tree in this window. */
    public void andRows(Predicate<Object> wanted, BiConsumer<Object, Point> dropped) {
        isWanted = wanted;
        rows = dropped;
        target.setTransfer(FileTransfer.getInstance(), LocalSelectionTransfer.getTransfer());
    }

    /** Also tells where one file of the workspace is being dragged, and when it leaves or is about to be dropped. */
    public FileDropTarget showing(BiConsumer<Path, Point> dragged, Runnable gone) {
        over = dragged;
        left = gone;
        return this;
    }

    @Override
    public void dragLeave(DropTargetEvent event) {
        left.run();
    }

    @Override
    public void dragOver(DropTargetEvent event) {
        // The Project Explorer offers both its rows and their files.
        Optional<TransferData> asFiles = Stream.of(event.dataTypes)
                .filter(FileTransfer.getInstance()::isSupportedType)
                .findFirst();
        asFiles.ifPresent(type -> event.currentDataType = type);
        event.detail = asFiles.isPresent() || wantedRow().isPresent() ? DND.DROP_COPY : DND.DROP_NONE;
        // What files a drag holds is told only at its end, but the rows of this window are known.
        if (LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection dragged
                && dragged.size() == 1
                && dragged.getFirstElement() instanceof IFile file
                && file.getLocation() != null) {
            over.accept(file.getLocation().toPath(), control.toControl(event.x, event.y));
        }
    }

    @Override
    public void dropAccept(DropTargetEvent event) {
        dragOver(event);
    }

    @Override
    public void drop(DropTargetEvent event) {
        Point place = control.toControl(event.x, event.y);
        if (event.data instanceof String[] names) {
            event.display.asyncExec(
                    () -> files.accept(Stream.of(names).map(Path::of).toList(), place));
        } else {
            wantedRow().ifPresent(row -> event.display.asyncExec(() -> rows.accept(row, place)));
        }
    }

    private Optional<Object> wantedRow() {
        return LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection dragged
                ? Optional.ofNullable(dragged.getFirstElement()).filter(isWanted)
                : Optional.empty();
    }
}
