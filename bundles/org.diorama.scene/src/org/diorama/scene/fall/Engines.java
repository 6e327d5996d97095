package org.diorama.scene.fall;

import java.util.Optional;
import java.util.ServiceLoader;
import org.diorama.animation.fall.Physics;
import org.diorama.scene.plugin.Contributions;

/** Finds the engine for rigid bodies, which comes with an optional feature. */
public final class Engines {
    /** Outside Eclipse there are no extensions, and the engine is a service on the class path. */
    private static final Optional<Physics> INSTALLED =
            Contributions.read("org.diorama.scene.physics", Physics.class, (id, label, engine) -> engine).stream()
                    .findFirst()
                    .or(() -> ServiceLoader.load(Physics.class, Engines.class.getClassLoader())
                            .findFirst());

    private Engines() {}

    public static Optional<Physics> installed() {
        return INSTALLED;
    }
}
