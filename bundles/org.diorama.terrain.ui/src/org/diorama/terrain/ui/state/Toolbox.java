package org.diorama.terrain.ui.state;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Texts;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;

/** The chosen tool or operation, with its settings. Each tool has its own strength; the rest is shared. */
public final class Toolbox {
    public static final Parameter<String> IMAGE = Parameter.file(
                    "image", "Image", List.of("png", "exr", "tif", "tiff", "r16", "r32"))
            .describedAs("A grey image, bright where the brush works most. Without one, it is a generated mountain.");

    private static final String STRENGTH_OF = "strength.";
    private static final String SUITED = "extent";

    /** A layer that is being drawn. It comes to exist with its first point. */
    public record Sketch(LayerKind kind, String id) {}

    private final Supplier<Terrain> terrain;
    private final Supplier<Path> file;
    private final Runnable changed;
    private final Map<Tool, Double> strengths = new HashMap<>();
    private final ChangeNotifier choiceListeners = new ChangeNotifier();
    private Tool tool = Tools.RAISE;
    private @Nullable Operation operation;
    private boolean applying;
    private boolean onLines;
    private @Nullable Sketch sketch;
    private Mask filter = Mask.NONE;
    private Values values = Values.DEFAULTS;
    private Values operationValues = Values.DEFAULTS;
    private Extent suited;
    private int template = 1;
    private String imagePath = "";
    private @Nullable HeightField image;

    Toolbox(Supplier<Terrain> terrain, Supplier<Path> file, Runnable changed) {
        this.terrain = terrain;
        this.file = file;
        this.changed = changed;
        suited = Extent.of(terrain.get());
        suitBrush();
    }

    /** Sizes the brush again if the ground has become much smaller or larger. */
    void followExtent() {
        Extent now = Extent.of(terrain.get());
        if (!now.isNear(suited)) {
            suited = now;
            suitBrush();
        }
    }

    private void suitBrush() {
        double extent = Math.max(suited.x(), suited.z());
        double size = Math.ceil(
                Math.min(extent / 8, 256 * terrain.get().heights().scale().spacingX()));
        values = values.with(Brush.SIZE, size)
                .with(Brush.GRAIN, Math.ceil(size / 3))
                .with(Brush.STEP, Math.ceil(size / 8))
                .with(Brush.STAMP_HEIGHT, Math.ceil(size / 2));
    }

    /** Returns the settings of the brushes as a text for {@link #restore}. */
    public String settings() {
        Map<String, String> texts = new TreeMap<>(values.texts());
        strengths.forEach((each, strength) -> texts.put(STRENGTH_OF + each.id(), Numbers.exact(strength)));
        texts.put(SUITED, Numbers.exact(Math.max(suited.x(), suited.z())));
        return texts.entrySet().stream().map(Object::toString).collect(Collectors.joining("\n"));
    }

    /** Takes over earlier {@link #settings}, but for those that cannot be read, and sizes that no longer suit. */
    public void restore(String settings) {
        Map<String, String> texts = new HashMap<>();
        settings.lines()
                .map(line -> line.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> texts.put(pair[0], pair[1]));
        for (Tool each : Tools.ALL) {
            each.parameters().forEach(parameter -> restore(parameter, texts.get(parameter.id())));
            read(Brush.STRENGTH, texts.get(STRENGTH_OF + each.id())).ifPresent(value -> strengths.put(each, value));
        }
        double side = Math.max(suited.x(), suited.z());
        double then = read(Brush.SIZE, texts.get(SUITED)).orElse(0.0);
        if (!new Extent(then, then).isNear(new Extent(side, side))) {
            suitBrush();
        }
    }

    private <T> void restore(Parameter<T> parameter, @Nullable String text) {
        read(parameter, text).ifPresent(value -> values = values.with(parameter, value));
    }

