package org.diorama.scene.ui.document;

import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.ui.ChangeNotifier;

/** A request for the next node that the user clicks, in the viewport or the Outline, in place of selecting it. */
public final class NodePicking {
    /** @param taker is given a path id, and returns whether it takes that node */
    private record Request(String hint, Predicate<String> taker) {}

    private final ChangeNotifier changed = new ChangeNotifier();
    private Optional<Request> request = Optional.empty();

    public void start(String hint, Predicate<String> taker) {
        request = Optional.of(new Request(hint, taker));
        changed.fire();
    }

    public void end() {
        if (request.isPresent()) {
            request = Optional.empty();
            changed.fire();
        }
    }

    /** Returns what the user is to click, while a node is wanted. */
    public Optional<String> hint() {
        return request.map(Request::hint);
    }

    /** Offers the node with a path id, and returns whether it was taken. That ends the picking. */
    public boolean offer(String path) {
        Optional<Request> asked = request;
        request = Optional.empty();
        boolean isTaken = asked.filter(known -> known.taker.test(path)).isPresent();
        request = isTaken ? Optional.empty() : asked;
        changed.fire();
        return isTaken;
    }

    public ChangeNotifier changed() {
        return changed;
    }
}
