package org.diorama.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.assets.sound.Sound;
import org.diorama.base.FileStamp;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.compile.ProjectKinds;
import org.diorama.scene.fall.FallBake;
import org.diorama.scene.formation.Ghost;
import org.diorama.scene.prefab.Prefab;

/**
 * @param runtime what is shown
 * @param animators all that could be built, the hidden ones too
 * @param prefabs those of the instances at any depth, by their path ids
 * @param sounds all that could be read, the muted ones too, by their paths as the scene stores them
 * @param kinds those of entity that an editor can offer; none unless it was compiled for one
 * @param files every file that the result depends on, as it was
 */
public record CompiledScene(
        SceneGraph runtime,
        List<CompiledAnimator> animators,
        List<Ghost> ghosts,
        Map<String, Prefab> prefabs,
        Map<String, Sound> sounds,
        ProjectKinds kinds,
        List<Problem> problems,
        Map<Path, FileStamp> files) {

    public static final CompiledScene EMPTY = new CompiledScene(
            SceneGraph.EMPTY, List.of(), List.of(), Map.of(), Map.of(), ProjectKinds.NONE, List.of(), Map.of());

    public Optional<CompiledAnimator> animator(String id) {
        return animators.stream()
                .filter(animator -> animator.object().id().equals(id))
                .findFirst();
    }

    /** Returns the animators with a fall that is not simulated to its end. */
    public List<CompiledAnimator> stale() {
        return animators.stream().filter(animator -> !animator.isBaked()).toList();
    }

    /** Returns the bakes that can start now: at most one for each animator. */
    public List<FallBake> bakes() {
        return animators.stream().flatMap(animator -> animator.bake().stream()).toList();
    }

    public long instances() {
        return animators.stream().mapToLong(animator -> animator.live().count()).sum();
    }

    /** Returns the end of the last clip or key, in seconds. */
    public double duration() {
        return animators.stream()
                .mapToDouble(animator -> animator.object().end())
                .reduce(runtime.keysEnd(), Math::max);
    }
}
