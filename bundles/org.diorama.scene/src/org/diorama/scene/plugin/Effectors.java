package org.diorama.scene.plugin;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.effector.EffectorKind;
import org.diorama.effectors.PieceEffector;
import org.diorama.model.Property;
import org.diorama.model.scene.Effector;
import org.eclipse.emf.ecore.EObject;

/** The installed kinds of effector. */
public final class Effectors {
    /** Reads the extension point, once, when a scene or a menu first needs it. */
    private static final class Contributed {
        static final List<EffectorKind> ALL =
                Contributions.read("org.diorama.scene.effectors", PieceEffector.class, ContributedEffector::new);
    }

    private Effectors() {}

    public static List<EffectorKind> all() {
        return Stream.<EffectorKind>concat(Stream.of(BuiltInEffector.values()), Contributed.ALL.stream())
                .toList();
    }

    /** Other plug-ins are started only if none of ours has the id. */
    public static Optional<EffectorKind> find(String id) {
        Predicate<EffectorKind> matches = kind -> kind.id().equals(id);
        return Stream.<EffectorKind>of(BuiltInEffector.values())
                .filter(matches)
                .findFirst()
                .or(() -> all().stream().filter(matches).findFirst());
    }

    /** Returns the settings that an object has if it is an effector of an installed kind. */
    public static List<Property<Object>> settingsOf(EObject object) {
        return object instanceof Effector effector
                ? find(effector.getKind()).stream()
                        .flatMap(kind -> kind.parameters().stream())
                        .map(setting -> Property.of(effector, setting))
                        .toList()
                : List.of();
    }
}
