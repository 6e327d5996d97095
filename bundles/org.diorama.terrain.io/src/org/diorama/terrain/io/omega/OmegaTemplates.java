package org.diorama.terrain.io.omega;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.terrain.io.codec.BinaryFile;
import org.diorama.terrain.io.codec.Xml;
import org.w3c.dom.Element;

/** Finds images for a map's template names: the game's own where they can be read, otherwise generated ones. */
final class OmegaTemplates {
    private static final String LIBRARY = "TerrainTemplates.xml";
    private static final String UNUSED = "Unused ";
    /** The engine repeats every texture over this many units. */
    private static final double TILING = 500;
    /** A game keeps its maps in World/Maps, the library in World and the images in Textures/Terrain. */
    private static final int FOLDERS_UP = 3;

    private static final Pattern READABLE_IMAGE = Pattern.compile("(?i).*\\.(png|jpe?g|bmp|gif|tiff?)");

    private record Substitute(String words, Template template, Rgb tint) {}

    private static final List<Substitute> SUBSTITUTES = List.of(
            new Substitute("\\bice|frozen|glacier", Template.SNOW, Rgb.of(0xc8e0f5)),
            new Substitute("snow", Template.SNOW, Rgb.WHITE),
            new Substitute("dark.?grass|forest|moss", Template.GRASS, Rgb.of(0xa8b8a0)),
            new Substitute("grass|meadow|lawn", Template.GRASS, Rgb.WHITE),
            new Substitute("stone|rock|cliff|gravel", Template.ROCK, Rgb.WHITE),
            new Substitute("sand|beach|desert", Template.SAND, Rgb.WHITE),
            new Substitute("earth|dirt|mud|soil|path|road", Template.EARTH, Rgb.WHITE));

    private final List<Path> folders = new ArrayList<>();
    private final Map<String, Element> library = new HashMap<>();

    private OmegaTemplates(Path map, List<String> notes) {
        Path folder = map.toAbsolutePath().normalize().getParent();
        for (; folder != null && folders.size() < FOLDERS_UP; folder = folder.getParent()) {
            folders.add(folder);
        }
        folders.stream()
                .map(parent -> parent.resolve(LIBRARY))
                .filter(Files::isRegularFile)
                .findFirst()
                .ifPresent(file -> readLibrary(file, notes));
    }

    /** Returns a template for each texture index below the count. */
    static List<Template> resolve(Path map, List<String> names, int count, List<String> notes) {
        OmegaTemplates finder = new OmegaTemplates(map, notes);
        List<Template> templates = new ArrayList<>();
        List<String> generated = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String name = i < names.size() ? names.get(i) : "";
            Template template = finder.find(name.isEmpty() ? UNUSED + i : name);
            templates.add(template);
            if (!name.isEmpty() && !(template.colour() instanceof ImageSource.File)) {
                generated.add(name);
            }
        }
        if (!generated.isEmpty()) {
            notes.add("Generated textures stand in for " + String.join(", ", generated) + ": no image was found.");
        }
        return templates;
    }

    /** Returns the name under which a map stores the template. */
    static String storedName(Template template) {
        return template.name().matches(UNUSED + "\\d+") ? "" : template.name();
    }

    private void readLibrary(Path file, List<String> notes) {
        try {
            Element root = Xml.parse(file, "it", BinaryFile.readAll(file)).getDocumentElement();
            Xml.children(root, "TerrainTemplate").forEach(entry -> library.put(entry.getAttribute("Name"), entry));
        } catch (IOException e) {
            notes.add(LIBRARY + " was left out: " + InputException.of(file, e).reason() + ".");
        }
    }

    private Template find(String name) {
        Optional<Element> entry = Optional.ofNullable(library.get(name));
        Optional<Path> image = entry.flatMap(found -> image(found.getAttribute("Texture")));
        if (image.isPresent()) {
            ImageSource colour = new ImageSource.File(image.get());
            return new Template(name, colour, ImageSource.NONE, Rgb.WHITE, TILING, Template.EARTH.roughness());
        }
        Substitute substitute = substituteFor(name)
                .or(() -> entry.flatMap(found -> substituteFor(found.getTextContent())))
                .orElse(SUBSTITUTES.get(SUBSTITUTES.size() - 1));
        return new Template(
                name,
                substitute.template.colour(),
                substitute.template.normal(),
                substitute.tint,
                TILING,
                substitute.template.roughness());
    }

    private static Optional<Substitute> substituteFor(String text) {
        String words = text.toLowerCase(Locale.ROOT);
        return SUBSTITUTES.stream()
                .filter(substitute ->
                        Pattern.compile(substitute.words).matcher(words).find())
                .findFirst();
    }

    private Optional<Path> image(String texture) {
        if (!READABLE_IMAGE.matcher(texture).matches()) {
            return Optional.empty();
        }
        try {
            for (Path folder : folders) {
                for (Path place : List.of(folder, folder.resolve("Textures/Terrain"))) {
                    Path file = RelativePaths.find(place, texture);
                    if (Files.isRegularFile(file)) {
                        return Optional.of(file);
                    }
                }
            }
            return Optional.empty();
        } catch (InputException notLocal) {
            return Optional.empty();
        }
    }
}
