package org.diorama.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.ui.draft.Draft;
import org.diorama.ui.draft.DraftKeeper;
import org.diorama.ui.draft.DraftOpener;
import org.eclipse.jdt.annotation.NonNull;

/**
 * An editor whose unsaved edits outlast a crash. Where its file has a {@link Draft}, it asks about that before
 * it shows anything.
 *
 * @param <T> what reading the file gives
 */
public abstract class RecoveringEditor<T> extends FileEditor<T> {
    /** The name of the undo step. */
    protected static final String RESTORE = "Restore Edits";

    private record Offer(Draft draft, String text) {}

    private boolean asking;
    private boolean decided;

    /** Stands in for a file that is missing or cannot be read. */
    protected abstract T blank();

    /**
     * Reads a draft, off the UI thread.
     *
     * @return what makes its edits as one undo step, once the saved content is shown
     */
    protected abstract Runnable readDraft(Path folder, @NonNull T saved, Progress progress) throws IOException;

    /** That of the content which is shown. */
    protected abstract DraftKeeper keeper();

    @Override
    public final void reload() {
        if (decided) {
            super.reload();
        } else if (!asking) {
            asking = true;
            ask();
            DraftOpener.openAllOnce();
        }
    }

    private void ask() {
        Path file = path();
        open(progress -> findOffer(file), (offer, failure) -> {
            if (offer == null || offer.isEmpty()) {
                decided = true;
                reload();
            } else {
                pages().showMessage(offer.get().text());
                pages().offer("&Restore Edits", () -> restore(offer.get().draft()));
                pages().offer("&Discard Edits", () -> discard(offer.get().draft()));
                refocus();
            }
        });
    }

    private static Optional<Offer> findOffer(Path file) throws IOException {
        List<Draft.Left> all = Draft.left();
        String others = all.stream()
                .map(left -> left.label().file())
                .filter(other -> !other.equals(file))
                .distinct()
                .map(other -> String.valueOf(other.getFileName()))
                .collect(Collectors.joining(", "));
        String more = others.isEmpty() ? "" : "\nEdits to " + others + " were kept too.";
        return all.stream()
                .filter(left -> left.label().file().equals(file))
                .findFirst()
                .map(left -> new Offer(left.draft(), describe(left.label(), FileStamp.of(file)) + more));
    }

    private static String describe(Draft.Label label, FileStamp onDisk) {
        String time = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(label.written().atZone(ZoneId.systemDefault()));
        String since = !onDisk.exists()
                ? "The file is no longer there."
                : onDisk.equals(label.basis())
                        ? "Restoring them can be undone, and leaves the file as it is until you save."
                        : "The file has changed since. The edits may hide those changes, and can be undone.";
        return "Diorama ended before your edits to " + label.file().getFileName() + " were saved.\nThey are from "
                + time + ".\n\n" + since;
    }

    private void restore(Draft draft) {
        record Restored<T>(Loaded<T> saved, Runnable edit, boolean fileIsSound) {}
        Path file = path();
        open(
                progress -> {
                    FileStamp stamp = FileStamp.of(file);
                    Optional<T> saved = readIfSound(file, progress.part(0, 0.6));
                    T content = saved.orElseGet(this::blank);
                    try {
                        Runnable edit = readDraft(draft.folder(), content, progress.part(0.6, 1));
                        return new Restored<>(new Loaded<>(content, stamp), edit, saved.isPresent());
                    } catch (InputException e) {
                        // Users know the file by its own name, not by its draft's.
                        throw new InputException(file, "its edits cannot be read: " + e.reason(), e);
                    }
                },
                (restored, failure) -> {
                    if (restored != null) {
                        decided = true;
                        showLoaded(restored.saved());
                        restored.edit().run();
                        keeper().supersede(draft);
                        if (!restored.fileIsSound()) {
                            forgetSavedVersion();
                        }
                        DraftOpener.openAll();
                    } else if (failure != null) {
                        ask();
                        Errors.show("Cannot restore the edits", failure);
                    }
                });
    }

    private Optional<T> readIfSound(Path file, Progress progress) throws IOException {
        try {
            return Optional.of(read(file, progress));
        } catch (InputException missingOrDamaged) {
            return Optional.empty();
        }
    }

    private void discard(Draft draft) {
        String question = "Discard the unsaved edits to " + getPartName() + "? They cannot be brought back.";
        if (FileQuestions.confirm(this, "Discard Edits", question, "Discard")) {
            open(
                    progress -> {
                        draft.delete();
                        return draft;
                    },
                    (deleted, failure) -> {
                        ask();
                        if (failure != null) {
                            Errors.show("Cannot discard the edits", failure);
                        } else {
                            DraftOpener.openAll();
                        }
                    });
        }
    }
}
