package org.diorama.viewport.input;

import org.diorama.graph.Ray;

/**
 * What the mouse points at.
 *
 * @param ray the ray through the mouse in world space, with a direction of unit length
 * @param modifiers the keys that are held, such as {@code SWT.SHIFT} and {@code SWT.MOD1}
 */
public record ToolEvent(Ray ray, int modifiers) {}
