package org.diorama.ui.file;

import java.util.List;
import java.util.function.Consumer;

/** A message that an editor shows in place of its content, with the buttons under it. */
record Notice(String text, List<Choice> choices) {
    /** @param action is given the editor in which the button was pressed */
    record Choice(String label, Consumer<FileEditor<?>> action) {}

    Notice(String text, Choice... choices) {
        this(text, List.of(choices));
    }
}
