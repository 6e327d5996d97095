package org.diorama.terrain.ui.state;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.io.map.MaskImport;
import org.diorama.terrain.io.map.SplatImport;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Worksite;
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
    private final LayerSelection selection;
    private final MaskView maskView = new MaskView(this::changed);
    private final Runnable follower = this::changed;
    private double timeOfDay = TIME_OF_DAY.defaultValue();
    private @Nullable Terrain preview;
    private boolean isOnMap;
    private boolean isWaterMoving;

    public EditorState(TerrainDocument document, Supplier<Path> file) {
        this.document = document;
        this.file = file;
        toolbox = new Toolbox(this::terrain, file, this::changed);
        selection = new LayerSelection(document, this::changed);
        toolbox.addChoiceListener(this::followChoice);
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
        return previewed == null || isOnMap && toolbox.isCropping() ? maskView.applyTo(terrain()) : previewed;
    }

    /** Returns all operations, among them those that paint this terrain by an image. */
    public List<Operation> operations() {
        Path folder = file().getParent();
        return Stream.concat(
                        Operations.ALL.stream(),
                        Stream.of(new SplatImport(folder, terrain().templates()), new MaskImport(folder)))
                .toList();
    }

    public LayerSelection selection() {
        return selection;
    }

    public MaskView maskView() {
        return maskView;
    }

    /**
     * Returns what aims a brush or an operation at the selected layer, through the filter. Any thread may call that.
     */
    public Function<Composition, Worksite> aim() {
        String layer = selection.id();
        Mask filter = toolbox.operation()
                        .filter(operation -> !operation.takesFilter())
                        .isPresent()
                ? Mask.NONE
                : toolbox.filter();
        return terrain -> new Worksite(terrain, layer, filter);
    }

    /** Widens or narrows the brush, or the selected line. */
    public void stepSize(int steps) {
        if (toolbox.isOnLines()) {
            selection.stepWidth(steps);
        } else {
            toolbox.stepSize(steps);
        }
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

    /** Returns whether the 3D page lets the time run, so that waves and rivers move. */
    public boolean isWaterMoving() {
        return isWaterMoving;
    }

    public void setWaterMoving(boolean moving) {
        isWaterMoving = moving;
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

    /** Selects the layer that a tool will make or mask, and shows a layer's mask for the Mask tool and no other. */
    private void followChoice() {
        toolbox.sketch().ifPresent(drawn -> selection.select(drawn.id(), LayerSelection.NO_POINT));
        if (toolbox.tool() == Tools.MASK
                && !toolbox.isOnLines()
                && toolbox.operation().isEmpty()) {
            Worksite.layerFor(Channel.MASK, document.state().source(), selection.id())
                    .ifPresent(layer -> selection.select(layer.id(), LayerSelection.NO_POINT));
            maskView.show(MaskView.Subject.LAYER);
        } else if (maskView.subject() == MaskView.Subject.LAYER) {
            maskView.show(MaskView.Subject.NOTHING);
        }
    }

    private void changed() {
        toolbox.followExtent();
        maskView.follow(document.state().composition(), selection.id(), toolbox.filter());
        // A listener may remove a later one, whose controls are then gone.
        for (Runnable listener : List.copyOf(listeners)) {
            if (listeners.contains(listener)) {
                listener.run();
            }
        }
    }
}
