package org.diorama.terrain.source;

import java.nio.file.Path;
import org.diorama.base.RelativePaths;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.ImageFrame;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.OverlayParameters;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TemplateParameters;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterParameters;

/** Gives the parts of a terrain as the values of their parameters, for forms and files. */
public final class TerrainValues {
    private TerrainValues() {}

    /** Returns the values of {@link TerrainParameters}. */
    public static Values of(TerrainSettings settings) {
        TerrainGrid grid = settings.grid();
        return Values.DEFAULTS
                .with(TerrainParameters.WIDTH, grid.samples().width())
                .with(TerrainParameters.DEPTH, grid.samples().depth())
                .with(TerrainParameters.SPACING_X, grid.scale().spacingX())
                .with(TerrainParameters.SPACING_Z, grid.scale().spacingZ())
                .with(TerrainParameters.STRETCH, grid.scale().stretch())
                .with(TerrainParameters.COARSE_TEXTURES, grid.block() == 3)
                .with(TerrainParameters.DOUBLE_SAMPLING, settings.doubleSampling())
                .with(TerrainParameters.INCLINATION, settings.inclination());
    }

    /** Returns the values of {@link TemplateParameters}, with image paths relative to the given file. */
    public static Values of(Template template, Path file) {
        return Values.DEFAULTS
                .with(TemplateParameters.NAME, template.name())
                .with(TemplateParameters.COLOUR, format(template.colour(), file))
                .with(TemplateParameters.NORMAL, format(template.normal(), file))
                .with(TemplateParameters.HEIGHT_MAP, format(template.heightMap(), file))
                .with(TemplateParameters.ROUGHNESS_MAP, format(template.roughnessMap(), file))
                .with(TemplateParameters.TINT, template.tint())
                .with(TemplateParameters.TILING, template.tiling())
                .with(TemplateParameters.ROUGHNESS, template.roughness());
    }

    /** Returns the values of {@link WaterParameters}. */
    public static Values of(Water water) {
        return Values.DEFAULTS
                .with(WaterParameters.LEVEL, water.level())
                .with(WaterParameters.SEA, water.isSea())
                .with(WaterParameters.X, water.x())
                .with(WaterParameters.Z, water.z())
                .with(WaterParameters.SIZE_X, water.sizeX())
                .with(WaterParameters.SIZE_Z, water.sizeZ())
                .with(WaterParameters.COLOUR, water.colour())
                .with(WaterParameters.CLARITY, water.clarity());
    }

    /** Returns the values of {@link OverlayParameters}, with the image's path relative to the given file. */
    public static Values of(Overlay overlay, Path file) {
        ImageFrame frame = overlay.frame();
        return Values.DEFAULTS
                .with(OverlayParameters.IMAGE, format(overlay.image(), file))
                .with(OverlayParameters.OPACITY, overlay.opacity())
                .with(OverlayParameters.X, frame.x())
                .with(OverlayParameters.Z, frame.z())
                .with(OverlayParameters.SIZE_X, frame.sizeX())
                .with(OverlayParameters.SIZE_Z, frame.sizeZ())
                .with(OverlayParameters.TURN, frame.turn());
    }

    private static String format(ImageSource source, Path file) {
        if (source instanceof ImageSource.File image) {
            return RelativePaths.from(file.toAbsolutePath().normalize().getParent(), image.path());
        }
        return source instanceof ImageSource.BuiltIn builtIn ? TemplateParameters.BUILT_IN + builtIn.name() : "";
    }
}
