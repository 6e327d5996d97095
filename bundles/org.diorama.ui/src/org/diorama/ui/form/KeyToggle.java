package org.diorama.ui.form;

/** Shows and toggles the key that a field has at the playhead. */
public interface KeyToggle {
    enum State {
        STILL,
        BETWEEN_KEYS,
        KEYED
    }

    State state();

    /** Sets the key, or removes the one that is there. */
    void toggle();
}
