package org.diorama.ui;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.swt.widgets.Widget;

/** Tells listeners that something has changed. */
public final class ChangeNotifier {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    public void add(Runnable listener) {
        listeners.add(listener);
    }

    /** Adds a listener, and removes it again when the widget is disposed. */
    public void add(Widget owner, Runnable listener) {
        add(listener);
        owner.addDisposeListener(event -> remove(listener));
    }

    public void remove(Runnable listener) {
        listeners.remove(listener);
    }

    public void fire() {
        listeners.forEach(Runnable::run);
    }
}
