package org.diorama.scene.ui.kind;

import java.util.ArrayList;
import java.util.List;
import org.diorama.animation.effector.EffectorKind;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.edit.InfluenceAdditions;
import org.diorama.scene.plugin.Effectors;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.rows.FormRows;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;

/** Properties shows an effector's kind, and that kind's settings with their keys. */
final class EffectorUi extends InfluenceUi<Effector> {
    EffectorUi(Effector node) {
        super(node, "effector", AddSection.EFFECTORS);
    }

    @Override
    public String icon() {
        return ElementIcons.ofKind(super.icon(), node.getKind());
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        SceneDocument document = additions.document();
        for (EffectorKind kind : Effectors.all()) {
            menu.add(additions.entry(
                    "&" + Menus.plain(kind.label()),
                    ElementIcons.ofKind(super.icon(), kind.id()),
                    insertion -> InfluenceAdditions.effector(
                            insertion,
                            kind,
                            document.atPlayhead(),
                            document.playback().time())));
        }
        menu.add(new Separator());
        menu.add(additions.entry(
                "Pulse to the &Bass",
                "soundclip",
                insertion -> InfluenceAdditions.pulse(
                        insertion, document.atPlayhead(), document.playback().time())));
        menu.add(additions.entry(
                "E&qualiser",
                "soundclip",
                insertion -> InfluenceAdditions.equaliser(
                        insertion, document.atPlayhead(), document.playback().time())));
    }

    @Override
    public void addRowsBefore(EStructuralFeature feature, FormRows rows) {
        if (feature != ScenePackage.Literals.EFFECTOR__ACTS_ON) {
            return;
        }
        List<Effector> effectors = rows.document().selected(Effector.class);
        String own = node.getKind();
        List<ParameterType.Option<String>> kinds = new ArrayList<>();
        Effectors.all().forEach(kind -> kinds.add(new ParameterType.Option<>(kind.id(), kind.label(), kind.id())));
        if (Effectors.find(own).isEmpty()) {
            kinds.add(new ParameterType.Option<>(own, own + " (not installed)", own));
        }
        rows.startSection(Features.section(feature));
        rows.add(
                new Parameter<>("kind", "Kind", "", "", new ParameterType.Choice<>(kinds), own),
                effectors,
                Effector::getKind,
                Effector::setKind);
        if (effectors.stream().allMatch(effector -> effector.getKind().equals(own))) {
            Effectors.settingsOf(node)
                    .forEach(setting -> rows.addKeyable(effectors.stream()
                            .map(effector -> Property.of(effector, setting.parameter()))
                            .toList()));
        }
    }
}
