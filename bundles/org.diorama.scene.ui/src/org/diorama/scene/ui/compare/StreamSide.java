package org.diorama.scene.ui.compare;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.scene.merge.Document;
import org.diorama.ui.Jobs;
import org.diorama.ui.UndoHistory;
import org.eclipse.compare.IEditableContent;
import org.eclipse.compare.IStreamContentAccessor;

/**
 * A version that Local History or a team provider holds. If that can be edited, as Git's index can, edits stay here
 * until the comparison is saved.
 */
final class StreamSide implements Side, UndoHistory {
    /** The content after a step. */
    private record State(String label, byte[] bytes) {}

    private final IStreamContentAccessor element;
    private final Path home;

    /** Empty until the first edit, and from then on it starts with the element's own content. */
    private final List<State> states = new ArrayList<>();

    private int current;
    private int saved;

    /** @param home the file of which it is a version */
    StreamSide(IStreamContentAccessor element, Path home) {
        this.element = element;
        this.home = home;
    }

    @Override
    public Optional<Object> revision() {
        return Optional.of(current == 0 ? this : states.get(current));
    }

    @Override
    public Jobs.Work<Document> reader() {
        Optional<State> edited = states.stream().skip(current).findFirst();
        return progress -> {
            try (InputStream in =
                    edited.isPresent() ? new ByteArrayInputStream(edited.get().bytes) : element.getContents()) {
                if (in == null) {
                    throw new InputException(home, "a version of it has no content");
                }
                return Document.read(in, home, progress);
            }
        };
    }

    @Override
    public void beginEditing() {
        // Its content is at hand.
    }

    @Override
    public Runnable replacing(String label, Document read, Document next, Progress progress) throws IOException {
        State before = new State("", bytesOf(read, progress.part(0, 0.5)));
        State after = new State(label, bytesOf(next, progress.part(0.5, 1)));
        return () -> {
            if (states.isEmpty()) {
                states.add(before);
            }
            saved = saved > current ? -1 : saved;
            states.subList(++current, states.size()).clear();
            states.add(after);
        };
    }

    private static byte[] bytesOf(Document document, Progress progress) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        document.write(out, progress);
        return out.toByteArray();
    }

    @Override
    public Optional<UndoHistory> history() {
        return Optional.of(this);
    }

    @Override
    public Optional<Step> nextUndo() {
        return stepTo(current);
    }

    @Override
    public Optional<Step> nextRedo() {
        return stepTo(current + 1);
    }

    private Optional<Step> stepTo(int state) {
        return state > 0 && state < states.size()
                ? Optional.of(new Step(states.get(state).label, 0))
                : Optional.empty();
    }

    @Override
    public void undo() {
        current -= nextUndo().isPresent() ? 1 : 0;
    }

    @Override
    public void redo() {
        current += nextRedo().isPresent() ? 1 : 0;
    }

    @Override
    public boolean isDirty() {
        return current != saved;
    }

    @Override
    public void save() {
        if (isDirty() && element instanceof IEditableContent editable) {
            editable.setContent(states.get(current).bytes);
            saved = current;
        }
    }
}
