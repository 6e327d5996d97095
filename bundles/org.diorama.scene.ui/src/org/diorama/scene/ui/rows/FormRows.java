package org.diorama.scene.ui.rows;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.Property;
import org.diorama.scene.edit.PieceEdits;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.ui.document.Remembered;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;

/** Collects the rows of a form, in sections that can be folded. */
public final class FormRows {
    /** The titles of the sections that have started out open, in any scene. */
    private static final Set<String> SEEN_OPEN = new HashSet<>();

    private final SceneDocument document;
    private final Runnable rebuild;
    private final List<Consumer<ParameterForm>> rows = new ArrayList<>();
    private final List<Object> shape = new ArrayList<>();
    private String section = "";
    private boolean folded;
    private boolean showsTracks;

    public FormRows(SceneDocument document, Runnable rebuild) {
        this.document = document;
        this.rebuild = rebuild;
    }

    public SceneDocument document() {
        return document;
    }

    public List<Object> shape() {
        return shape;
    }

    public void addTo(ParameterForm form) {
        rows.forEach(row -> row.accept(form));
    }

    /** Starts a section. An empty title goes on with the current one. */
    public void startSection(String title) {
        startSection(title, false);
    }

    /** @param startsFolded applies until the user folds or unfolds a section of this title */
    public void startSection(String title, boolean startsFolded) {
        if (!title.isEmpty() && !title.equals(section)) {
            if (!startsFolded) {
                // It must not fold away under the mouse when its last value is dragged back to its default.
                SEEN_OPEN.add(title);
            }
            boolean isFolded = Remembered.isFolded(title).orElse(!SEEN_OPEN.contains(title));
            section = title;
            folded = isFolded;
            shape.add(title + isFolded);
            rows.add(form -> form.addFoldingSection(title, isFolded, () -> {
                Remembered.setFolded(title, !isFolded);
                rebuild.run();
            }));
        }
    }

    /** Whether any of the values that the rows show depends on the playhead. */
    public boolean showsTracks() {
        return showsTracks;
    }

    /** Adds a row that shows the same property of some objects as it is at the playhead, with a button for its keys. */
    public void addKeyable(List<Property<Object>> properties) {
        Parameter<Object> parameter = OverrideRows.marked(properties.get(0).parameter(), document, properties.get(0));
        boolean keyable = properties.stream()
                .allMatch(each -> each.isKeyable() && !document.entered().holds(each.owner()));
        Field<Object> field = field(
                parameter, properties, property -> ConstraintRows.shown(property, document), (property, value) -> {
                    if (!ConstraintRows.tie(property, value, document)) {
                        PieceEdits.set(property, value, document.compiled().runtime());
                    }
                });
        showsTracks |= keyable && KeyTracks.hasTrack(properties.get(0));
        add(
                List.of(parameter, keyable),
                form -> form.add(field, keyable ? new PropertyKeys(document, properties, parameter.label()) : null));
    }

    /**
     * Adds a row, unless its section is folded.
     *
     * @param identity equal for two rows that can stand in for each other
     */
    public void add(Object identity, Consumer<ParameterForm> row) {
        if (!folded) {
            shape.add(identity);
            rows.add(row);
        }
    }

    public <O, T> void add(Parameter<T> parameter, List<O> objects, Function<O, T> getter, BiConsumer<O, T> setter) {
        add(parameter, form -> form.add(field(parameter, objects, getter, setter)));
    }

    /** Adds a row that edits the same property of each of some objects. */
    public <T> void add(List<Property<T>> properties) {
        add(properties.get(0).parameter(), properties, Property::get, Property::set);
    }

    /** Returns a button that runs an edit as one undo step with the given label. */
    public Map.Entry<String, Runnable> button(String text, String label, Runnable edit) {
        return Map.entry(text, () -> document.edit(label, edit));
    }

    /** Adds a row with one {@link #button}. */
    public void addButton(Object identity, String text, String label, Runnable edit) {
        add(identity, form -> form.addButtons(List.of(button(text, label, edit))));
    }

    /** Returns a field that shows the first object's value, and sets every object's. */
    public <O, T> Field<T> field(
            Parameter<T> parameter, List<O> objects, Function<O, T> getter, BiConsumer<O, T> setter) {
        Field.Editor<T> editAll = (change, continuing) -> document.history()
                .edit(
                        "Set " + parameter.label().replace(OverrideRows.MARK, ""),
                        continuing,
                        () -> objects.forEach(object -> setter.accept(object, change.apply(getter.apply(object)))));
        return new Field<>(
                parameter,
                () -> getter.apply(objects.get(0)),
                editAll,
                () -> objects.stream().skip(1).map(getter).toList());
    }
}
