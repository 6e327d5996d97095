package org.diorama.terrain.io;

import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;

/** What a terrain can have. A writer declares the parts that it carries, and the rest are listed as left out. */
public enum TerrainPart {
    HEIGHTS("heights", terrain -> true),
    PAINT("paint", terrain -> true),
    COLOUR_IMAGES("tiling images", anyTemplate(template -> !template.colour().equals(ImageSource.NONE))),
    NORMAL_MAPS("normal maps", anyTemplate(template -> !template.normal().equals(ImageSource.NONE))),
    ROUGHNESS("roughness", terrain -> true),
    WATER("water", terrain -> !terrain.waters().isEmpty()),
    LAKES_AND_RIVERS(
            "lakes and rivers", terrain -> !terrain.landmarks().sheets().isEmpty()),
    STRIPS("roads' strips", terrain -> !terrain.landmarks().strips().isEmpty()),
    HOLES("holes", terrain -> !terrain.holes().isEmpty()),
    TINT("painted tint", terrain -> !Channel.TINTS.isBlank(terrain.tints())),
    DETAIL_MAPS(
            "height maps and roughness maps",
            anyTemplate(template -> !template.heightMap().equals(ImageSource.NONE)
                    || !template.roughnessMap().equals(ImageSource.NONE))),
    SHADOWS("baked shadows", terrain -> true),
    OVERLAY("overlay image", terrain -> terrain.settings().overlay().file().isPresent()),
    PLACE("place on the globe", terrain -> terrain.settings().place().isPresent()),
    VOIDS("marks of voids", Terrain::hasVoids);

    private final String label;
    private final Predicate<Terrain> isIn;

    TerrainPart(String label, Predicate<Terrain> isIn) {
        this.label = label;
        this.isIn = isIn;
    }

    /** Returns the parts that the terrain has beyond those carried, in words, or nothing if there are none. */
    public static Optional<String> beyond(Terrain terrain, Set<TerrainPart> carried) {
        String lost = Stream.of(values())
                .filter(part -> !carried.contains(part) && part.isIn.test(terrain))
                .map(part -> part.label)
                .collect(Collectors.joining(", "));
        return lost.isEmpty() ? Optional.empty() : Optional.of(lost);
    }

    private static Predicate<Terrain> anyTemplate(Predicate<Template> test) {
        return terrain -> terrain.templates().stream().anyMatch(test);
    }
}
