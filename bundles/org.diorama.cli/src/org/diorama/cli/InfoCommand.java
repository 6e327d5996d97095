package org.diorama.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Printable;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.Subject;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.joml.Vector2d;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "info", description = "Describe a terrain, mesh or scene.")
final class InfoCommand extends GridOptionsCommand {
    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    /** A layer as it is listed. */
    public record Listed(String name, String kind) {
        @Override
        public String toString() {
            return Printable.line(name) + " (" + kind + ")";
        }
    }

    @Override
    void run() throws IOException {
        Subject subject = Subject.read(file, readOptions(), false, Progress.NONE);
        if (subject instanceof Subject.OfTerrain) {
            // No figure of a terrain depends on its images, which are all that can be wrong with one that was read.
            subject.problems().forEach(problem -> warn(problem.message()));
        } else {
            requireNoErrors(subject);
        }
        Map<String, Object> facts = describe(subject);
        if (subject instanceof Subject.OfTerrain && TerrainImport.hasLayers(file)) {
            facts.put(
                    "layers",
                    TerrainFile.layersOf(file).stream()
                            .map(layer -> new Listed(layer.name(), layer.kind().id()))
                            .toList());
        }
        if (!json) {
            facts.forEach((name, value) -> print(name + ": " + value));
            return;
        }
        print(new ObjectMapper().writeValueAsString(facts));
    }

    private static Map<String, Object> describe(Subject subject) {
        Map<String, Object> facts = new LinkedHashMap<>();
        if (subject instanceof Subject.OfTerrain terrain) {
            ImportedTerrain imported = terrain.imported();
            HeightField heights = imported.terrain().heights();
            facts.put("kind", "terrain");
            facts.put("width", heights.width());
            facts.put("depth", heights.depth());
            facts.put("min", number(imported.min()));
            facts.put("max", number(imported.max()));
            facts.put("voids", imported.voids());
            facts.put(
                    "spacing",
                    numbers(heights.scale().spacingX(), heights.scale().spacingZ()));
            imported.terrain().settings().place().ifPresent(place -> describe(place, heights, facts));
        } else if (subject instanceof Subject.OfMesh mesh) {
            Bounds bounds = mesh.mesh().bounds().isEmpty()
                    ? new Bounds(0, 0, 0, 0, 0, 0)
                    : mesh.mesh().bounds();
            facts.put("kind", "mesh");
            facts.put("triangles", mesh.mesh().triangles());
            facts.put("area", number(mesh.mesh().area()));
            facts.put("min", numbers(bounds.minX(), bounds.minY(), bounds.minZ()));
            facts.put("max", numbers(bounds.maxX(), bounds.maxY(), bounds.maxZ()));
        } else {
            CompiledScene scene = ((Subject.OfScene) subject).scene();
            facts.put("kind", "scene");
            facts.put("instances", scene.instances());
            facts.put("duration", number(scene.duration()));
            facts.put("baked", scene.stale().isEmpty());
        }
        return facts;
    }

    /** Adds the system, and the coordinates of the outer corners in the north-west and the south-east. */
    private static void describe(Georeference place, HeightField heights, Map<String, Object> facts) {
        facts.put("system", place.system());
        facts.put(
                "corners",
                Stream.of(new Vector2d(), new Vector2d(heights.width(), heights.depth()))
                        .map(place.cellsToMap()::transformPosition)
                        .map(corner -> numbers(corner.x, corner.y))
                        .toList());
    }

    private static BigDecimal number(double value) {
        return new BigDecimal(Numbers.rounded(value, 6));
    }

    private static List<BigDecimal> numbers(double... values) {
        return Arrays.stream(values).mapToObj(InfoCommand::number).toList();
    }
}
