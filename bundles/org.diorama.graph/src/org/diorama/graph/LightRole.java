package org.diorama.graph;

/** Which part of the picture a light takes part in. */
public enum LightRole {
    BOTH,
    DIRECT,
    INDIRECT;

    public boolean isDirect() {
        return this != INDIRECT;
    }

    public boolean isIndirect() {
        return this != DIRECT;
    }
}
