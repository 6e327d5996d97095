package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.game.LevelBuild;
import org.diorama.terrain.file.TerrainFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code diorama level}. The JDK's compiler judges the code that it writes. */
class LevelCommandTest {
    private static final List<String> ODD = List.of(
            "class",
            "String",
            "Names",
            "node",
            "toString",
            "KIND",
            "Door 1",
            "door-1",
            "DOOR_1",
            "1st",
            "_",
            "!!",
            "??",
            "敵",
            "Größe",
            "दरवाज़ा",
            "🚪",
            "a\"; static { System.exit(3); } //",
            "*/ class X {} /*",
            "\\u0022 \\",
            "\\é %s",
            "line\nbreak\u2028",
            "x".repeat(90),
            "x".repeat(91));

    @TempDir
    Path folder;

    @Test
    void anExportFromTheEditorRenewsTheClassThatABuildHasGenerated() throws Exception {
        String well = "<nodes xsi:type='diorama:Empty' id='b' name='Well'/>";
        Path scene = folder.resolve("a.diorama");
        Path level = folder.resolve("level");
        Path names = folder.resolve("sources/game/Names.java");
        write("a.diorama", Call.sceneOf(well));
        build();
        write("a.diorama", Call.sceneOf(well.replace("Well", "Pond")));
        SceneExport export = new SceneExport(ExportSource.read(scene), Map.of());
        FolderExport.run(export, LevelWriter.PRESET, level, Progress.NONE);

        assertEquals(Optional.empty(), LevelBuild.renewCode(export, folder.resolve("other")));
        assertEquals(Optional.of(names), LevelBuild.renewCode(export, level));
        String code = Files.readString(names);
        assertEquals(List.of(true, false), List.of(code.contains("POND"), code.contains("WELL")));
    }

    @Test
    void aGameReadsTypedEntitiesAndNoLongerCompilesAfterARename() throws Exception {
        write("entities.kinds", """
                <kinds version='1'><kind name='Spawn point'>
                  <whole name='health' default='80'/><number name='top speed' default='1.5'/><switch name='friendly'/>
                  <choice name='team' default='dark blue'><option name='red'/><option name='dark blue'/></choice>
                  <colour name='tint' default='#102030'/><text name='greeting' default='Hello'/>
                  <node name='goal'/><file name='voice'/><spline name='route'/>
                </kind></kinds>""");
        String nodes = "<nodes xsi:type='diorama:Empty' id='a' name='Player start' entityKind='Spawn point'>"
                + "<fields key='goal'><link target='b'/></fields></nodes>"
                + "<nodes xsi:type='diorama:Empty' id='b' name='Well'/>";
        write("a.diorama", Call.sceneOf(nodes));
        write("sources/game/Game.java", """
                package game;
                public class Game {
                    public static String read(org.diorama.level.Level level) {
                        Names.SpawnPoint start = Names.SpawnPoint.find(level, Names.Nodes.PLAYER_START).orElseThrow();
                        return (start.health() + start.topSpeed()) + " " + start.friendly() + " " + start.greeting()
                                + " " + (start.team() == Names.SpawnPoint.Team.DARK_BLUE) + " " + start.tint()
                                + " " + start.goal().orElseThrow().name() + " " + start.voice() + " " + start.route();
                    }
                }""");
        build();
        assertEquals("", compile());
        try (URLClassLoader game = classes()) {
            assertEquals(
                    "81.5 false Hello true " + 0x102030 + " Well Optional.empty Optional.empty",
                    game.loadClass("game.Game").getMethod("read", Level.class).invoke(null, level()));
        }

        write("a.diorama", Call.sceneOf(nodes.replace("Player start", "Hero start")));
        build();
        assertTrue(compile().contains("PLAYER_START"));
    }

    @Test
    void everyNameStaysTheTextThatItWas() throws Exception {
        List<String> names = ODD.stream().filter(name -> !name.contains("\n")).toList();
        String options = each(names, "<option id='o%1$d' name='%2$s'/>");
        String choices = each(names, "<choice id='c%1$d' name='%2$s' default='o%1$d'>@</choice>");
        write(
                "entities.kinds",
                "<kinds version='1'>"
                        + each(names, "<kind id='k%1$d' name='%2$s' description='%2$s'>§</kind>")
                                .replace("§", choices.replace("@", options))
                        + "</kinds>");
        write(
                "a.diorama",
                Call.sceneOf(each(names, "<nodes xsi:type='diorama:Empty' id='e%1$d' name='%2$s' entityKind='k%1$d'/>")
                        + each(ODD, "<nodes xsi:type='diorama:Empty' id='n%1$d' name='%2$s'/>")));
        build();
        assertEquals("", compile());

        try (URLClassLoader game = classes()) {
            Set<Object> constants = new HashSet<>();
            for (Field constant : game.loadClass("game.Names$Nodes").getFields()) {
                constants.add(constant.get(null));
            }
            assertEquals(Set.copyOf(ODD), constants);
            List<Object> kinds = new ArrayList<>();
            for (Class<?> kind : game.loadClass("game.Names").getClasses()) {
                if (kind.isRecord()) {
                    kinds.add(kind.getField("KIND").get(null));
                    Object entity =
                            ((List<?>) kind.getMethod("all", Level.class).invoke(null, level())).get(0);
                    RecordComponent[] parts = kind.getRecordComponents();
                    assertEquals(
                            kinds.get(kinds.size() - 1),
                            ((LevelNode) parts[0].getAccessor().invoke(entity)).name());
                    for (int i = 0; i < names.size(); i++) {
                        assertEquals(i, ((Enum<?>) parts[i + 1].getAccessor().invoke(entity)).ordinal());
                    }
                }
            }
            assertEquals(Set.copyOf(names), Set.copyOf(kinds));
        }
    }

