package org.diorama.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.diorama.model.scene.ScenePackage;
import org.diorama.testing.TestData;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.junit.jupiter.api.Test;

/** Scenes store the model's names and leave its defaults out, so the model may gain some but never change one. */
class StoredNamesTest {
    @Test
    void everyClassFeatureDefaultAndChoiceOfVersion1Remains() throws IOException {
        List<String> lost = new ArrayList<>(
                Files.readAllLines(TestData.checkout().resolve("tests/model/fixtures/version-1-model.txt")));
        lost.removeAll(describeModel());
        assertEquals(List.of(), lost);
    }

    static List<String> describeModel() {
        List<String> lines = new ArrayList<>();
        for (EClass type : Scenes.all(ScenePackage.eINSTANCE, EClass.class)) {
            type.getESuperTypes().forEach(parent -> lines.add(type.getName() + " is " + parent.getName()));
            type.getEStructuralFeatures().forEach(feature -> lines.add(type.getName() + "." + describe(feature)));
        }
        for (EEnumLiteral choice : Scenes.all(ScenePackage.eINSTANCE, EEnumLiteral.class)) {
            lines.add(choice.getEEnum().getName() + " has " + choice.getLiteral());
        }
        return lines;
    }

    private static String describe(EStructuralFeature feature) {
        return feature.getName() + ": " + feature.getEType().getName() + (feature.isMany() ? "[]" : "")
                + (feature instanceof EAttribute ? " = '" + feature.getDefaultValue() + "'" : "");
    }
}
