package org.diorama.terrain.ui.state;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.edit.TerrainDocument;
import org.eclipse.jdt.annotation.Nullable;

/** The document of one editor, and how it is being looked at. It belongs to the UI thread. */
public final class EditorState {
    public static final Parameter<Double> TIME_OF_DAY = Parameter.number("timeOfDay", "Time of day", 16, 6, 18)
            .in("h")
            .describedAs("Moves the sun along its path, from sunrise at 6 to sunset at 18.");

    private final TerrainDocument document;
    private final Supplier<Path> file;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Toolbox toolbox;
    private final Swatches swatches = new Swatches(this::changed);
    private final Runnable follower = this::changed;
    private double timeOfDay = TIME_OF_DAY.defaultValue();
    private @Nullable Terrain preview;
    private boolean isOnMap;

    public EditorState(TerrainDocument document, Supplier<Path> file) {
        this.document = document;
        this.file = file;
        toolbox = new Toolbox(this::terrain, file, this::changed);
        document.addListener(follower);
    }

    public TerrainDocument document() {
        return document;
    }

    /** Returns the absolute path of the terrain's file. */
    public Path file() {
        return file.get();
    }

    public Terrain terrain() {
        return document.state().terrain();
    }

    /**
     * Returns what the pages draw: an operation's preview, or else the terrain. A map shows the whole terrain during a
     * crop, with the rectangle on it.
     */
    public Terrain shown() {
        Terrain previewed = preview;
        return previewed == null || isOnMap && toolbox.isCropping() ? terrain() : previewed;
    }

    public void setOnMap(boolean onMap) {
        isOnMap = onMap;
        changed();
    }

    public void setPreview(@Nullable Terrain terrain) {
        preview = terrain;
        changed();
    }

    public Toolbox toolbox() {
        return toolbox;
    }

    public Swatches swatches() {
        return swatches;
    }

    /** Returns the time of day in hours. */
    public double timeOfDay() {
        return timeOfDay;
    }

    public void setTimeOfDay(double hours) {
        timeOfDay = hours;
        changed();
    }

    /** Adds a listener that hears of any change, and finds out for itself whether that concerns it. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    public void close() {
        listeners.clear();
        document.removeListener(follower);
    }

    private void changed() {
        toolbox.followExtent();
        // A listener may remove a later one, whose controls are then gone.
        for (Runnable listener : List.copyOf(listeners)) {
            if (listeners.contains(listener)) {
                listener.run();
            }
        }
    }
}
