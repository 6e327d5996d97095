package org.diorama.viewport.input;

/**
 * The user's settings for navigating a viewport. The speeds are factors on the usual ones.
 *
 * @param invertsWheel whether turning the wheel away from the user zooms out
 * @param invertsLook whether moving the mouse up looks down in flight
 */
public record NavigationSettings(double turnSpeed, double flySpeed, boolean invertsWheel, boolean invertsLook) {
    public static final NavigationSettings DEFAULT = new NavigationSettings(1, 1, false, false);
}
