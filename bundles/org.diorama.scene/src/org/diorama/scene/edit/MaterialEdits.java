package org.diorama.scene.edit;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.model.Presets;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Adds materials to a scene, and assigns them to nodes. */
public final class MaterialEdits {
    private MaterialEdits() {}

    /** Returns every kind of material that the model has. */
    public static List<EClass> kinds() {
        return SceneParts.concreteSubclasses(ScenePackage.Literals.SCENE_MATERIAL);
    }

    /** Adds a material with its kind's first preset, and assigns it to the selected nodes. */
    public static SceneMaterial add(Insertion insertion, EClass kind, String name) {
        SceneMaterial material = Scenes.named((SceneMaterial) EcoreUtil.create(kind), insertion.uniqueName(name));
        Presets.names(kind).stream().findFirst().ifPresent(preset -> Presets.apply(material, preset));
        insertion.scene().getMaterials().add(material);
        for (EObject selected : insertion.selection()) {
            if (selected instanceof Drawn node) {
                node.setMaterial(material);
            }
        }
        return material;
    }

    /** Assigns a new standard material to the nodes. */
    public static void assignNew(Scene scene, List<Drawn> nodes) {
        assign(scene, nodes, SceneFactory.eINSTANCE.createStandardMaterial(), "Material");
    }

    /** Assigns a copy of a material to the nodes, so that they share it with no other. */
    public static void assignCopy(Scene scene, List<Drawn> nodes, SceneMaterial original) {
        assign(scene, nodes, EcoreUtil.copy(original), original.getName());
    }

    private static void assign(Scene scene, List<Drawn> nodes, SceneMaterial material, String stem) {
        Set<String> taken =
                scene.getMaterials().stream().map(SceneMaterial::getName).collect(Collectors.toSet());
        scene.getMaterials().add(Scenes.named(material, SceneEdits.freeName(taken, stem, stem + " ")));
        nodes.forEach(node -> node.setMaterial(material));
    }
}
