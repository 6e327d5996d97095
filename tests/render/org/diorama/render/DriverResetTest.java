package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.View;
import org.diorama.render.internal.gl.Device;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.egl.EGL10;

/** No software renderer can be reset. Taking its context away has the same effect: every later call does nothing. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It takes the context away through EGL")
class DriverResetTest {
    private final SceneGraph scene =
            SceneGraph.of(Terrains.placed(Terrains.plain(Terrains.field(40, 40, (x, y) -> x * y % 5))));
    private final View view = View.of(scene, Viewpoint.framing(scene.bounds(), 1), 0, 64, 64);

    @Test
    void aViewDrawsTheSamePictureAfterAReset() throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            byte[] before = renderer.render(view).pixels().rgba();
            int resets = RenderThread.resets();
            List<Device> devices = new ArrayList<>();
            String name = RenderThread.submit(device -> {
                        devices.add(device);
                        return devices.size() == 1 ? loseContext() : device.name();
                    })
                    .join();

            assertEquals(RenderThread.graphics().name(), name);
            assertNotSame(devices.get(0), devices.get(1));
            assertEquals(resets + 1, RenderThread.resets());
            assertArrayEquals(before, renderer.render(view).pixels().rgba());
        }
    }

    @Test
    void workThatCausesResetsFailsAndOtherWorkGoesOn() throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            byte[] before = renderer.render(view).pixels().rgba();
            Throwable failure =
                    assertThrows(CompletionException.class, RenderThread.submit(device -> loseContext())::join);
            assertInstanceOf(GraphicsException.class, failure.getCause());
            assertArrayEquals(before, renderer.render(view).pixels().rgba());
        }
    }

    @Test
    void eachListedGpuCanBeChosenAndAnAbsentOneLeavesTheChoiceToTheSystem() {
        String usual = RenderThread.graphics().name();
        try {
            for (String name : RenderThread.gpus().join()) {
                RenderThread.chooseGpu(name);
                assertTrue(RenderThread.graphics().name().startsWith(name.split(" #")[0]), name);
            }
            RenderThread.chooseGpu("A card that was unplugged");
            assertEquals(usual, RenderThread.graphics().name());
        } finally {
            RenderThread.chooseGpu("");
        }
        List<String> twins = List.of("Maker X #2", "Maker X", "Other Y");
        assertEquals(Optional.of("Maker X"), RenderThread.findGpu(twins, "Maker X"));
        assertEquals(Optional.of("Other Y"), RenderThread.findGpu(twins, "other"));
    }

    private static String loseContext() {
        assertTrue(EGL10.eglMakeCurrent(EGL10.eglGetCurrentDisplay(), 0, 0, 0));
        return "lost";
    }
}
