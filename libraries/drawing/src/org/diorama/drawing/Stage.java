package org.diorama.drawing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.drawing.figures.Backdrop;
import org.diorama.drawing.figures.Figure;
import org.diorama.drawing.figures.NodeFigures;
import org.diorama.drawing.figures.Wardrobe;
import org.diorama.drawing.files.Panorama;
import org.diorama.drawing.files.Shelf;
import org.diorama.drawing.gpu.Program;
import org.diorama.drawing.gpu.Texels;
import org.diorama.drawing.gpu.Values;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.runtime.level.Json;
import org.diorama.runtime.level.LevelFormat;
import org.eclipse.jdt.annotation.Nullable;

/** One export of a level, with all its files read. Making it needs no OpenGL, so any thread may do that. */
public final class Stage {
    private final Level level;
    private final Map<LevelNode, List<Figure>> figures = new HashMap<>();
    private final Wardrobe wardrobe;
    private final List<LevelNode> lamps;
    private final Figure backdrop;
    private final Daylight daylight;

    /** @param path of level.json or its folder */
    Stage(Path path, Shelf shelf) throws IOException {
        level = Level.load(path);
        lamps = level.nodes().stream()
                .filter(node -> node.kind().equals("lamp"))
                .toList();
        wardrobe = new Wardrobe(shelf, level.values());
        Json json = Json.read((Files.isDirectory(path) ? path.resolve(LevelFormat.NAME) : path)
                .toAbsolutePath()
                .normalize());
        List<Json> entries = json.objects("nodes", "node");
        json.require(entries.size() == level.nodes().size(), "it changed while it was read");
        Bounds bounds = Bounds.EMPTY;
        for (int i = 0; i < entries.size(); i++) {
            LevelNode node = level.nodes().get(i);
            figures.put(node, NodeFigures.of(level, node, entries.get(i), wardrobe));
            for (Figure figure : figuresOf(node)) {
                boolean counts = figure.castsShadows() && figure.isBounded() || figure == landOf(node);
                bounds = counts ? bounds.union(figure.bounds().transformed(node.transform())) : bounds;
            }
        }
        Json environment = json.object("environment");
        Optional<Panorama> light = environment.has("light")
                ? Optional.of(Panorama.of(environment.path("light"), shelf))
                : Optional.empty();
        boolean isBaked = entries.stream().anyMatch(entry -> entry.has("bakedShadows"));
        daylight = new Daylight(level, light, bounds, isBaked);
        if (json.has("backdrop")) {
            backdrop = new Backdrop(Set.of("PLAIN"), new Values().set("backdrop", json.numbers("backdrop", 3)));
        } else if (environment.has("background")) {
            Texels image = Panorama.of(environment.path("background"), shelf).sharp();
            backdrop = new Backdrop(Set.of("IMAGE"), new Values().set("panorama", image));
        } else {
            backdrop = new Backdrop(Set.of(), new Values());
        }
        shelf.sweep();
        play(0, 0);
    }

    public Level level() {
        return level;
    }

    public List<Figure> figuresOf(LevelNode node) {
        return figures.getOrDefault(node, List.of());
    }

    public Figure backdrop() {
        return backdrop;
    }

    public Daylight daylight() {
        return daylight;
    }

    /** Returns a look's program with what the level's light adds. */
    public Program lit(Program program) {
        return new Program(
                program.vertex(),
                program.fragment(),
                Stream.concat(program.defines().stream(), daylight.defines().stream())
                        .collect(Collectors.toSet()));
    }

    List<LevelNode> lamps() {
        return lamps;
    }

    void play(double time, double windTime) {
        daylight.play(time, windTime);
        wardrobe.play(time);
        figures.values().forEach(own -> own.forEach(figure -> figure.play(time, windTime)));
    }

    private @Nullable Figure landOf(LevelNode node) {
        return node.ground().isPresent() ? figuresOf(node).get(0) : null;
    }
}
