package org.diorama.ui.form;

/** A field's key at the playhead. */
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
