package org.diorama.terrain.io;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;

/** The formats of elevation data that Diorama does not read, each with the command that converts it. */
enum ForeignFormat {
    ERDAS("an ERDAS IMAGINE image", "img"),
    NET_CDF("a netCDF file", "nc|nc4|cdf"),
    HDF("an HDF file", "hdf|hdf4|hdf5|h4|h5|he5|bag"),
    JPEG_2000("a JPEG 2000 image", "jp2|j2k|jpx"),
    GEO_PACKAGE("a GeoPackage", "gpkg"),
    ARC_INFO("a part of an Arc/Info grid", "adf"),
    VIRTUAL("a virtual raster of GDAL", "vrt"),
    SURFER("a grid of Surfer or GMT", "grd"),
    OTHER_RASTER(
            "a raster that Diorama does not read",
            "sdat|rst|bt|ter|hf2|hfz|e00|ddf|gxf|ers|kea|mrf|cub|lbl|grib2?|grb2?"),
    POINT_CLOUD("a cloud of points", "las|laz");

    private final String description;
    private final String extensions;

    ForeignFormat(String description, String extensions) {
        this.description = description;
        this.extensions = extensions;
    }

    static Optional<ForeignFormat> of(Path file) {
        return Stream.of(values())
                .filter(format -> SafeFiles.extension(file).matches(format.extensions))
                .findFirst();
    }

    /** Returns the refusal of a file, with a command that makes a GeoTIFF of it. */
    InputException refusal(Path file) {
        String names = "\"" + file.getFileName() + "\" \"" + SafeFiles.stem(file) + ".tif\"";
        String command = this == POINT_CLOUD
                ? "PDAL: pdal translate " + names + " --writers.gdal.resolution=1 --writers.gdal.output_type=min"
                : "GDAL: gdal_translate " + names;
        return new InputException(file, "it is " + description + ". Convert it with " + command);
    }
}
