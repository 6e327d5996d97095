package org.diorama.scene.ui.properties;

import java.util.ArrayList;
import java.util.List;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.formation.Formations;
import org.diorama.scene.formation.Generators;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.form.Field;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** The rows of generators, legs and animators that are not features of the model. */
final class AnimationRows {
    private static final Parameter<Boolean> PICKING = Parameter.toggle("picking", "By clicking", false)
            .describedAs("While this is on, a click on a place in the viewport leaves it out or brings it back.");

    private AnimationRows() {}

    static void addBefore(EStructuralFeature feature, List<EObject> objects, Rows rows) {
        if (feature == ScenePackage.Literals.GENERATOR__SURFACE) {
            addKind(objects.stream().map(Generator.class::cast).toList(), rows);
        }
    }

    static void addAfter(EStructuralFeature feature, List<EObject> objects, Rows rows) {
        SceneDocument document = rows.document();
        if (feature == ScenePackage.Literals.GENERATOR__SURFACE) {
            addSettings(objects.stream().map(Generator.class::cast).toList(), rows);
        } else if (feature == ScenePackage.Literals.GENERATOR__MASK) {
            addLeavingOut(objects.stream().map(Generator.class::cast).toList(), rows);
        } else if (feature == ScenePackage.Literals.LEG__ENDS) {
            List<Leg> legs = objects.stream().map(Leg.class::cast).toList();
            rows.add("curve", form -> {
                CurveBox curve = new CurveBox(
                        form.getControl(),
                        () -> Legs.easing(legs.get(0)),
                        (bezier, continuing) -> document.history()
                                .edit(
                                        "Shape Curve",
                                        continuing,
                                        () -> legs.forEach(leg -> Legs.setBezier(leg, bezier))));
                form.addWide(curve, curve::redraw);
            });
        } else if (feature == ScenePackage.Literals.ANIMATOR__SAMPLE_RATE && objects.size() == 1) {
            rows.add("size", form -> form.addFact("Size", () -> bakeSize(document, (Animator) objects.get(0))));
        }
    }

    private static void addKind(List<Generator> generators, Rows rows) {
        String own = generators.get(0).getKind();
        List<ParameterType.Option<String>> kinds = new ArrayList<>();
        Generators.all().forEach(kind -> kinds.add(new ParameterType.Option<>(kind.id(), kind.label(), kind.id())));
        if (Generators.find(own).isEmpty()) {
            kinds.add(new ParameterType.Option<>(own, own + " (not installed)", own));
        }
        rows.startSection("Places");
        rows.add(
                new Parameter<>("kind", "Kind", "", "", new ParameterType.Choice<>(kinds), GridGenerator.ID),
                generators,
                Generator::getKind,
                (generator, kind) -> Formations.setKind(rows.document().scene(), generator, kind));
    }

    private static void addSettings(List<Generator> generators, Rows rows) {
        String kind = generators.get(0).getKind();
        if (generators.stream().allMatch(generator -> generator.getKind().equals(kind))) {
            Generators.find(kind)
                    .ifPresent(
                            found -> found.parameters().forEach(parameter -> addSetting(parameter, generators, rows)));
        }
    }

    private static <T> void addSetting(Parameter<T> parameter, List<Generator> generators, Rows rows) {
        rows.add(
                parameter,
                generators,
                generator -> setting(generator, parameter),
                (generator, value) -> Scenes.putSetting(
                        generator, parameter.id(), parameter.type().format(value)));
    }

    private static <T> T setting(Generator generator, Parameter<T> parameter) {
        try {
            return Scenes.settings(generator).get(parameter);
        } catch (IllegalArgumentException reportedAsAProblem) {
            return parameter.defaultValue();
        }
    }

    private static void addLeavingOut(List<Generator> generators, Rows rows) {
        SceneDocument document = rows.document();
        rows.add(PICKING, form -> form.add(Field.of(PICKING, document::isPickingPlaces, document::setPickingPlaces)));
        int clicked = generators.stream()
                .mapToInt(generator -> Formations.leftOut(generator).size())
                .sum();
        if (clicked > 0) {
            String text = "Bring back " + Numbers.count(clicked);
            rows.add(
                    text,
                    form -> form.addButton(
                            text,
                            () -> document.history()
                                    .edit(
                                            "Bring Back Places",
                                            () -> generators.forEach(generator -> generator.setLeftOut("")))));
        }
    }

    private static String bakeSize(SceneDocument document, Animator animator) {
        return document.compiled()
                .animator(animator.getId())
                .map(compiled -> Numbers.bytes(compiled.bakeBytes()) + " for "
                        + Numbers.count(compiled.live().count()))
                .orElse("");
    }
}
