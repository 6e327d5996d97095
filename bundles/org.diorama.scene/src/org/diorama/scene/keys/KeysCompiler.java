package org.diorama.scene.keys;

import org.diorama.graph.RuntimeScene;
import org.diorama.scene.SceneDescription;

/** Makes key tracks act on a runtime scene. */
public final class KeysCompiler {
    private PlayedKeys keys = new PlayedKeys(KeysDescription.NONE);

    /** Called once a compilation, with the scene as it is without keys. */
    public RuntimeScene compile(SceneDescription description, RuntimeScene unkeyed) {
        if (!keys.tracks().equals(description.keys())) {
            keys = new PlayedKeys(description.keys());
        }
        return description.keys().equals(KeysDescription.NONE) ? unkeyed : unkeyed.withKeys(keys);
    }
}
