package org.diorama.graph;

/** A viewpoint that is saved with the scene. */
public record SceneCamera(String id, String name, Viewpoint viewpoint) {}
