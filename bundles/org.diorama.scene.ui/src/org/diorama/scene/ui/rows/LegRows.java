package org.diorama.scene.ui.rows;

import java.util.List;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.formation.Legs;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Adds the picture of the selected legs' easing to Properties. */
public final class LegRows {
    private LegRows() {}

    public static void addAfter(EStructuralFeature feature, FormRows rows) {
        if (feature != ScenePackage.Literals.LEG__ENDS
                || rows.document().selected(Leg.class).stream().anyMatch(leg -> leg.getKind() == LegKind.LET_GO)) {
            return;
        }
        SceneHistory history = rows.document().history();
        List<Leg> legs = rows.document().selected(Leg.class);
        rows.add("curve", form -> {
            CurveBox curve = new CurveBox(
                    form.getControl(),
                    () -> Legs.easing(legs.get(0)),
                    (bezier, continuing) -> history.edit(
                            "Shape Curve", continuing, () -> legs.forEach(leg -> Legs.setBezier(leg, bezier))));
            form.addWide(curve, curve::redraw);
        });
    }
}
