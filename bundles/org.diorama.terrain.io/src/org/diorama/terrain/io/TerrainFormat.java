package org.diorama.terrain.io;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.diorama.base.SafeFiles;

/** The kinds of file that hold a terrain. */
public enum TerrainFormat {
    DIORAMA("Diorama terrain", "terrain"),
    OMEGA_ENGINE("OmegaEngine map", "FrameOfReferenceMap"),
    PNG("PNG image", "png"),
    WEBP("WebP image", "webp"),
    RAW("Raw heights", "raw", "r16", "r32", "r8"),
    TIFF("TIFF or GeoTIFF", "tif", "tiff"),
    SRTM("SRTM tile", "hgt"),
    ESRI("ESRI ASCII grid", "asc"),
    /** An ESRI grid under another name, or points in rows. */
    TEXT("Text grid or XYZ points", "xyz", "txt", "csv"),
    BANDS("BIL, FLT or ENVI with its header", "bil", "bip", "bsq", "flt", "envi", "dat", "bin", "img"),
    DTED("DTED cell", "dt0", "dt1", "dt2"),
    USGS_DEM("USGS DEM", "dem"),
    EXR("OpenEXR image", "exr"),
    ARCHIVE("ZIP or gzip archive", "zip", "gz");

    private final String label;
    private final List<String> extensions;

    TerrainFormat(String label, String... extensions) {
        this.label = label;
        this.extensions = List.of(extensions);
    }

    /** Returns the format that the file's extension names, in any letter case. */
    public static Optional<TerrainFormat> of(Path file) {
        String extension = SafeFiles.extension(file);
        return Arrays.stream(values())
                .filter(format -> format.extensions.stream().anyMatch(extension::equalsIgnoreCase))
                .findFirst();
    }

    /** Returns the format of the file, or for a gzip file that of its content. It does not open the file. */
    public static Optional<TerrainFormat> inside(Path file) {
        return of(Archives.withoutGzip(file));
    }

    /** Returns the extensions without dots, the usual one first. */
    public List<String> extensions() {
        return extensions;
    }

    /** Returns whether the format holds nothing but heights, as an archive does as a rule. */
    public boolean isGrid() {
        return this != DIORAMA && this != OMEGA_ENGINE;
    }

    @Override
    public String toString() {
        return label;
    }
}
