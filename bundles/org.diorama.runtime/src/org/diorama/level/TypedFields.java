package org.diorama.level;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** An entity, which looks up what it refers to in its level. */
record TypedFields(String kind, Map<String, Object> fields, LoadedLevel level) implements Entity {

    @Override
    public double number(String field) {
        return value(field, Double.class, "number");
    }

    @Override
    public int whole(String field) {
        return (int) Math.round(number(field));
    }

    @Override
    public boolean isOn(String field) {
        return value(field, Boolean.class, "switch");
    }

    @Override
    public String text(String field) {
        return value(field, String.class, "text");
    }

    @Override
    public int colour(String field) {
        String text = value(field, String.class, "colour");
        if (!text.matches("#\\p{XDigit}{6}")) {
            throw lacking(field, "colour");
        }
        return Integer.parseInt(text.substring(1), 16);
    }

    @Override
    public Optional<Path> file(String field) {
        return Optional.ofNullable(level.files.get(value(field, String.class, "file")));
    }

    @Override
    public Optional<LevelNode> node(String field) {
        return level.node(value(field, String.class, "reference"));
    }

    @Override
    public Optional<Spline> spline(String field) {
        String id = value(field, String.class, "spline");
        return level.splines().stream().filter(spline -> spline.id().equals(id)).findFirst();
    }

    @Override
    public String toString() {
        return kind + fields;
    }

    private <T> T value(String field, Class<T> type, String what) {
        Object value = fields.get(field);
        if (!type.isInstance(value)) {
            throw lacking(field, what);
        }
        return type.cast(value);
    }

    private IllegalArgumentException lacking(String field, String what) {
        return new IllegalArgumentException(kind + " has no " + what + " named '" + field + "'");
    }
}
