package org.diorama.terrain.io;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.diorama.base.SafeFiles;

/** What a terrain can be written as. */
public enum ExportFormat {
    PNG("Heights: 16-bit PNG", "png", TerrainPart.HEIGHTS, TerrainPart.HOLES),
    RAW("Heights: raw", "r16", TerrainPart.HEIGHTS, TerrainPart.HOLES),
    TIFF("Heights: float GeoTIFF", "tif", TerrainPart.HEIGHTS, TerrainPart.HOLES, TerrainPart.PLACE, TerrainPart.VOIDS),
    ESRI(
            "Heights: ESRI ASCII grid",
            "asc",
            TerrainPart.HEIGHTS,
            TerrainPart.HOLES,
            TerrainPart.PLACE,
            TerrainPart.VOIDS),
    SPLAT_MAPS("Splat maps", "png", TerrainPart.PAINT),
    NORMAL_MAP("Normal map", "png"),
    SHADOW_MAP("Shadow map", "png", TerrainPart.SHADOWS),
    GLB("Textured mesh: GLB", "glb", TerrainAsset.CARRIED.toArray(TerrainPart[]::new)),
    OMEGA_ENGINE(
            "OmegaEngine map",
            "FrameOfReferenceMap",
            TerrainPart.HEIGHTS,
            TerrainPart.PAINT,
            TerrainPart.WATER,
            TerrainPart.SHADOWS),
    DIORAMA("Diorama terrain", "terrain", TerrainPart.values());

    private final String label;
    private final String extension;
    private final Set<TerrainPart> carried;

    ExportFormat(String label, String extension, TerrainPart... carried) {
        this.label = label;
        this.extension = extension;
        this.carried = Set.of(carried);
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
            case WEBP, SRTM, TEXT, BANDS, DTED, USGS_DEM, EXR, ARCHIVE -> Optional.empty();
        });
    }

    /** Returns the usual extension, without its dot. */
    public String extension() {
        return extension;
    }

    Set<TerrainPart> carried() {
        return carried;
    }

    /** Returns whether the format holds a grid of heights, and nothing else. */
    boolean isHeightMap() {
        return this == PNG || this == RAW || this == TIFF || this == ESRI;
    }

    /** Returns whether the format can mark samples as voids in place of their heights. */
    public boolean marksVoids() {
        return this == TIFF || this == ESRI;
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
