package org.diorama.scene.material;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.Rgb;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.AlphaMode;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.TextureWrap;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.SceneKeys;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandardMaterialTest {
    @TempDir
    Path folder;

    private final List<Problem> problems = new ArrayList<>();
    private final StandardMaterial model = SceneParts.addMaterial(SceneParts.newScene(), "Stone", Rgb.WHITE);

    @Test
    void aNormalImageGoesBeforeAHeightImageAndThatBeforeThePattern() throws IOException {
        model.setPattern(Pattern.NOISE);
        model.setDirectX(true);
        assertSame(
                GeneratedTexture.NOISE.normals(),
                material().maps().get(Slot.NORMAL).pixels());
        assertFalse(material().greenDown(), "our own maps point up");

        // Black and white, half a width deep: a slope of 1 down to the left.
        ImageFiles.writePng(new Pixels(2, 1, new byte[] {0, 0, 0, -1, -1, -1, -1, -1}), folder.resolve("a.png"));
        model.setHeightTexture("a.png");
        model.setHeightDepth(50);
        model.setWrap(TextureWrap.CLAMP);
        assertEquals(0xff2580da, material().maps().get(Slot.NORMAL).pixels().argb(0, 0));

        model.setNormalTexture("a.png");
        assertEquals(0xff000000, material().maps().get(Slot.NORMAL).pixels().argb(0, 0));
        assertTrue(material().greenDown());

        model.setNormalMap(false);
        assertEquals(Set.of(Slot.BASE), material().maps().keySet());
        assertEquals(List.of(), problems);
    }

    @Test
    void aMissingImageIsAProblemAndShowsAPlaceholder() {
        model.setTexture("gone.png");
        assertEquals(0xffff30c8, material().baseTexture().argb(0, 0));
        assertTrue(problems.get(0).isError() && problems.get(0).message().contains("gone.png"));
    }

    @Test
    void everyKeyedFeatureChangesACompiledMaterialAsAnEditWould() {
        model.setAlphaMode(AlphaMode.BLEND);
        Scene scene = Scenes.empty();
        MeshNode box = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Box");
        box.setMaterial(model);
        scene.getNodes().add(box);
        scene.getMaterials().add(model);
        for (EStructuralFeature feature : model.eClass().getEAllAttributes()) {
            if (Property.of(model, feature).isKeyable()) {
                Material before = material();
                Object value = model.eGet(feature) instanceof Rgb
                        ? Rgb.of(0x123456)
                        : Property.of(model, feature).parameter().type().constrain(0.37);
                KeyTracks.setKey(Property.of(model, feature), 0, value);
                SceneDescription keyed = SceneDescription.of(scene, folder.resolve("a.diorama"));
                model.eSet(feature, value);
                assertNotEquals(before, material(), feature.getName());
                assertEquals(
                        material(),
                        new SceneCompiler()
                                .compile(keyed, Map.of())
                                .runtime()
                                .at(0)
                                .objects()
                                .get(0)
                                .parts()
                                .get(0)
                                .material(),
                        feature.getName());
            }
        }
        assertEquals(0.37, material().get(MaterialFactor.NORMAL_SCALE));
    }

    private Material material() {
        CompileContext context = new CompileContext(folder.resolve("a.diorama"), Map.of());
        Material material = MaterialDescription.of(model, SceneKeys.of(model))
                .compile(context)
                .material();
        problems.addAll(context.problems());
        return material;
    }
}
