package org.diorama.graph;

/**
 * A place that is not drawn, and means something to a game.
 *
 * @param shape "point", "box" or "sphere"
 */
public record Locator(String id, String shape) implements Content {
    @Override
    public Locator withId(String other) {
        return new Locator(other, shape);
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.locator(this);
    }
}
