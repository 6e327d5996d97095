package org.diorama.scene.formation;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.diorama.animation.formation.ArcGenerator;
import org.diorama.animation.formation.FillGenerator;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.HelixGenerator;
import org.diorama.animation.formation.RingGenerator;
import org.diorama.animation.formation.SilhouetteGenerator;
import org.diorama.animation.formation.SingleGenerator;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.animation.formation.SurfaceGenerator;
import org.diorama.animation.formation.TerrainGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.animation.formation.VolumeGenerator;
import org.diorama.animation.formation.WholeGenerator;

/** The installed transform generators. */
public final class Generators {
    private static final List<TransformGenerator> BUILT_IN = List.of(
            new GridGenerator(),
            new SingleGenerator(),
            new RingGenerator(),
            new ArcGenerator(),
            new HelixGenerator(),
            new SplineGenerator(),
            new VolumeGenerator(),
            new SurfaceGenerator(),
            new TerrainGenerator(),
            SilhouetteGenerator.TEXT,
            SilhouetteGenerator.SVG,
            SilhouetteGenerator.IMAGE,
            new FillGenerator(),
            new WholeGenerator());

    private Generators() {}

    public static List<TransformGenerator> all() {
        return Stream.concat(BUILT_IN.stream(), ContributedGenerators.ALL.stream())
                .toList();
    }

    /** Other plug-ins are started only if none of ours has the id. */
    public static Optional<TransformGenerator> find(String id) {
        Predicate<TransformGenerator> matches = generator -> generator.id().equals(id);
        return BUILT_IN.stream()
                .filter(matches)
                .findFirst()
                .or(() -> all().stream().filter(matches).findFirst());
    }
}
