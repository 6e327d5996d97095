package org.diorama.game.setup;

/** What a new game is written for. */
public enum Engine {
    JME("jMonkeyEngine", "jme"),
    GDX("libGDX", "gdx");

    private final String label;
    private final String folder;

    Engine(String label, String folder) {
        this.label = label;
        this.folder = folder;
    }

    /** Returns the name of its folder among the templates. */
    String folder() {
        return folder;
    }

    @Override
    public String toString() {
        return label;
    }
}
