package org.diorama.graph;

import org.diorama.base.Rgb;

/** A new value for the feature of the scene model that has this name. */
public record Change(String feature, Object value) {
    /** The new value if the name is this feature's, or else the old one. */
    public double of(String name, double old) {
        return name.equals(feature) ? ((Number) value).doubleValue() : old;
    }

    public Rgb of(String name, Rgb old) {
        return name.equals(feature) ? (Rgb) value : old;
    }
}
