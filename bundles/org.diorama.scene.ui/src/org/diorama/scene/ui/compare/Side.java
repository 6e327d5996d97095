package org.diorama.scene.ui.compare;

import java.io.IOException;
import java.util.Optional;
import org.diorama.base.Progress;
import org.diorama.scene.merge.Document;
import org.diorama.ui.Jobs;
import org.diorama.ui.UndoHistory;

/** One of the versions that are compared. It belongs to the UI thread. */
sealed interface Side permits FileSide, StreamSide {
    /** Returns a value that changes when the content does, or nothing while the content is being read or edited. */
    Optional<Object> revision();

    /** Returns what reads the present content, off the UI thread. */
    Jobs.Work<Document> reader();

    /** Gets ready for an edit, which may change the revision. */
    void beginEditing();

    /**
     * Prepares an edit, off the UI thread.
     *
     * @return what makes the content the document as one undo step, unless the revision has changed since the reading
     */
    Runnable replacing(String label, Document read, Document next, Progress progress) throws IOException;

    Optional<UndoHistory> history();

    boolean isDirty();

    void save();
}
