package org.diorama.terrain.io;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.diorama.base.SafeFiles;

/** What a terrain can be written as. */
public enum ExportFormat {
    PNG("Heights: 16-bit PNG", "png"),
    RAW("Heights: raw", "r16"),
    TIFF("Heights: float GeoTIFF", "tif"),
    ESRI("Heights: ESRI ASCII grid", "asc"),
    SPLAT_MAPS("Splat maps", "png"),
    NORMAL_MAP("Normal map", "png"),
    SHADOW_MAP("Shadow map", "png"),
    GLB("Textured mesh: GLB", "glb"),
    OMEGA_ENGINE("OmegaEngine map", "FrameOfReferenceMap"),
    DIORAMA("Diorama terrain", "terrain");

    private final String label;
    private final String extension;

    ExportFormat(String label, String extension) {
        this.label = label;
        this.extension = extension;
    }

    /** Returns the format that the file's extension names. A PNG is taken for heights. */
    public static Optional<ExportFormat> of(Path file) {
        if (SafeFiles.extension(file).equals(GLB.extension)) {
            return Optional.of(GLB);
        }
        return TerrainFormat.of(file).flatMap(format -> switch (format) {
            case DIORAMA -> Optional.of(DIORAMA);
            case OMEGA_ENGINE -> Optional.of(OMEGA_ENGINE);
            case PNG -> Optional.of(PNG);
            case RAW -> Optional.of(RAW);
            case TIFF -> Optional.of(TIFF);
            case ESRI -> Optional.of(ESRI);
            case SRTM, EXR -> Optional.empty();
        });
    }

    /** Returns the usual extension, without its dot. */
    public String extension() {
        return extension;
    }

    Set<TerrainPart> carried() {
        return switch (this) {
            case PNG, RAW, TIFF, ESRI -> Set.of(TerrainPart.HEIGHTS);
            case SPLAT_MAPS -> Set.of(TerrainPart.PAINT);
            case NORMAL_MAP -> Set.of();
            case SHADOW_MAP -> Set.of(TerrainPart.SHADOWS);
            case GLB -> Set.of(TerrainPart.HEIGHTS, TerrainPart.PAINT);
            case OMEGA_ENGINE -> Set.of(TerrainPart.HEIGHTS, TerrainPart.PAINT, TerrainPart.WATER, TerrainPart.SHADOWS);
            case DIORAMA -> EnumSet.allOf(TerrainPart.class);
        };
    }

    /** Returns whether an {@link Engine} has demands on this format. */
    public boolean suitsEngines() {
        return this == PNG || this == RAW || this == SPLAT_MAPS || this == NORMAL_MAP;
    }

    @Override
    public String toString() {
        return label;
    }
}
