package org.diorama.scene.edit;

/** Thrown within an edit to have it taken back. Its message is a sentence for the user. */
public final class EditRefused extends RuntimeException {
    private static final long serialVersionUID = 1;

    public EditRefused(String message) {
        super(message);
    }
}
