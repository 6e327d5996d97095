package org.diorama.animation.formation;

import java.util.List;

/** The places of one or more generators, one after another. */
public record Formation(List<FormationPart> parts) {
    /** The most places in a formation, and so the most instances of an animator. */
    public static final int MOST_PLACES = 16_000_000;

    public Formation {
        parts = List.copyOf(parts);
    }

    /** Returns the number of places before any is left out. */
    public long mostPlaces() {
        return parts.stream()
                .mapToLong(part -> part.generator().count(part.values()))
                .sum();
    }

    /** Returns how many times it holds the whole form of a model. */
    public int wholes() {
        return (int) parts.stream()
                .filter(part -> part.generator() instanceof WholeGenerator)
                .count();
    }

    /** Makes the places. It throws a {@link FormationException} if a generator cannot work, or no place is left. */
    public Places places(FormationInputs inputs) {
        Places places =
                Places.joined(parts.stream().map(part -> part.places(inputs)).toList());
        if (places.count() == 0) {
            throw new FormationException("'" + parts.get(0).name() + "' has no places left");
        }
        return places;
    }
}
