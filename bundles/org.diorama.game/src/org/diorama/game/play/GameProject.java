package org.diorama.game.play;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.base.StampFile;
import org.diorama.level.Level;
import org.diorama.level.LiveLevel;
import org.diorama.level.PlayStart;
import org.diorama.scene.game.JavaText;
import org.diorama.scene.game.LevelBuild;
import org.diorama.scene.game.LevelCode;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A Maven project that uses Diorama's libraries, as Play sees it on the disk. It is not for the UI thread. */
record GameProject(Path folder) {
    // These are relative to the project, so that no command line holds a name of the user's.
    static final String CLASS_PATH = "target/play/classpath";
    static final String OPTIONS = "target/play/options";

    private static final String POM = "pom.xml";

    /** Returns the nearest game in or above a folder. */
    static Optional<GameProject> around(Path start) {
        return Stream.iterate(start, Objects::nonNull, Path::getParent)
                .flatMap(folder -> in(folder).stream())
                .findFirst();
    }

    static Optional<GameProject> in(Path folder) {
        try {
            return Files.readString(folder.resolve(POM), StandardCharsets.ISO_8859_1)
                            .contains("<artifactId>diorama-")
                    ? Optional.of(new GameProject(folder))
                    : Optional.empty();
        } catch (IOException noProject) {
            return Optional.empty();
        }
    }

    String name() {
        return String.valueOf(folder.getFileName());
    }

    String mainClass() throws InputException {
        Path pom = folder.resolve(POM);
        String name;
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            name = XPathFactory.newDefaultInstance()
                    .newXPath()
                    .evaluate("/project/properties/exec.mainClass", parser.parse(pom.toFile()))
                    .strip();
        } catch (IOException | SAXException | ParserConfigurationException | XPathExpressionException e) {
            throw InputException.of(pom, e);
        }
        if (!JavaText.isQualifiedName(name)) {
            throw new InputException(pom, "its property exec.mainClass must name the class that starts the game");
        }
        return name;
    }

    /** Returns where a scene is exported that has no export of its own. */
    Path spareFolder(Path scene) {
        return folder.resolve("target/play/levels").resolve(idOf(scene));
    }

    /**
     * Returns the versions of all that the game's classes are built from. Of a scene that is only its names and kinds,
     * so that moving things needs no build.
     */
    Map<Path, FileStamp> sources(Path scene, Path level) throws IOException {
        Path names = folder.resolve("target/play/names");
        if (scene.startsWith(folder)) {
            Path own = names.resolve(idOf(scene));
            String code = LevelCode.of("Names", Level.load(level), LevelBuild.kindsOf(scene, new HashMap<>()), scene);
            if (!Files.exists(own) || !Files.readString(own).equals(code)) {
                write(own, code, StandardCharsets.US_ASCII);
            }
        }
        Map<Path, FileStamp> stamps = new HashMap<>();
        for (Path root : List.of(folder.resolve(POM), folder.resolve("src"), names)) {
            try (Stream<Path> files = Files.exists(root) ? Files.walk(root) : Stream.empty()) {
                // A level's own files may lie among the sources.
                files.filter(file -> Files.isRegularFile(file) && !file.equals(scene) && !file.startsWith(level))
                        .forEach(file -> stamps.put(file, FileStamp.of(file)));
            }
        }
        return stamps;
    }

    /** Returns whether the last build that succeeded had these {@link #sources}. */
    boolean isBuiltFrom(Map<Path, FileStamp> sources) {
        return builtFrom().read().equals(sources);
    }

    StampFile builtFrom() {
        return new StampFile(folder.resolve("target/play/built"));
    }

    /** Returns the game's classes and the jars that its last build by Maven has listed. */
    String classPath() throws IOException {
        return classes()
                + File.pathSeparator
                + Files.readString(folder.resolve(CLASS_PATH)).strip();
    }

    /**
     * Writes Java's options into the file {@link #OPTIONS}.
     *
     * @param classPath none if JDT supplies it
     * @param system as the property os.name has it
     */
    void writeOptions(Path level, PlayStart start, Optional<String> classPath, String system) throws IOException {
        List<String> options = new ArrayList<>();
        if (system.startsWith("Mac")) {
            // GLFW needs the first thread, which AWT would take as soon as an image is read.
            options.addAll(List.of("-XstartOnFirstThread", "-Djava.awt.headless=true"));
        }
        if (!level.startsWith(classes())) {
            options.add("-D" + LiveLevel.PROPERTY + "=" + level);
        }
        options.add("-D" + PlayStart.PROPERTY + "=" + start.toProperty());
        classPath.ifPresent(path -> options.addAll(List.of("-cp", path)));
        options.replaceAll(option ->
                '"' + option.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"\n");
        write(folder.resolve(OPTIONS), String.join("", options), systemCharset());
    }

    /** Returns the encoding in which Java reads its options, and programs write their output. */
    static Charset systemCharset() {
        return Charset.forName(System.getProperty("native.encoding"));
    }

    private Path classes() {
        return folder.resolve("target/classes");
    }

    private static String idOf(Path scene) {
        return UUID.nameUUIDFromBytes(scene.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private static void write(Path file, String text, Charset charset) throws IOException {
        Files.createDirectories(file.getParent());
        SafeFiles.write(file, text.getBytes(charset));
    }
}
