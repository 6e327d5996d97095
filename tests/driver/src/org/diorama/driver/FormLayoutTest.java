package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;

class FormLayoutTest {
    @Test
    void fieldsStartAtOnePlaceWhateverTheirLabelsAndALongLabelWraps() {
        Bot.run(() -> {
            Shell shell = new Shell(Bot.display());
            try {
                ParameterForm form = new ParameterForm(shell);
                List<Rectangle> fields = new ArrayList<>();
                List<Integer> labelHeights = new ArrayList<>();
                for (String name : List.of("By", "Distance from the nearest road")) {
                    form.clear();
                    Control field = form.add(Field.of(Parameter.text("a", name, ""), () -> "", value -> {}));
                    form.getControl().setSize(260, form.fitTo(260));
                    fields.add(field.getBounds());
                    labelHeights.add(form.getControl().getChildren()[0].getSize().y);
                }
                assertEquals(fields.get(0).x, fields.get(1).x);
                assertTrue(labelHeights.get(1) >= 2 * labelHeights.get(0), labelHeights::toString);
            } finally {
                shell.dispose();
            }
        });
    }

    @Test
    void aNarrowFormPutsLabelsAboveTheirFields() {
        Bot.run(() -> {
            Shell shell = new Shell(Bot.display());
            try {
                ParameterForm form = new ParameterForm(shell);
                var offset = Parameter.vector("offset", "Offset from the start", Vec3.ZERO, -1, 1);
                Control field = form.add(Field.of(offset, () -> Vec3.ZERO, value -> {}));
                Control label = form.getControl().getChildren()[0];
                for (int width : new int[] {500, 200, 500}) {
                    form.getControl().setSize(width, form.fitTo(width));
                    Rectangle place = field.getBounds();
                    assertEquals(width == 200, place.x == label.getBounds().x);
                    assertTrue(place.width >= 180 && place.x + place.width <= width, place::toString);
                    assertTrue(place.y + place.height <= form.getControl().getSize().y, place::toString);
                }
            } finally {
                shell.dispose();
            }
        });
    }
}
