package org.diorama.scene.formation;

import java.util.List;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.generators.PlaceGenerator;
import org.diorama.scene.plugin.Contributions;

/** Reads the extension point, once, when a scene or a menu first needs it. */
public final class ContributedGenerators {
    public static final List<TransformGenerator> ALL =
            Contributions.read("org.diorama.scene.generators", PlaceGenerator.class, ContributedGenerator::new);

    private ContributedGenerators() {}
}
