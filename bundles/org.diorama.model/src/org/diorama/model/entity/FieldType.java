package org.diorama.model.entity;

import java.util.List;
import java.util.Locale;

/** What a field of an entity can hold. */
public enum FieldType {
    NUMBER("Number", "default", "min", "max", "unit"),
    WHOLE("Whole number", "default", "min", "max", "unit"),
    SWITCH("Switch", "default"),
    TEXT("Text", "default"),
    CHOICE("Choice", "default"),
    COLOUR("Colour", "default"),
    FILE("File", "extensions"),
    SPLINE("Spline"),
    NODE("Node", "kind");

    private final String label;
    private final List<String> attributes;

    FieldType(String label, String... attributes) {
        this.label = label;
        this.attributes = List.of(attributes);
    }

    /** Returns the name of a field's element in the file. */
    public String tag() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the ids of what a field of this type can say, beside its name and description. */
    public List<String> attributes() {
        return attributes;
    }

    /** Whether a value refers to something in the scene. */
    public boolean isLink() {
        return this == SPLINE || this == NODE;
    }

    @Override
    public String toString() {
        return label;
    }
}
