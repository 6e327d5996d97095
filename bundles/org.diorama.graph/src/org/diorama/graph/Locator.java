package org.diorama.graph;

import java.util.Optional;
import org.diorama.base.spline.Course;

/**
 * A place that is not drawn, and means something to a game.
 *
 * @param shape "point", "box" or "sphere", or {@link #SPLINE}
 * @param course of a spline, in its node's space
 */
public record Locator(String id, String shape, Optional<Course> course) implements Content {

    public static final String SPLINE = "spline";

    public Locator(String id, String shape) {
        this(id, shape, Optional.empty());
    }

    @Override
    public Locator withId(String other) {
        return new Locator(other, shape, course);
    }

    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.locator(this);
    }
}
