package org.diorama.terrain.ui.panel;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.diorama.base.Printable;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.PointEdits;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.MapKind;
import org.diorama.terrain.source.PointParameters;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.LayerSelection;
import org.diorama.terrain.ui.state.MaskView;
import org.diorama.terrain.ui.state.Toolbox;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.form.Field;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;

/** The settings, the selected point and the mask of the selected layer. */
final class LayerSection extends Section {
    private static final Parameter<String> NAME = Parameter.text("name", "Name", "");

    private final LayerSelection selection;
    private final MaskRows mask;

    LayerSection(Composite parent, EditorState state) {
        super(parent, state);
        selection = state.selection();
        mask = new MaskRows(
                this,
                "Mask",
                MaskView.Subject.LAYER,
                () -> selection.layer().map(Layer::mask).orElse(Mask.NONE),
                (label, continuing, change) ->
                        selection.edit(label, continuing, layer -> layer.withMask(change.apply(layer.mask()))));
    }

    @Override
    Object layoutKey() {
        return List.of(
                selection
                        .layer()
                        .map(layer -> List.of(
                                layer.id(),
                                layer.kind().pointParameters(layer.points().size()),
                                layer.picture().isPresent())),
                selection.point() == LayerSelection.NO_POINT,
                note(),
                mask.layoutKey(),
                templateNames());
    }

    @Override
    Object valueKey() {
        return List.of(selection.layer(), selection.point(), state.maskView().subject());
    }

    @Override
    void build() {
        if (!note().isEmpty()) {
            addText(note());
        }
        selection.layer().ifPresent(this::build);
    }

    /** Returns what the layer has to say, or else what the mouse does. */
    private String note() {
        String own = state.document().state().composition().noteOf(selection.id());
        boolean hasPoints = selection
                .layer()
                .map(layer -> layer.kind().drawing() != Drawing.NONE)
                .orElse(true);
        if (!own.isEmpty() || state.toolbox().isOnLines() && hasPoints) {
            return own.isEmpty() ? state.toolbox().hint() : own;
        }
        return selection
                .layer()
                .map(layer -> layer.kind().description())
                .orElse("The layers apply from the bottom up. Brushes work on "
                        + "the selected one, or else on the topmost of their kind.");
    }

    private void build(Layer layer) {
        LayerKind kind = layer.kind();
        form.add(Field.of(
                NAME,
                () -> selection.layer().map(Layer::name).orElse(""),
                name -> selection.edit(
                        "Rename Layer", false, old -> name.isBlank() ? old : old.named(Printable.line(name.strip())))));
        buildPoints(kind.pointParameters(layer.points().size()));
        if (kind.drawing() != Drawing.NONE) {
            form.addSection(kind.label());
        }
        boolean fades =
                kind.channels().stream().anyMatch(channel -> channel != Channel.HOLES && channel != Channel.VOIDS);
        for (Parameter<?> parameter : Layer.parameters(kind)) {
            if (parameter != Layer.SHOWN && parameter != MapKind.SEE_THROUGH && (fades || parameter != Layer.OPACITY)) {
                addRow(
                        parameter,
                        () -> selection.layer().map(Layer::values).orElse(Values.DEFAULTS),
                        (change, continuing) -> selection.edit(
                                "Change " + parameter.label(),
                                continuing,
                                old -> old.withValues(change.apply(old.values()))));
            }
        }
        if (kind == LayerKinds.STAMP) {
            Composite buttons = addButtonRow();
            addButton(
                    buttons,
                    "Image\u2026",
                    "Choose a grey image or a height map. The terrain keeps a copy",
                    this::chooseImage);
            addButton(
                            buttons,
                            "Mountain",
                            "Go back to the generated mountain",
                            () -> selection.edit("Remove Image", false, old -> old.withPicture(Optional.empty())))
                    .setEnabled(layer.picture().isPresent());
        }
        if (!kind.channels().isEmpty()) {
            mask.build(field -> field != FieldKind.TEMPLATE || !layer.changes(Channel.HEIGHTS));
        }
    }

    /** Adds the rows of the selected point. Without one they set all. */
    private void buildPoints(List<Parameter<?>> own) {
        boolean isOne = selection.point() != LayerSelection.NO_POINT;
        List<Parameter<?>> parameters = new ArrayList<>(own);
        if (isOne) {
            parameters.addAll(List.of(GroundParameters.X, GroundParameters.Z));
        } else {
            parameters.remove(PointParameters.BRIDGE);
        }
        if (!parameters.isEmpty()) {
            form.addSection(isOne ? "Selected point" : "All points");
        }
        for (Parameter<?> parameter : parameters) {
            addPointRow(parameter);
        }
    }

    private <T> void addPointRow(Parameter<T> parameter) {
        Supplier<List<T>> values = () -> {
            List<SplinePoint> points = selection.layer().map(Layer::points).orElse(List.of());
            return (selection.point() == LayerSelection.NO_POINT ? points : List.of(points.get(selection.point())))
                    .stream()
                            .map(point -> PointParameters.of(point).get(parameter))
                            .toList();
        };
        form.add(new Field<>(
                parameter,
                () -> values.get().stream().findFirst().orElse(parameter.defaultValue()),
                (change, continuing) -> {
                    int index = selection.point();
                    selection.edit(
                            "Change " + parameter.label(),
                            continuing,
                            layer -> PointEdits.changed(layer, index, point -> {
                                Values old = PointParameters.of(point);
                                return PointParameters.fromValues(
                                        old.with(parameter, change.apply(old.get(parameter))));
                            }));
                },
                values));
    }

    private void chooseImage() {
        FileDialog dialog = new FileDialog(form.getControl().getShell(), SWT.OPEN);
        dialog.setText("Choose the Stamp's Image");
        dialog.setFilterPath(String.valueOf(state.file().getParent()));
        String chosen = dialog.open();
        String id = selection.id();
        if (chosen != null) {
            Jobs.run(
                            "Reading the stamp's image",
                            progress -> Resampling.asStamp(Toolbox.readGreys(Path.of(chosen), progress), progress))
                    .whenComplete((image, failure) -> {
                        if (failure != null) {
                            Errors.show("Cannot read the stamp's image", failure);
                        } else {
                            state.document()
                                    .apply(
                                            "Change Image",
                                            source -> source.withLayer(
                                                    id, layer -> layer.withPicture(Optional.of(image))));
                        }
                    });
        }
    }
}
