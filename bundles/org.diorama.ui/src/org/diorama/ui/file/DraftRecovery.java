package org.diorama.ui.file;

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
import org.diorama.ui.Errors;
import org.diorama.ui.draft.Draft;
import org.diorama.ui.draft.DraftKeeper;
import org.diorama.ui.draft.DraftOpener;

/** Offers back the {@link Draft}s that an earlier run left of a file, before anything of the file is shown. */
final class DraftRecovery<T> {
    private record Offer(Draft draft, FileStamp onDisk, String text) {}

    /** @param saved the file's content, or else a blank with no stamp, so that saving asks before it replaces a file */
    private record Restored<T>(OpenFile.Version<T> saved, FileStamp onDisk, Runnable edit) {}

    private final EditedFile<T> file;
    private final DraftKeeper keeper;
    private boolean decided;

    DraftRecovery(EditedFile<T> file, DraftKeeper keeper) {
        this.file = file;
        this.keeper = keeper;
    }

    boolean isPending() {
        return !decided;
    }

    void offer() {
        Path path = file.path();
        file.step(
                progress -> findOffer(path),
                found -> found.ifPresentOrElse(this::show, this::openWithoutDraft),
                failure -> openWithoutDraft());
    }

    private void openWithoutDraft() {
        decided = true;
        file.reload();
    }

    private void show(Offer offer) {
        file.setStamps(FileStamp.MISSING, offer.onDisk());
        file.showNotice(Optional.of(new Notice(
                offer.text(),
                new Notice.Choice("&Restore Edits", editor -> restore(offer.draft())),
                new Notice.Choice("&Discard Edits", editor -> discard(offer.draft())))));
    }

    private static Optional<Offer> findOffer(Path file) throws IOException {
        List<Draft.Orphan> all = Draft.orphans();
        String others = all.stream()
                .map(orphan -> orphan.label().file())
                .filter(other -> !other.equals(file))
                .distinct()
                .map(other -> String.valueOf(other.getFileName()))
                .collect(Collectors.joining(", "));
        String more = others.isEmpty() ? "" : "\nEdits to " + others + " were kept too.";
        FileStamp onDisk = FileStamp.of(file);
        return all.stream()
                .filter(orphan -> orphan.label().file().equals(file))
                .findFirst()
                .map(orphan -> new Offer(orphan.draft(), onDisk, describe(orphan.label(), onDisk) + more));
    }

    private static String describe(Draft.Label label, FileStamp onDisk) {
        String time = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(label.written().atZone(ZoneId.systemDefault()));
        String since = !onDisk.exists()
                ? "The file is no longer there."
                : onDisk.equals(label.basis())
                        ? "Restoring them can be undone, and leaves the file as it is until you save."
                        : "The file has changed since. Restoring brings back what you had, and Undo shows the file.";
        return "Diorama ended before your edits to " + label.file().getFileName() + " were saved.\nThey are from "
                + time + ".\n\n" + since;
    }

    private void restore(Draft draft) {
        Path path = file.path();
        file.step(
                progress -> read(draft, path, progress),
                restored -> {
                    decided = true;
                    file.showVersion(restored.saved());
                    file.setStamps(restored.saved().stamp(), restored.onDisk());
                    restored.edit().run();
                    keeper.supersede(draft);
                    DraftOpener.openAll();
                },
                failure -> retry("Cannot restore the edits", failure));
    }

    private Restored<T> read(Draft draft, Path path, Progress progress) throws IOException {
        FileStamp onDisk = FileStamp.of(path);
        OpenFile.Version<T> saved;
        try {
            saved = new OpenFile.Version<>(file.read(path, progress.part(0, 0.6)), onDisk);
        } catch (InputException missingOrDamaged) {
            saved = new OpenFile.Version<>(file.blank(), FileStamp.MISSING);
        }
        try {
            return new Restored<>(
                    saved, onDisk, file.readDraft(draft.folder(), saved.content(), progress.part(0.6, 1)));
        } catch (InputException e) {
            // Users know the file by its own name, not by its draft's.
            throw new InputException(path, "its edits cannot be read: " + e.reason(), e);
        }
    }

    private void discard(Draft draft) {
        String question = "Discard the unsaved edits to " + file.name() + "? They cannot be brought back.";
        if (FileQuestions.confirm("Discard Edits", question, "Discard")) {
            file.step(
                    progress -> {
                        draft.delete();
                        return draft;
                    },
                    deleted -> {
                        offer();
                        DraftOpener.openAll();
                    },
                    failure -> retry("Cannot discard the edits", failure));
        }
    }

    private void retry(String title, Throwable failure) {
        offer();
        Errors.show(title, failure);
    }
}
