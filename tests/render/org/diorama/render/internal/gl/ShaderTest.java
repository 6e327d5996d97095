package org.diorama.render.internal.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.render.RenderThread;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL41C;

/** Mesa offers more than macOS does, so the limits of OpenGL 4.1 are checked here. */
class ShaderTest {

    /**
     * Materials and ground with all their maps, under all the light that OpenGL 4.1 has. No field of the renderer names
     * these.
     */
    private static final List<Shader> FULLEST = Stream.concat(
                    Stream.of("mesh.frag", "interior.frag", "actor.frag")
                            .map(file -> new Shader(
                                    "mesh.vert",
                                    file,
                                    "OWN_SPACE MAPS NORMAL_MAP MORE_MAPS ENVIRONMENT LAMPS TRACED_SHADOWS")),
                    Stream.of(new Shader(
                            "terrain.vert", "terrain.frag", "HOLES TINTS STRIPS ENVIRONMENT LAMPS TRACED_SHADOWS")))
            .toList();

    private static Device device;

    @BeforeAll
    static void open() {
        RenderThread.shutdown();
        device = Device.open();
    }

    @AfterAll
    static void close() {
        device.close();
    }

    @Test
    void everyShaderCompilesWithinSixteenSamplers() throws Exception {
        Map<String, String> used = new HashMap<>();
        for (Shader shader : declaredShaders()) {
            if (device.hasCompute() || !shader.vertex().isEmpty()) {
                device.use(shader);
                assertTrue(activeSamplers() <= 16, shader.toString());
            }
            for (String name : List.of(shader.vertex(), shader.geometry(), shader.fragment())) {
                if (!name.isEmpty()) {
                    new ShaderSource(name, "", file -> used.computeIfAbsent(file, ShaderSource::packaged));
                }
            }
        }
        used.forEach((name, text) -> assertFalse(text.contains("#version") || text.contains("#extension"), name));
        try (Stream<Path> files = Files.list(TestData.checkout().resolve("shaders"))) {
            assertEquals(
                    List.of(),
                    files.filter(file -> !used.containsKey(file.getFileName().toString()))
                            .toList(),
                    "unused");
        }
    }

    /** Those in the static fields of the bundle's classes. */
    private static Set<Shader> declaredShaders() throws Exception {
        Path sources = TestData.checkout().resolve("bundles/org.diorama.render/src");
        Set<Shader> shaders = new LinkedHashSet<>(FULLEST);
        try (Stream<Path> files = Files.walk(sources)) {
            for (Path file : files.filter(each -> each.getFileName().toString().matches("\\w+\\.java"))
                    .toList()) {
                String name =
                        sources.relativize(file).toString().replace(".java", "").replace(File.separatorChar, '.');
                for (var field : Class.forName(name, false, Shader.class.getClassLoader())
                        .getDeclaredFields()) {
                    if (field.getType() == Shader.class && java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
                        field.setAccessible(true);
                        shaders.add((Shader) field.get(null));
                    }
                }
            }
        }
        return shaders;
    }

    private static long activeSamplers() {
        int program = GL41C.glGetInteger(GL41C.GL_CURRENT_PROGRAM);
        return IntStream.range(0, GL41C.glGetProgrami(program, GL41C.GL_ACTIVE_UNIFORMS))
                .filter(i -> Program.SAMPLERS.contains(GL41C.glGetActiveUniformsi(program, i, GL41C.GL_UNIFORM_TYPE)))
                .count();
    }

    @Test
    void aBrokenShaderBecomesANoticeInEveryFrameThatWantsIt() {
        for (int frame = 0; frame < 2; frame++) {
            assertTrue(device.tryUse(Shader.screen("sky.frag").with("result=1")).isEmpty());
            assertTrue(device.takeNotices().get(0).contains("sky.frag:"));
        }
    }

    @Test
    void aNewerFeatureFailsWithItsOwnFileAndLine() {
        Map<String, String> files = Map.of(
                "main.frag", "#include \"part.glsl\"\nvoid main() {}",
                "part.glsl", "// Bindings came with 4.2.\n\nlayout(binding = 0) uniform sampler2D map;");
        ShaderSource source = new ShaderSource("main.frag", "A B", files::get);
        String message = assertThrows(GlFailure.class, () -> source.compile(GL41C.GL_FRAGMENT_SHADER))
                .getMessage();
        assertTrue(message.contains("part.glsl:3"), message);
    }
}
