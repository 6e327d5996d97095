package org.diorama.driver;

import static org.diorama.driver.Bot.await;
import static org.diorama.driver.Bot.ui;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IProject;
import org.eclipse.e4.ui.css.swt.theme.ITheme;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

/** Judges the screen itself: no part stays light, and every label stands out from what is behind it. */
class DarkThemeTest {
    private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";
    /** WCAG 2's least ratio for large text and for controls. */
    private static final double LEAST_CONTRAST = 3;

    @Test
    void bothEditorsAreReadable() throws Exception {
        IProject project = Bot.freshProject("Dark");
        JourneyScene.write(project.getFile("a.diorama").getLocation().toPath());
        TerrainFile.write(
                project.getFile("a.terrain").getLocation().toPath(),
                Terrain.of(HeightField.flat(33, 33, new GridScale(1, 1, 1), 0)),
                Progress.NONE);
        IThemeEngine themes = ui(() -> PlatformUI.getWorkbench().getService(IThemeEngine.class));
        ITheme before = ui(themes::getActiveTheme);
        Bot.run(() -> themes.setTheme(DARK, false));
        try {
            Bot.open(project.getFile("a.diorama"));
            SceneDocument document = Bot.adapter(SceneDocument.class);
            await("the scene", () -> document.compiled().animators().size() == 2);
            Bot.run(() -> document.select(List.of(document.scene().getNodes().get(1))));
            assertReadable("scene", Bot.field("tracks"), ui(Bot.row("Camera")::getParent));
            Bot.open(project.getFile("a.terrain"));
            assertReadable("terrain");
        } finally {
            Bot.closeEditors();
            Bot.run(() -> themes.setTheme(before, false));
        }
    }

    private static void assertReadable(String name, Control... painted) {
        Pixels screen = Bot.settledScreen(Bot.adapter(Viewport.class));
        Bot.saveScreen("dark " + name);
        List<Control> controls = new ArrayList<>(List.of(painted));
        Bot.run(() -> addTexts(Bot.window().getShell(), controls));
        assertTrue(controls.size() > 5);
        for (Control control : controls) {
            Rectangle area = ui(() -> Bot.display().map(control.getParent(), null, control.getBounds()));
            double[] lights = IntStream.range(0, area.width * area.height)
                    .mapToDouble(i -> luminance(screen.argb(area.x + i % area.width, area.y + i / area.width)))
                    .sorted()
                    .toArray();
            double background = lights[lights.length / 2];
            String what = ui(control::toString) + " in the " + name + " editor";
            assertTrue(background < 0.2, what + " is light");
            // Only a field may be blank.
            boolean isBlank = control instanceof Canvas && lights[lights.length - 1] == background;
            assertTrue(
                    isBlank || (lights[lights.length - 1] + 0.05) / (background + 0.05) > LEAST_CONTRAST,
                    what + " is faint");
        }
    }

    private static void addTexts(Control control, List<Control> found) {
        Rectangle area = Bot.display().map(control.getParent(), null, control.getBounds());
        for (Composite parent = control.getParent(); parent != null; parent = parent.getParent()) {
            if (!Bot.display()
                    .map(parent, null, parent.getClientArea())
                    .intersection(area)
                    .equals(area)) {
                area.width = 0;
            }
        }
        boolean hasText = control instanceof Label label && !label.getText().isBlank()
                || control instanceof Button button && !button.getText().isBlank()
                || control.getData("label") != null && !(control instanceof Label) && area.width > 2 * area.height;
        if (control.isVisible() && control.isEnabled() && !area.isEmpty() && hasText) {
            found.add(control);
        } else if (control instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(child -> addTexts(child, found));
        }
    }

    private static double luminance(int argb) {
        Vec3 light = Rgb.of(argb).linear();
        return 0.2126 * light.x() + 0.7152 * light.y() + 0.0722 * light.z();
    }
}