    private static <T> Optional<T> read(Parameter<T> parameter, @Nullable String text) {
        try {
            return Optional.ofNullable(text).map(known -> new Values(Map.of(parameter.id(), known)).get(parameter));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    public Tool tool() {
        return tool;
    }

    /** Chooses a tool. That also leaves any operation, unless that is being applied. */
    public void choose(Tool newTool) {
        tool = newTool;
        switchTo(false, null);
        choiceListeners.fire();
    }

    /** Adds a listener that hears when the user has chosen a tool or an operation. */
    public void addChoiceListener(Runnable listener) {
        choiceListeners.add(listener);
    }

    /** Takes up the tool that selects and drags the points of layers. */
    public void editLines() {
        switchTo(true, null);
        choiceListeners.fire();
    }

    /** Takes up the tool that draws a new layer, a point with each click. */
    public void draw(LayerKind kind) {
        switchTo(true, new Sketch(kind, TerrainSource.newId(kind)));
        choiceListeners.fire();
    }

    /** Returns whether the mouse edits or draws points, and does not brush. */
    public boolean isOnLines() {
        return onLines && operation == null;
    }

    public Optional<Sketch> sketch() {
        return Optional.ofNullable(sketch).filter(drawn -> isOnLines());
    }

    /** Returns a short text on what the mouse does now. */
    public String hint() {
        Sketch drawn = sketch;
        if (!isOnLines()) {
            return operation().map(Operation::description).orElse(tool.label() + ": " + Texts.keys(tool.description()));
        } else if (drawn == null) {
            return Texts.keys("Drag a point, or the selected line for a new point. "
                    + "Ctrl+click extends it, Shift+drag moves it whole.");
        } else if (drawn.kind.drawing() == Drawing.PLACE) {
            return "Click where it is to stand.";
        }
        return (drawn.kind == LayerKinds.LAKE
                        ? "Click once in a hollow, or round an outline."
                        : "Click along the ground.")
                + " Enter ends.";
    }

    /** Returns the fields that limit every brush and operation. */
    public Mask filter() {
        return filter;
    }

    public void setFilter(Mask newFilter) {
        filter = newFilter;
        changed.run();
    }

    private void switchTo(boolean lines, @Nullable Sketch drawn) {
        onLines = lines;
        sketch = drawn;
        operation = applying ? operation : null;
        changed.run();
    }

    /** Returns the operation that is being set up. The tool does nothing meanwhile. */
    public Optional<Operation> operation() {
        return Optional.ofNullable(operation);
    }

    /** Starts to set up an operation, unless another is being applied. */
    public void choose(Operation newOperation) {
        if (!applying && !newOperation.equals(operation)) {
            operation = newOperation;
            operationValues = newOperation.suggestedValues(terrain.get());
        }
        changed.run();
        choiceListeners.fire();
    }

    public boolean isCropping() {
        return operation == Operations.CROP;
    }

    public Values operationValues() {
        return operationValues;
    }

    public void setOperationValues(Values newValues) {
        operationValues = newValues;
        changed.run();
    }

    public boolean isApplying() {
        return applying;
    }

    /** While an operation is being applied, only {@link #leaveOperation} stops it, so a stray key loses no work. */
    public void setApplying(boolean isApplying) {
        applying = isApplying;
    }

    public void leaveOperation() {
        applying = false;
        switchTo(onLines, null);
    }

    public Values values() {
        return values.with(Brush.STRENGTH, strengths.getOrDefault(tool, tool.defaultStrength()));
    }

    public void setValues(Values newValues) {
        values = newValues;
        strengths.put(tool, newValues.get(Brush.STRENGTH));
        changed.run();
    }

    /** Takes over the settings and the template that a tool has picked from the ground. */
    public void adopt(Brush picked) {
        template = picked.template();
        setValues(picked.values());
    }

    /** Makes the brush wider or narrower by some steps. */
    void stepSize(int steps) {
        setValues(values().with(Brush.SIZE, stepped(2 * brush(SWT.NONE).radius(terrain.get()), steps)));
    }

    /** Returns a width after some presses of the keys that change it. */
    static double stepped(double width, int steps) {
        double next = width * Math.pow(1.2, steps);
        return Numbers.parse(Numbers.rounded(next, next < 10 ? 2 : 0));
    }

    public void stepStrength(int steps) {
        setValues(values().with(Brush.STRENGTH, Math.round(values().get(Brush.STRENGTH) * 10 + steps) / 10.0));
    }

    /** Returns the index of the selected template. */
    public int template() {
        return Math.min(template, terrain.get().templates().size() - 1);
    }

    public void selectTemplate(int index) {
        template = index;
        changed.run();
    }

    public void stepTemplate(int steps) {
        selectTemplate(
                Math.floorMod(template() + steps, terrain.get().templates().size()));
    }

    public String imagePath() {
        return imagePath;
    }

    /** Reads the image in the background, and keeps the old one if that fails. */
    public void setImagePath(String path) {
        Path terrainFile = file.get();
        Jobs.run(
                        "Reading the brush image",
                        progress -> path.isEmpty()
                                ? Optional.<HeightField>empty()
                                : Optional.of(readGreys(terrainFile.resolveSibling(path), progress)))
                .whenComplete((read, failure) -> {
                    if (failure != null) {
                        Errors.show("Cannot read the brush image", failure);
                    } else {
                        imagePath = path;
                        image = read.orElse(null);
                        changed.run();
                    }
                });
    }

    /** Reads a grey image or a height map of any format. */
    public static HeightField readGreys(Path image, Progress progress) throws InputException {
        return TerrainImport.guess(List.of(image), ReadOptions.DEFAULT, progress)
                .terrain()
                .heights();
    }

    /** Returns the brush under the given modifier keys: Shift smooths or picks, and Ctrl does the opposite. */
    public Brush brush(int modifiers) {
        boolean inverted = (modifiers & SWT.MOD1) != 0;
        Tool used = inverted ? Tools.opposite(tool) : tool;
        if ((modifiers & SWT.SHIFT) != 0 && (tool.paints() || tool.channel() == Channel.HEIGHTS)) {
            used = tool.paints() ? Tools.PICK : Tools.SMOOTH;
        }
        return new Brush(used, values(), template(), image, inverted);
    }
}
