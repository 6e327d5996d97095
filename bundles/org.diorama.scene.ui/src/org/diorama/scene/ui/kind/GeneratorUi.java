package org.diorama.scene.ui.kind;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.Property;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InstanceAdditions;
import org.diorama.scene.formation.Formations;
import org.diorama.scene.formation.Generators;
import org.diorama.scene.formation.InfluenceReader;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.rows.FormRows;
import org.diorama.ui.form.Field;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.action.IMenuManager;

/** Properties shows a generator's kind and that kind's settings, and lets clicks leave places out. */
final class GeneratorUi extends NodeUi<Generator> {
    private static final Parameter<Boolean> PICKING = Parameter.toggle("picking", "By clicking", false)
            .describedAs("While this is on, a click on a place in the viewport leaves it out or brings it back.");

    GeneratorUi(Generator node) {
        super(node, "formation", AddSection.GENERATORS);
    }

    @Override
    public String icon() {
        return ElementIcons.ofKind(super.icon(), node.getKind());
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        fillKinds(menu, "", additions, InstanceAdditions::formation);
    }

    /** Offers each kind of generator. One that needs a file asks for it first. */
    static void fillKinds(
            IMenuManager menu,
            String prefix,
            Additions additions,
            BiFunction<Insertion, TransformGenerator, Generator> add) {
        for (TransformGenerator kind : Generators.all()) {
            String text = prefix + "&" + Menus.plain(kind.label());
            String icon = ElementIcons.ofKind("formation", kind.id());
            List<String> extensions = FormationEdits.fileKinds(kind);
            menu.add(
                    extensions.isEmpty()
                            ? additions.entry(text, icon, insertion -> add.apply(insertion, kind))
                            : additions.fileEntry(
                                    text + "…",
                                    icon,
                                    extensions,
                                    file -> additions.add(
                                            kind.label(),
                                            insertion -> FormationEdits.setFile(
                                                    insertion, add.apply(insertion, kind), file))));
        }
    }

    @Override
    public void drawWires(Wires wires, boolean selected) {
        InfluenceReader.railOf(node).ifPresent(wires::rail);
    }

    @Override
    public void addRowsBefore(EStructuralFeature feature, FormRows rows) {
        if (feature == ScenePackage.Literals.GENERATOR__SURFACE) {
            addKind(rows.document().selected(Generator.class), rows);
        }
    }

    @Override
    public void addRowsAfter(EStructuralFeature feature, FormRows rows) {
        if (feature == ScenePackage.Literals.GENERATOR__INK) {
            addSettings(rows.document().selected(Generator.class), rows);
        } else if (feature == ScenePackage.Literals.GENERATOR__MASK) {
            addLeavingOut(rows.document().selected(Generator.class), rows);
        }
    }

    private static void addKind(List<Generator> generators, FormRows rows) {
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
                (generator, kind) -> FormationEdits.setKind(rows.document().scene(), generator, kind));
    }

    private static void addSettings(List<Generator> generators, FormRows rows) {
        String kind = generators.get(0).getKind();
        if (generators.stream().allMatch(generator -> generator.getKind().equals(kind))) {
            Generators.find(kind)
                    .ifPresent(found -> found.parameters().forEach(each -> addSetting(each, generators, rows)));
        }
    }

    private static <T> void addSetting(Parameter<T> parameter, List<Generator> generators, FormRows rows) {
        rows.add(generators.stream()
                .map(generator -> Property.of(generator, parameter))
                .toList());
    }

    private static void addLeavingOut(List<Generator> generators, FormRows rows) {
        SceneDocument document = rows.document();
        rows.add(PICKING, form -> form.add(Field.of(PICKING, document::isPickingPlaces, document::setPickingPlaces)));
        int clicked = generators.stream()
                .mapToInt(generator -> Formations.leftOut(generator).size())
                .sum();
        if (clicked > 0) {
            String text = "Bring back " + Numbers.count(clicked);
            rows.addButton(text, text, "Bring Back Places", () -> generators.forEach(each -> each.setLeftOut("")));
        }
    }
}
