package org.diorama.scene.ui.rows;

import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.LegKind;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.scene.formation.Legs;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Adds the picture of the selected legs' easing, and how a fall ends, to Properties. */
public final class LegRows {
    private LegRows() {}

    public static void addAfter(EStructuralFeature feature, FormRows rows) {
        List<Leg> legs = rows.document().selected(Leg.class);
        if (feature == ScenePackage.Literals.LEG__DURATION
                && legs.size() == 1
                && legs.get(0).getKind() == LegKind.LET_GO) {
            rows.add(
                    "ending",
                    form -> form.addFact(
                            "At its end",
                            () -> ending(legs.get(0), rows.document().compiled())));
        }
        if (feature != ScenePackage.Literals.LEG__ENDS
                || legs.stream().anyMatch(leg -> leg.getKind() == LegKind.LET_GO)) {
            return;
        }
        SceneHistory history = rows.document().history();
        rows.add("curve", form -> {
            CurveBox curve = new CurveBox(
                    form.getControl(),
                    () -> Legs.easing(legs.get(0)),
                    (bezier, continuing) -> history.edit(
                            "Shape Curve", continuing, () -> legs.forEach(leg -> Legs.setBezier(leg, bezier))));
            form.addWide(curve, curve::redraw);
        });
    }

    private static String ending(Leg leg, CompiledScene compiled) {
        return SceneEdits.animatorOf(leg)
                .flatMap(animator -> compiled.animator(animator.getId()).stream()
                        .flatMap(built -> built.falls().stream())
                        .filter(fall -> fall.isComplete()
                                && fall.script().release().leg()
                                        == animator.getLegs().indexOf(leg))
                        .findFirst())
                .map(fall -> fall.held() > 0
                        ? Numbers.count(fall.held()) + " not let go"
                        : fall.moving() > 0 ? Numbers.count(fall.moving()) + " still move" : "All at rest")
                .orElse("");
    }
}
