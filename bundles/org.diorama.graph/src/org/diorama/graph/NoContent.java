package org.diorama.graph;

/** The content of a node that only holds others, or whose own content could not be made. */
public record NoContent(String id) implements Content {
    @Override
    public <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X {
        return visitor.nothing();
    }
}
