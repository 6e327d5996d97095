package org.diorama.scene.ui.kind;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.PieceSource;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.InstanceAdditions;
import org.diorama.scene.edit.PieceEdits;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.rows.FormRows;
import org.diorama.scene.ui.rows.MixRows;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;

/** An animator lists its legs in the Outline, and shows its clip and the size of its bake in Properties. */
final class AnimatorUi extends DrawnUi<Animator> {
    AnimatorUi(Animator node) {
        super(node, "animator", AddSection.ANIMATORS);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        menu.add(additions.entry("&Animator", icon(), InstanceAdditions::animator));
        menu.add(additions.fileEntry(
                "Animator of a Mesh File…",
                icon(),
                MeshFiles.EXTENSIONS,
                file -> additions.add("Animator", insertion -> InstanceAdditions.animatorOfFile(insertion, file))));
        SceneDocument document = additions.document();
        document.selection().stream()
                .findFirst()
                .flatMap(SceneEdits::animatorOf)
                .ifPresent(animator -> {
                    fillLegMenu(Menus.submenu(menu, "&Leg", "leg"), additions, animator);
                    if (animator.getPieces() == PieceSource.COPIES) {
                        fillMixMenu(Menus.submenu(menu, "Mesh to the Mi&x", "mesh"), additions, animator);
                    }
                });
    }

    private static void fillLegMenu(IMenuManager menu, Additions additions, Animator animator) {
        GeneratorUi.fillKinds(
                menu,
                "To ",
                additions,
                (insertion, kind) -> FormationEdits.extend(
                        insertion.scene(), additions.document().compiled().runtime(), animator, kind));
        menu.add(new Separator());
        menu.add(additions.entry("&Keep Places", "leg", insertion -> PieceEdits.keepPlaces(animator)));
        menu.add(additions.entry("Fa&ll", "fall", insertion -> PieceEdits.letGo(insertion.scene(), animator)));
    }

    private static void fillMixMenu(IMenuManager menu, Additions additions, Animator animator) {
        Consumer<Function<Insertion, MeshSource>> add = mesh -> additions
                .document()
                .edit(
                        "Add Mesh to the Mix",
                        () -> PieceEdits.mixIn(
                                animator,
                                mesh.apply(additions.insertion()),
                                additions.document().compiled().runtime()));
        for (ShapeKind shape : List.of(ShapeKind.BOX, ShapeKind.SPHERE, ShapeKind.CYLINDER)) {
            String name = Features.capitalised(shape.getLiteral());
            menu.add(Menus.action(
                    "New &" + name,
                    shape.getLiteral(),
                    () -> add.accept(insertion -> SceneParts.addShape(
                            insertion.scene(), SceneEdits.uniqueName(insertion.scene(), name), shape, Vec3.ONE))));
        }
        PropUi.fillMeshes(menu, additions, add);
    }

    /** An animator is wide and its instances are small, so it has to fill much of the view. */
    @Override
    public Framing framingWhenAdded() {
        return new Framing(0.3, 0);
    }

    @Override
    public List<? extends EObject> outlineParts() {
        return node.getLegs();
    }

    @Override
    public OptionalLong instanceCount(CompiledScene compiled) {
        return compiled.animator(node.getId())
                .map(animator -> OptionalLong.of(animator.live().count()))
                .orElse(OptionalLong.empty());
    }

    @Override
    public Map<String, EObject> usedObjects(Scene scene) {
        Map<String, EObject> used = new LinkedHashMap<>();
        Scenes.clipOf(scene, node).ifPresent(clip -> used.put("Clip", clip));
        used.putAll(super.usedObjects(scene));
        return used;
    }

    @Override
    public void addRowsAfter(EStructuralFeature feature, FormRows rows) {
        super.addRowsAfter(feature, rows);
        SceneDocument document = rows.document();
        if (feature == ScenePackage.Literals.ANIMATOR__FIT
                && document.selection().size() == 1) {
            MixRows.addOwnSize(rows, node);
        } else if (feature == ScenePackage.Literals.ANIMATOR__SEED
                && document.selection().size() == 1) {
            MixRows.addMeshes(rows, node);
        }
        if (feature == ScenePackage.Literals.ANIMATOR__SAMPLE_RATE
                && document.selection().size() == 1) {
            rows.add("size", form -> form.addFact("Size", () -> bakeSize(document.compiled())));
        }
    }

    private String bakeSize(CompiledScene compiled) {
        return compiled.animator(node.getId())
                .map(animator -> animator.falls().isEmpty()
                        ? "No fall to bake"
                        : Numbers.bytes(animator.bakeBytes()) + " for "
                                + Numbers.count(animator.live().count()))
                .orElse("");
    }
}
