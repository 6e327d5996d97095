package org.diorama.scene.material;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.Rgb;
import org.diorama.model.scene.AlphaMode;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.model.scene.TextureWrap;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandardPaintTest {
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
        for (EStructuralFeature feature : model.eClass().getEAllAttributes()) {
            if (KeyTracks.isKeyable(model, feature)) {
                Material before = material();
                Object value = model.eGet(feature) instanceof Rgb ? Rgb.of(0x123456) : (Object) 0.37;
                model.eSet(feature, value);
                assertNotEquals(before, material(), feature.getName());
                assertEquals(material(), before.with(feature.getName(), value), feature.getName());
            }
        }
        assertEquals(0.37, material().normalScale());
    }

    private Material material() {
        return new Looks(new HashMap<>(), problems)
                .painted(Look.of(null, model), folder)
                .parts()
                .get(0)
                .material();
    }
}
