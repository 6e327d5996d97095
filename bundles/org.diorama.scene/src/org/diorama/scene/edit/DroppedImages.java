package org.diorama.scene.edit;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.diorama.base.Rgb;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.InteriorMaterial;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.StandardMaterial;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.jdt.annotation.Nullable;

/** Puts an image that is dropped on an object into the right map of the object's material. */
public final class DroppedImages {
    private static final ScenePackage MODEL = ScenePackage.eINSTANCE;

    private DroppedImages() {}

    /**
     * Puts the image into the node's material, in the map that the file's name suggests. A material that others share
     * is copied first. With no node, it only makes a material.
     */
    public static SceneMaterial apply(Scene scene, @Nullable Drawn node, String stem, String storedPath) {
        SceneMaterial material = node == null ? null : node.getMaterial();
        if (material == null) {
            material = SceneParts.addMaterial(scene, SceneEdits.uniqueName(scene, stem), Rgb.WHITE);
        } else if (users(scene, material) > 1) {
            material = (SceneMaterial)
                    SceneEdits.duplicate(scene, List.of(material)).get(0);
        }
        List<String> words = List.of(stem.replaceAll("([a-z])([A-Z])", "$1 $2")
                .toLowerCase(Locale.ROOT)
                .split("[^a-z]+"));
        if (material instanceof InteriorMaterial interior) {
            putInInterior(interior, words, storedPath);
        } else if (material instanceof ActorMaterial actor) {
            putInActor(actor, words, storedPath);
        } else {
            putInStandard((StandardMaterial) material, words, storedPath);
        }
        if (node != null) {
            node.setMaterial(material);
        }
        return material;
    }

    private static void putInInterior(InteriorMaterial material, List<String> words, String storedPath) {
        EAttribute map = mapFor(words, MODEL.getInteriorMaterial_WallImage(), word -> switch (word) {
            case "ceiling" -> MODEL.getInteriorMaterial_CeilingImage();
            case "floor" -> MODEL.getInteriorMaterial_FloorImage();
            case "back" -> MODEL.getInteriorMaterial_BackImage();
            case "side", "sides" -> MODEL.getInteriorMaterial_SideImage();
            case "furniture" -> MODEL.getInteriorMaterial_FurnitureImage();
            case "cubemap" -> MODEL.getInteriorMaterial_ReflectionImage();
            case "n", "nor", "norm", "normal", "normals", "nrm" -> MODEL.getInteriorMaterial_WallNormalImage();
            case "emission", "emissive" -> MODEL.getInteriorMaterial_WallEmissiveImage();
            case "spec", "specular" -> MODEL.getInteriorMaterial_SpecularImage();
            default -> null;
        });
        material.eSet(map, storedPath);
        if (map == MODEL.getInteriorMaterial_BackImage()) {
            material.setBackAtlas(words.contains("atlas"));
        } else if (map == MODEL.getInteriorMaterial_SideImage()) {
            material.setSideAtlas(words.contains("atlas"));
        }
    }

    private static void putInActor(ActorMaterial material, List<String> words, String storedPath) {
        EAttribute map = mapFor(words, MODEL.getActorMaterial_DiffuseImage(), word -> switch (word) {
            case "mask" -> MODEL.getActorMaterial_MaskImage();
            case "cavity" -> MODEL.getActorMaterial_CavityImage();
            case "accessibility", "ao", "occlusion" -> MODEL.getActorMaterial_AccessibilityImage();
            case "field", "logo" -> MODEL.getActorMaterial_LogoImage();
            default -> null;
        });
        material.eSet(map, storedPath);
        if (map == MODEL.getActorMaterial_LogoImage()) {
            material.setLogo(true);
        }
    }

    private static void putInStandard(StandardMaterial material, List<String> words, String storedPath) {
        EAttribute map = mapFor(
                words.subList(words.size() > 1 ? 1 : 0, words.size()),
                MODEL.getStandardMaterial_Texture(),
                DroppedImages::standardMap);
        material.eSet(map, storedPath);
        if (map == MODEL.getStandardMaterial_Texture()) {
            material.setColour(Rgb.WHITE);
        } else if (map == MODEL.getStandardMaterial_NormalTexture()) {
            material.setNormalMap(true);
            material.setDirectX(words.contains("dx") || words.contains("directx"));
        } else if (map == MODEL.getStandardMaterial_EmissiveTexture()) {
            material.setEmissive(Rgb.WHITE);
        } else if (map == MODEL.getStandardMaterial_MetallicRoughnessTexture()) {
            material.setRoughness(1);
            material.setMetallic(
                    words.contains("rough") || words.contains("roughness") && !words.contains("metallic") ? 0 : 1);
        }
    }

    /**
     * Returns the map that the words of a file's name suggest. The last word that names a map decides, since the first
     * ones describe the subject, as in rough_wall_diff.
     */
    private static EAttribute mapFor(
            List<String> words, EAttribute usual, Function<String, @Nullable EAttribute> named) {
        EAttribute map = usual;
        for (String word : words) {
            EAttribute meant = named.apply(word);
            map = meant == null ? map : meant;
        }
        return map;
    }

    private static @Nullable EAttribute standardMap(String word) {
        return switch (word) {
            case "albedo", "color", "colour", "diff", "diffuse" -> MODEL.getStandardMaterial_Texture();
            case "n", "nor", "norm", "normal", "normals", "nrm" -> MODEL.getStandardMaterial_NormalTexture();
            case "bump", "disp", "displacement", "height" -> MODEL.getStandardMaterial_HeightTexture();
            case "emission", "emissive" -> MODEL.getStandardMaterial_EmissiveTexture();
            case "ao", "occlusion" -> MODEL.getStandardMaterial_OcclusionTexture();
            case "arm", "orm", "rough", "roughness" -> MODEL.getStandardMaterial_MetallicRoughnessTexture();
            default -> null;
        };
    }

    private static long users(Scene scene, SceneMaterial material) {
        return Scenes.all(scene, Drawn.class).stream()
                .filter(node -> node.getMaterial() == material)
                .count();
    }
}
