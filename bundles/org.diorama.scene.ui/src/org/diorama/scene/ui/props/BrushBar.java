package org.diorama.scene.ui.props;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.scene.props.PropStroke;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** The controls of the plants brush, which show under the viewport while it is in hand. */
public final class BrushBar {
    private static final Parameter<PropBrush.Mode> MODE = Parameter.choice("mode", "Brush", PropBrush.Mode.PAINT);
    private static final Parameter<Double> RADIUS = Parameter.number(
                    "radius", "Radius", 20, PropBrush.SMALLEST, PropStroke.LARGEST)
            .in("m");
    private static final Parameter<Double> STRENGTH = Parameter.number("strength", "Strength", 100, 1, 100)
            .in("%")
            .describedAs("The share of the places under the brush that one stroke plants or erases.");

    private final PropBrush brush;
    private final Composite bar;
    private final List<ParameterForm> forms = new ArrayList<>();

    /** Adds the bar to a parent that has a grid layout. */
    public BrushBar(Composite parent, PropBrush brush) {
        this.brush = brush;
        bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(0, 0).applyTo(bar);
        GridDataFactory.fillDefaults().exclude(true).applyTo(bar);
        bar.setVisible(false);
        add(Field.of(MODE, brush::mode, brush::setMode), 210);
        add(Field.of(RADIUS, brush::radius, brush::setRadius), 160);
        add(Field.of(STRENGTH, () -> 100 * brush.strength(), percent -> brush.setStrength(percent / 100)), 170);
    }

    public void refresh() {
        forms.forEach(ParameterForm::refresh);
        GridData place = (GridData) bar.getLayoutData();
        if (place.exclude == brush.isActive()) {
            place.exclude = !brush.isActive();
            bar.setVisible(brush.isActive());
            bar.getParent().layout(true, true);
        }
    }

    private void add(Field<?> field, int width) {
        ParameterForm form = new ParameterForm(bar);
        form.add(field);
        ((GridLayout) form.getControl().getLayout()).marginHeight = 2;
        GridDataFactory.fillDefaults().hint(width, SWT.DEFAULT).applyTo(form.getControl());
        forms.add(form);
    }
}
