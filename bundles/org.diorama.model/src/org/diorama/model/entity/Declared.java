package org.diorama.model.entity;

import java.util.List;
import java.util.Optional;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/**
 * A kind, a field or one of a field's options. Scenes store its id, which never changes. People and games go by its
 * name, which may.
 */
public sealed interface Declared permits EntityKind, EntityField, EntityField.Option {
    Parameter<String> NAME =
            Parameter.text("name", "Name", "").describedAs("Exports use it. Scenes keep their values when it changes.");
    Parameter<String> DESCRIPTION =
            Parameter.text("description", "Description", "").describedAs("It shows as a tooltip.");

    String id();

    /** Returns what the file says about it. */
    Values values();

    default String name() {
        return values().get(NAME);
    }

    default String description() {
        return values().get(DESCRIPTION);
    }

    static <T extends Declared> Optional<T> find(List<T> all, String id) {
        return all.stream().filter(each -> each.id().equals(id)).findFirst();
    }
}
