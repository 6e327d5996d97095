package org.diorama.scene.ui;

/** The ids of the contexts in which a scene's key bindings hold. */
public final class KeyContexts {
    /** The key context of every part in which a scene's objects are selected. */
    public static final String SCENE = "org.diorama.ui.scene";
    /** The key context of a scene's viewport and its Timeline, where the arrow keys move in time. */
    public static final String STAGE = "org.diorama.ui.stage";

    /** The key context of a scene's viewport while an asset is in hand. */
    public static final String STAMP = "org.diorama.ui.stamp";

    private KeyContexts() {}
}