    @Test
    void itDoesNothingUntilAnyFileThatTheSceneUsesOrAnyOutputChanges() throws Exception {
        write("entities.kinds", "<kinds version='1'><kind name='Radio'><file name='tune'/></kind></kinds>");
        write("tune.txt", "la");
        write("rock.obj", "mtllib rock.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        write("rock.mtl", "newmtl m\nmap_Kd rock.png\n");
        for (String image : List.of("rock.png", "soil.png")) {
            ImageIO.write(
                    new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB),
                    "png",
                    folder.resolve(image).toFile());
        }
        var soil = new ImageSource.File(folder.resolve("soil.png"));
        TerrainFile.write(
                folder.resolve("ground.terrain"),
                Terrain.of(HeightField.flat(9, 9, new GridScale(1, 1, 1), 0))
                        .withTemplates(List.of(new Template("Soil", soil, ImageSource.NONE, Rgb.WHITE, 1, 1))),
                Progress.NONE);
        write(
                "prefab.diorama",
                Call.sceneOf("<meshes xsi:type='diorama:FileMesh' id='m' file='rock.obj'/>"
                        + "<nodes xsi:type='diorama:MeshNode' id='r' name='Rock' mesh='m' entityKind='Radio'>"
                        + "<fields key='tune' file='tune.txt'/></nodes>"));
        write(
                "a.diorama",
                Call.sceneOf("<nodes xsi:type='diorama:PrefabInstance' id='p' name='P' file='prefab.diorama'/>"
                        + "<nodes xsi:type='diorama:TerrainNode' id='t' name='Ground' file='ground.terrain'/>"));
        assertTrue(build());
        Map<Path, FileTime> before = times();
        assertFalse(build());
        assertEquals(before, times());

        for (String input : ("a.diorama prefab.diorama entities.kinds tune.txt rock.obj rock.mtl rock.png soil.png"
                        + " ground.terrain")
                .split(" ")) {
            Files.setLastModifiedTime(folder.resolve(input), FileTime.fromMillis(1_000_000));
            assertEquals(List.of(true, false), List.of(build(), build()), input);
        }
        for (String output : List.of("level/terrains/ground.terrain", "sources/game/Names.java")) {
            Files.delete(folder.resolve(output));
            assertTrue(build() && Files.exists(folder.resolve(output)), output);
        }
    }

    @Test
    void aSceneWithAnErrorOrAWrongClassFailsAndWritesNothing() throws Exception {
        Path scene =
                write("a.diorama", Call.sceneOf("<nodes xsi:type='diorama:TerrainNode' id='t' file='gone.terrain'/>"));
        Path out = folder.resolve("level");
        Call broken = Call.of("level", scene, out);
        assertEquals(1, broken.code());
        assertTrue(broken.err().contains("gone.terrain"), broken.err());
        for (String name : List.of("game.class", "game..A", "../A", "game.Level", "1A")) {
            assertEquals(
                    2,
                    Call.of("level", scene, out, "--class", name, "--sources", folder)
                            .code(),
                    name);
        }
        assertEquals(2, Call.of("level", scene, out, "--class", "A").code());
        assertFalse(Files.exists(out));
    }

    /** Returns whether there was anything to do. */
    private boolean build() {
        Call call = Call.of(
                "level",
                folder.resolve("a.diorama"),
                folder.resolve("level"),
                "--class=game.Names",
                "--sources=" + folder.resolve("sources"));
        assertEquals(0, call.code(), call.err());
        return !call.out().equals("The level of a.diorama is up to date.\n");
    }

    /** Returns the compiler's complaints. */
    private String compile() throws IOException {
        List<String> words = new ArrayList<>(List.of("-encoding", "US-ASCII", "-proc:none", "-Xdoclint:syntax"));
        words.addAll(List.of(
                "-Xdoclint:-missing", "-nowarn", "-d", folder.resolve("classes").toString()));
        try (Stream<Path> sources = Files.list(folder.resolve("sources/game"))) {
            sources.forEach(file -> words.add(file.toString()));
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int code = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, words.toArray(String[]::new));
        return code == 0 ? "" : messages.toString();
    }

    private URLClassLoader classes() throws IOException {
        return new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()}, Level.class.getClassLoader());
    }

    private Level level() throws IOException {
        return Level.load(folder.resolve("level"));
    }

    private Map<Path, FileTime> times() throws IOException {
        Map<Path, FileTime> times = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                times.put(file, Files.getLastModifiedTime(file));
            }
        }
        return times;
    }

    /** Fills a piece of XML in with each name's index and text. */
    private static String each(List<String> names, String xml) {
        return names.stream()
                .map(name -> xml.formatted(names.indexOf(name), name.replace("\n", "&#10;")))
                .collect(Collectors.joining());
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }
}
