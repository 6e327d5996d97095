package org.diorama.scene.ui.entity;

import java.util.Optional;
import java.util.function.Function;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.FieldType;
import org.diorama.model.entity.KindEdits;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** Asks for the name of something new. Scenes will store it as the id, so it is needed first. */
record Questions(Shell shell) {
    /** @param maker makes the thing from the answer, or throws an {@link IllegalArgumentException} that says why not */
    <T> Optional<@NonNull T> ask(String title, String question, Function<String, @NonNull T> maker) {
        InputDialog dialog = new InputDialog(shell, title, question, "", text -> {
            try {
                maker.apply(String.valueOf(text));
                return null;
            } catch (IllegalArgumentException refusal) {
                return refusal.getMessage();
            }
        });
        return dialog.open() == Window.OK ? Optional.of(maker.apply(dialog.getValue())) : Optional.empty();
    }

    Optional<EntityField> askForOptions(EntityField choice) {
        return ask(
                "Options of " + choice.name(),
                "Names, with commas between them:",
                names -> KindEdits.addOptions(choice, names));
    }

    /** Returns a new or retyped field as it can stand in a kind. It asks for the options of a choice that has none. */
    Optional<EntityField> complete(EntityField field) {
        return field.type() == FieldType.CHOICE && field.options().isEmpty()
                ? askForOptions(field)
                : Optional.of(KindEdits.sound(field));
    }
}
