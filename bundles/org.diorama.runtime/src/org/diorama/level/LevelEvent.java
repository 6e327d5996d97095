package org.diorama.level;

/**
 * What a marker of the Timeline announces.
 *
 * @param time in seconds of the level
 * @param marker the name of that marker
 */
public record LevelEvent(double time, String name, String marker) {}
