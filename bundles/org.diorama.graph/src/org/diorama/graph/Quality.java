package org.diorama.graph;

/** How much work a technique may do. */
public enum Quality {
    LOW,
    MEDIUM,
    HIGH;

    public int pick(int low, int medium, int high) {
        return this == LOW ? low : this == MEDIUM ? medium : high;
    }
}
