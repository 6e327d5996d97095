package org.diorama.runtime.terrain;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everything about a terrain apart from its maps and layers.
 *
 * @param inclination the angle of the sun's path for which shadows are baked, in degrees
 * @param templates 1 to 32 kinds of ground. A texel that names one beyond the list counts as the first.
 * @param doubleSampling whether images are read at two scales to hide their repeats
 * @param attachments what other formats need kept, by name. The arrays are shared and never written.
 * @param place where the samples lie on the globe, if they came from a map
 * @param landmarks those of a finished terrain. In a source they come from the layers, and this has none.
 */
public record TerrainSettings(
        TerrainGrid grid,
        double inclination,
        List<Template> templates,
        boolean doubleSampling,
        List<Water> waters,
        Map<String, byte[]> attachments,
        Optional<Georeference> place,
        Overlay overlay,
        Landmarks landmarks) {
    public TerrainSettings {
        if (templates.isEmpty() || templates.size() > Template.MAX_COUNT) {
            throw new IllegalArgumentException(
                    "a terrain has 1 to " + Template.MAX_COUNT + " templates, not " + templates.size());
        }
        templates = List.copyOf(templates);
        waters = List.copyOf(waters);
        attachments = Map.copyOf(attachments);
    }

    /** Returns the settings of a new terrain. */
    public static TerrainSettings of(TerrainGrid grid) {
        return new TerrainSettings(
                grid,
                OcclusionMap.DEFAULT_INCLINATION,
                Template.DEFAULTS,
                true,
                List.of(),
                Map.of(),
                Optional.empty(),
                Overlay.NONE,
                Landmarks.NONE);
    }

    public TerrainSettings withGrid(TerrainGrid newGrid) {
        return new TerrainSettings(
                newGrid, inclination, templates, doubleSampling, waters, attachments, place, overlay, landmarks);
    }

    public TerrainSettings withInclination(double degrees) {
        return new TerrainSettings(
                grid, degrees, templates, doubleSampling, waters, attachments, place, overlay, landmarks);
    }

    public TerrainSettings withTemplates(List<Template> newTemplates) {
        return new TerrainSettings(
                grid, inclination, newTemplates, doubleSampling, waters, attachments, place, overlay, landmarks);
    }

    public TerrainSettings withDoubleSampling(boolean on) {
        return new TerrainSettings(grid, inclination, templates, on, waters, attachments, place, overlay, landmarks);
    }

    public TerrainSettings withWaters(List<Water> newWaters) {
        return new TerrainSettings(
                grid, inclination, templates, doubleSampling, newWaters, attachments, place, overlay, landmarks);
    }

    public TerrainSettings withAttachments(Map<String, byte[]> newAttachments) {
        return new TerrainSettings(
                grid, inclination, templates, doubleSampling, waters, newAttachments, place, overlay, landmarks);
    }

    public TerrainSettings withPlace(Optional<Georeference> newPlace) {
        return new TerrainSettings(
                grid, inclination, templates, doubleSampling, waters, attachments, newPlace, overlay, landmarks);
    }

    public TerrainSettings withOverlay(Overlay newOverlay) {
        return new TerrainSettings(
                grid, inclination, templates, doubleSampling, waters, attachments, place, newOverlay, landmarks);
    }

    public TerrainSettings withLandmarks(Landmarks others) {
        return new TerrainSettings(
                grid, inclination, templates, doubleSampling, waters, attachments, place, overlay, others);
    }

    public boolean hasWater() {
        return !waters.isEmpty() || !landmarks.sheets().isEmpty();
    }

    /** Returns the height of the highest water at a place, even if the ground is higher, or else negative infinity. */
    public double waterLevelAt(double x, double z) {
        double level = Double.NEGATIVE_INFINITY;
        for (Water water : waters) {
            level = water.covers(x, z) ? Math.max(level, water.level()) : level;
        }
        for (WaterSheet sheet : landmarks.sheets()) {
            level = Math.max(level, sheet.levelAt(x, z));
        }
        return level;
    }

    /** Returns the image files that the templates and the overlay name. */
    public List<Path> imageFiles() {
        return Stream.concat(Template.imageFiles(templates).stream(), overlay.file().stream())
                .toList();
    }
}
