"""Checks that what Diorama exported of gdal_grids.py's files lies where those do in GDAL, and has their voids.

The argument is the folder. Its subfolder "out" holds NAME.tif and NAME.asc for each file NAME, and NAME.degrees with
the longitude and latitude of the middle, if Diorama gives any. Each fault is printed.
"""
import glob
import math
import os
import sys

from osgeo import gdal, osr

gdal.UseExceptions()
# Diorama gives no degrees in these systems; in the last four, only where no EPSG code is stated.
WITHOUT_DEGREES = ("mercator-41", "mars-mercator", "plate-carree", "mars-equirectangular", "equal-area", "clarke-feet",
                   "esri-mercator", "scaled-mercator", "polar", "switzerland")


def system(dataset):
    flat = dataset.GetSpatialRef().Clone()
    flat.StripVertical()
    flat.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return flat


def place(dataset, column, row):
    return gdal.ApplyGeoTransform(dataset.GetGeoTransform(), column, row)


def faults(original, copy, askew):
    """Follows the middle and each sample of the copy to the original, by way of their coordinate systems."""
    way = osr.CoordinateTransformation(system(copy), system(original))
    to_cells = gdal.InvGeoTransform(original.GetGeoTransform())

    def cell(column, row):
        return gdal.ApplyGeoTransform(to_cells, *way.TransformPoint(*place(copy, column, row))[:2])

    middle = cell(copy.RasterXSize / 2, copy.RasterYSize / 2)
    if not math.dist(middle, (original.RasterXSize / 2, original.RasterYSize / 2)) < 1e-4:
        return f"its middle lies at {middle}"
    band = original.GetRasterBand(1)
    known = (band.GetMaskBand().ReadAsArray() != 0) & (band.ReadAsArray() > -9999)
    kept = copy.GetRasterBand(1).GetMaskBand().ReadAsArray() != 0
    for row in range(copy.RasterYSize):
        for column in range(copy.RasterXSize):
            x, y = cell(column + 0.5, row + 0.5)
            off = max(abs(x % 1 - 0.5), abs(y % 1 - 0.5))
            inside = 0 <= x < original.RasterXSize and 0 <= y < original.RasterYSize
            if not askew and off > 1e-4:
                return f"sample {column}, {row} lies at {x}, {y}"
            if off < 0.499 and kept[row, column] != (inside and known[int(y), int(x)]):
                return f"sample {column}, {row} differs in being a void"
    return None


def degrees(original):
    own = system(original)
    geographic = own.CloneGeogCS()
    geographic.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    middle = place(original, original.RasterXSize / 2, original.RasterYSize / 2)
    angles = osr.CoordinateTransformation(own, geographic).TransformPoint(*middle)[:2]
    return [math.degrees(angle * geographic.GetAngularUnits()) for angle in angles]


def main(folder):
    for path in sorted(glob.glob(folder + "/out/*.tif")):
        stem = path.removesuffix(".tif")
        name = os.path.basename(stem)
        original = gdal.Open(folder + "/" + name.replace(".zip", ".tif"))
        for copy in (path, stem + ".asc"):
            try:
                fault = faults(original, gdal.Open(copy), "askew" in name)
            except (RuntimeError, AttributeError) as error:
                fault = error
            if fault:
                print(os.path.basename(copy), fault)
        if os.path.exists(stem + ".degrees"):
            with open(stem + ".degrees", encoding="ascii") as text:
                given = [float(word) for word in text.read().split()]
            if not math.dist(given, degrees(original)) < 1e-6:
                print(name, "lies at", degrees(original), "and not at", given)
        elif not name.startswith(WITHOUT_DEGREES):
            print(name, "has no degrees")


main(sys.argv[1])
