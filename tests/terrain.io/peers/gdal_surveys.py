"""Writes files of the survey formats with GDAL into the folder that is named, and prints their names.

Beside each, NAME.tif is a plain GeoTIFF of what GDAL reads back from it.
"""
import sys

import numpy
from osgeo import gdal, osr

gdal.UseExceptions()


def source(code, west, north, cell, width, depth, sample=gdal.GDT_Int16, void=-32767):
    rows, columns = numpy.mgrid[:depth, :width]
    values = -40 + 1.25 * columns + 300 * numpy.sin(rows / 40) ** 2
    values[(abs(columns - 25) < 4) & (abs(rows - 12) < 3)] = void
    dataset = gdal.GetDriverByName("MEM").Create("", width, depth, 1, sample)
    dataset.SetGeoTransform((west - cell / 2, cell, 0, north + cell / 2, 0, -cell))
    if code:
        reference = osr.SpatialReference()
        reference.ImportFromEPSG(code)
        dataset.SetSpatialRef(reference)
    dataset.GetRasterBand(1).WriteArray(values)
    dataset.GetRasterBand(1).SetNoDataValue(void)
    return dataset


FILES = {
    "north.dt0": ("DTED", source(4326, 8, 47, 1 / 120, 121, 121), []),
    "south-west.dt1": ("DTED", source(4326, -71, -33, 1 / 1200, 1201, 1201), []),
    "utm.dem": ("USGSDEM", source(26910, 540000, 4200000, 30, 60, 400), []),
    "tenths.dem": ("USGSDEM", source(26712, 420000, 4500000, 10, 50, 40), ["ZRESOLUTION=0.1"]),
    "seconds.dem": ("USGSDEM", source(4269, -106, 40, 1 / 1200, 50, 200), []),
    "floats.flt": ("EHdr", source(32632, 500000, 5200000, 2, 50, 40, gdal.GDT_Float32, -9999), []),
    "points.xyz": ("XYZ", source(0, 500000.5, 5200000.5, 1, 50, 40, gdal.GDT_Float32, -9999), []),
    "named.csv": ("XYZ", source(0, 7000, 9000, 25, 50, 40), ["ADD_HEADER_LINE=YES", "COLUMN_SEPARATOR=,"]),
}
for name, (driver, dataset, options) in FILES.items():
    path = sys.argv[1] + "/" + name
    gdal.GetDriverByName(driver).CreateCopy(path, dataset, options=options)
    gdal.Translate(path + ".tif", gdal.OpenEx(path, allowed_drivers=[driver]))
    print(name)
