package org.diorama.drawing.gpu;

/**
 * One draw call.
 *
 * @param entries those that its figure has last chosen
 * @param isTrue whether its triangles lie where it is drawn, so that an engine may pick them
 */
public record Piece(Shape shape, Look look, Entries entries, boolean isTrue) {}
