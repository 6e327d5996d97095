package org.diorama.runtime.terrain;

import java.util.List;
import java.util.Map;

/**
 * Everything about a terrain apart from its maps and layers.
 *
 * @param inclination the angle of the sun's path for which shadows are baked, in degrees
 * @param templates 1 to 32 kinds of ground. A texel that names one beyond the list counts as the first.
 * @param doubleSampling whether images are read at two scales to hide their repeats
 * @param attachments what other formats need kept, by name. The arrays are shared and never written.
 */
public record TerrainSettings(
        TerrainGrid grid,
        double inclination,
        List<Template> templates,
        boolean doubleSampling,
        List<Water> waters,
        Map<String, byte[]> attachments) {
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
                grid, OcclusionMap.DEFAULT_INCLINATION, Template.DEFAULTS, true, List.of(), Map.of());
    }

    public TerrainSettings withGrid(TerrainGrid newGrid) {
        return new TerrainSettings(newGrid, inclination, templates, doubleSampling, waters, attachments);
    }

    public TerrainSettings withInclination(double degrees) {
        return new TerrainSettings(grid, degrees, templates, doubleSampling, waters, attachments);
    }

    public TerrainSettings withTemplates(List<Template> newTemplates) {
        return new TerrainSettings(grid, inclination, newTemplates, doubleSampling, waters, attachments);
    }

    public TerrainSettings withDoubleSampling(boolean on) {
        return new TerrainSettings(grid, inclination, templates, on, waters, attachments);
    }

    public TerrainSettings withWaters(List<Water> newWaters) {
        return new TerrainSettings(grid, inclination, templates, doubleSampling, newWaters, attachments);
    }

    public TerrainSettings withAttachments(Map<String, byte[]> newAttachments) {
        return new TerrainSettings(grid, inclination, templates, doubleSampling, waters, newAttachments);
    }
}
