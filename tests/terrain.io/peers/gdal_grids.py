"""Writes elevation files with GDAL into a folder, and beside each what GDAL reads back from it.

Arguments: the folder, and the number of files. NAME.expected holds the width, the depth, the two spacings in metres,
the number of voids, and then the heights in metres with north up. "nan" stands for any height.
"""
import glob
import math
import os
import random
import sys
import zipfile

import numpy
from osgeo import gdal, osr

gdal.UseExceptions()
# Otherwise GDAL passes over the vertical system that it has itself written into a GeoTIFF 1.0.
gdal.SetConfigOption("GTIFF_REPORT_COMPD_CS", "YES")
WIDTH, DEPTH = 37, 23
MARS = "+a=3396190 +b=3376200"

# The definition, a place, the size of a cell, and whether the map's own units are true on the ground.
SYSTEMS = {
    "utm": ("EPSG:32632", 500000, 5200000, 10, True),
    "survey-feet": ("EPSG:2227", 6000000, 2000000, 30, True),
    "feet": ("EPSG:2222", 700000, 900000, 25, True),
    "clarke-feet": ("EPSG:2314", 283800, 214500, 20, True),
    "newer-feet": ("EPSG:6426", 6500000, 2200000, 15, True),
    "kilometres": ("+proj=utm +zone=33 +datum=WGS84 +units=km", 500, 4000, 0.05, True),
    "own-conic": ("+proj=lcc +lat_0=40 +lat_1=41 +lat_2=45 +lon_0=-75 +x_0=200000 +datum=NAD83 +units=us-ft",
                  700000, 900000, 25, True),
    "own-albers": ("+proj=aea +lat_0=23 +lat_1=29.5 +lat_2=45.5 +lon_0=-96 +datum=WGS84", 400000, 2000000, 30, True),
    "own-azimuthal": ("+proj=laea +lat_0=50 +lon_0=12 +y_0=1000 +ellps=intl", 40000, 20000, 30, True),
    "southern-utm": ("EPSG:32756", 330000, 6250000, 5, True),
    "britain": ("EPSG:27700", 216000, 771000, 50, True),
    "switzerland": ("EPSG:2056", 2617000, 1091000, 2, True),
    "polar": ("EPSG:3413", 100000, -2000000, 32, True),
    "wgs84": ("EPSG:4326", 8, 47, 1 / 3600, False),
    "nad27": ("EPSG:4267", -110, 61, 1 / 1200, False),
    "grads": ("EPSG:4807", 2, 52, 0.001, False),
    "mars": ("+proj=longlat " + MARS, 120, 18, 1 / 128, False),
    "moon": ("+proj=longlat +R=1737400", 20, -70, 1 / 256, False),
    "web-mercator": ("EPSG:3857", 1000000, 8400000, 20, False),
    "old-web-mercator": ("ESRI:102113", 1000000, -5000000, 20, False),
    "world-mercator": ("EPSG:3395", 1000000, 7000000, 20, False),
    "esri-mercator": ("ESRI:54004", 1000000, 6000000, 20, False),
    "mercator-41": ("EPSG:3994", 6000000, -5000000, 50, False),
    "scaled-mercator": ("+proj=merc +k=0.9 +y_0=900000 +datum=WGS84 +units=us-ft", 0, 20000000, 60, False),
    "mars-mercator": ("+proj=merc +lat_ts=20 " + MARS, 0, 2500000, 200, False),
    "plate-carree": ("EPSG:4087", 900000, 6000000, 30, False),
    "mars-equirectangular": ("+proj=eqc +lat_ts=15 +R=3396190", 50000, 2400000, 20, False),
    "equal-area": ("EPSG:6933", 900000, 5500000, 100, False),
}
# The steps of a column and of a row, in cells east and north.
ORIENTATIONS = {
    "upright": (1, 0, 0, -1),
    "south-first": (1, 0, 0, 1),
    "east-first": (-1, 0, 0, -1),
    "half-turn": (-1, 0, 0, 1),
    "quarter-turn": (0, 1, 1, 0),
    "transposed": (0, -1, 1, 0),
    "askew": (math.cos(0.4), math.sin(0.4), math.sin(0.4), -math.cos(0.4)),
}
TYPES = ["Byte", "Int16", "UInt16", "Int32", "UInt32", "Float32", "Float64"]
VOIDS = ["none", "declared", "internal-mask", "external-mask", "alpha", "nan", "undeclared"]
HEIGHTS = ["plain", "scaled", "band-feet", "band-centimetres", "vertical-feet", "vertical-scaled", "vertical-depth"]
CONTAINERS = ["geotiff-1.0", "geotiff-1.1", "esri-keys", "point", "baseline", "world-file", "png", "asc",
              "zstd", "lerc", "lerc-deflate", "lerc-zstd", "bil", "envi-bsq", "envi-bip", "zip"]
BARE = ("bil", "envi-bsq", "envi-bip")
UNITS = {"": 1, "metre": 1, "ft": 0.3048, "cm": 0.01, "US survey foot": 1200 / 3937}


def fits(system, orientation, sample, voids, heights, container):
    """Whether the format can hold the combination."""
    signed = sample.startswith(("Int", "Float"))
    if heights.startswith("vertical") and (not SYSTEMS[system][0].startswith("EPSG") or container == "esri-keys"):
        return False
    return not (
        voids == "nan" and not sample.startswith("Float")
        or voids == "undeclared" and not signed
        or voids == "alpha" and (sample not in ("Byte", "UInt16") or container == "asc")
        or voids == "internal-mask" and container in ("png", "asc", "zip", *BARE)
        or voids == "alpha" and container in BARE
        # GDAL takes the survey feet of an ENVI header for international ones.
        or container.startswith("envi") and system in ("survey-feet", "newer-feet", "own-conic", "scaled-mercator")
        or container == "bil" and (orientation != "upright" or sample == "Float64")
        or container in BARE and (orientation not in ("upright", "askew") or heights.startswith("vertical"))
        or container == "png" and sample not in ("Byte", "UInt16")
        or container == "asc" and orientation != "upright"
        or orientation == "askew" and not SYSTEMS[system][4]
    )


def write(stem, system, orientation, sample, voids, heights, container):
    definition, x, y, cell, _ = SYSTEMS[system]
    vertical = {"vertical-feet": "+6360", "vertical-scaled": "+5773", "vertical-depth": "+5715"}.get(heights, "")
    reference = osr.SpatialReference()
    reference.SetFromUserInput(definition + vertical)
    rows, columns = numpy.mgrid[:DEPTH, :WIDTH]
    values = 20 + 3 * columns + 2 * rows + numpy.round(40 * numpy.exp(-((columns - 9) ** 2 + (rows - 7) ** 2) / 60))
    holes = (abs(columns - 25) < 4) & (abs(rows - 12) < 3) & (voids != "none")
    marker = {"declared": 250 if sample in ("Byte", "UInt16", "UInt32") else -500, "nan": math.nan, "undeclared": -9999}
    values[holes] = marker.get(voids, 0)

    source = gdal.GetDriverByName("MEM").Create(
        "", WIDTH, DEPTH, 2 if voids == "alpha" else 1, gdal.GetDataTypeByName(sample))
    east, north, row_east, row_north = (cell * step for step in ORIENTATIONS[orientation])
    source.SetGeoTransform((x, east, row_east, y, north, row_north))
    source.SetSpatialRef(reference)
    if container == "point":
        source.SetMetadataItem("AREA_OR_POINT", "Point")
    band = source.GetRasterBand(1)
    band.WriteArray(values)
    if "scaled" in heights:
        band.SetScale(0.25)
        band.SetOffset(-120)
    if heights.startswith("band"):
        band.SetUnitType("ft" if heights == "band-feet" else "cm")
    if voids == "declared":
        band.SetNoDataValue(marker[voids])
    elif voids == "alpha":
        source.GetRasterBand(2).SetColorInterpretation(gdal.GCI_AlphaBand)
        source.GetRasterBand(2).WriteArray(numpy.where(holes, 0, 255 if sample == "Byte" else 65535))
    elif voids.endswith("mask"):
        source.CreateMaskBand(gdal.GMF_PER_DATASET)
        band.GetMaskBand().WriteArray(numpy.where(holes, 0, 255))

    driver, extension, options = {
        "geotiff-1.0": ("GTiff", "tif", ["GEOTIFF_VERSION=1.0"]),
        "geotiff-1.1": ("GTiff", "tif", ["GEOTIFF_VERSION=1.1", "TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=16"]),
        "esri-keys": ("GTiff", "tif", ["GEOTIFF_KEYS_FLAVOR=ESRI_PE", "INTERLEAVE=BAND"]),
        "point": ("GTiff", "tif", ["COMPRESS=LZW", "BIGTIFF=YES", "ENDIANNESS=BIG"]),
        "baseline": ("GTiff", "tif", ["PROFILE=BASELINE"]),
        "world-file": ("GTiff", "tif", ["PROFILE=BASELINE", "TFW=YES", "COMPRESS=DEFLATE"]),
        "png": ("PNG", "png", ["WORLDFILE=YES"]),
        "asc": ("AAIGrid", "asc", []),
        "zstd": ("GTiff", "tif", ["COMPRESS=ZSTD", "PREDICTOR=" + ("3" if sample.startswith("Float") else "2")]),
        "lerc": ("GTiff", "tif", ["COMPRESS=LERC", "BLOCKYSIZE=5"]),
        "lerc-deflate": ("GTiff", "tif", ["COMPRESS=LERC_DEFLATE", "TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=16"]),
        "lerc-zstd": ("GTiff", "tif", ["COMPRESS=LERC_ZSTD", "INTERLEAVE=BAND"]),
        "bil": ("EHdr", "bil", []),
        "envi-bsq": ("ENVI", "dat", []),
        "envi-bip": ("ENVI", "img", ["INTERLEAVE=BIP"]),
        "zip": ("GTiff", "tif", ["PROFILE=BASELINE", "TFW=YES"]),
    }[container]
    gdal.SetConfigOption("GDAL_TIFF_INTERNAL_MASK", "YES" if voids == "internal-mask" else "NO")
    gdal.GetDriverByName(driver).CreateCopy(f"{stem}.{extension}", source, options=options)
    return f"{stem}.{extension}"


def ground_distance(reference, first, second):
    """The straight line between two points of a map, by way of PROJ's geocentric coordinates."""
    flat = reference.Clone()
    flat.StripVertical()
    geographic = flat.CloneGeogCS()
    for each in (flat, geographic):
        each.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    # Web Mercator draws the ellipsoid's latitudes on a sphere.
    pole = flat.GetSemiMajor() if "@null" in flat.ExportToProj4() else flat.GetSemiMinor()
    options = osr.CoordinateTransformationOptions()
    options.SetOperation(f"+proj=cart +a={flat.GetSemiMajor()} +b={pole}")
    to_space = osr.CoordinateTransformation(None, None, options)
    points = []
    for point in (first, second):
        longitude, latitude, _ = osr.CoordinateTransformation(flat, geographic).TransformPoint(*point)
        points.append(to_space.TransformPoint(*(angle * geographic.GetAngularUnits() for angle in (longitude, latitude))))
    return math.dist(*points)


def expect(path, system, voids):
    dataset = gdal.Open(path)
    band = dataset.GetRasterBand(1)
    reference = dataset.GetSpatialRef()
    values = band.ReadAsArray().astype(float)
    values[(band.GetMaskBand().ReadAsArray() == 0) | (values == -9999) & (voids == "undeclared")] = math.nan
    count = numpy.isnan(values).sum()
    unit = UNITS[band.GetUnitType()]
    if reference.IsCompound() and not band.GetUnitType():
        unit = reference.GetTargetLinearUnits("VERT_CS")
    if reference.IsCompound() and reference.GetAxisOrientation("VERT_CS", 0) == osr.OAO_Down:
        unit = -unit
    values = (values * (band.GetScale() or 1) + (band.GetOffset() or 0)) * unit

    # GDAL's warper turns the grid north up, around the same middle.
    transform = dataset.GetGeoTransform()
    cell = math.hypot(transform[1], transform[4])
    x, y = gdal.ApplyGeoTransform(transform, WIDTH / 2, DEPTH / 2)
    width = 1 + round((abs(transform[1]) * (WIDTH - 1) + abs(transform[2]) * (DEPTH - 1)) / cell)
    depth = 1 + round((abs(transform[4]) * (WIDTH - 1) + abs(transform[5]) * (DEPTH - 1)) / cell)
    askew = transform[1] != 0 and transform[2] != 0
    if askew:
        values[[0, -1], :] = values[:, [0, -1]] = math.nan
    stored, upright = (gdal.GetDriverByName("MEM").Create("", *size, 1, gdal.GDT_Float64)
                       for size in ((WIDTH, DEPTH), (width, depth)))
    stored.SetGeoTransform(transform)
    stored.GetRasterBand(1).WriteArray(values)
    upright.SetGeoTransform((x - cell * width / 2, cell, 0, y + cell * depth / 2, 0, -cell))
    upright.GetRasterBand(1).Fill(math.nan)
    gdal.Warp(upright, stored, resampleAlg="bilinear" if askew else "near", warpOptions=["XSCALE=1", "YSCALE=1"])

    if SYSTEMS[system][4]:
        spacing = [cell * reference.GetLinearUnits()] * 2
    else:
        spacing = [ground_distance(reference, (x - dx, y - dy), (x + dx, y + dy))
                   for dx, dy in ((cell / 2, 0), (0, cell / 2))]
    with open(path + ".expected", "w", encoding="ascii") as out:
        print(width, depth, *spacing, count, *upright.ReadAsArray().flatten(), file=out)


def pack(path):
    """Puts a file with its side files into a folder of a ZIP archive, which is then read in its place."""
    stem = path.removesuffix(".tif")
    os.rename(path + ".expected", stem + ".zip.expected")
    with zipfile.ZipFile(stem + ".zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for part in glob.glob(stem + ".t*"):
            archive.write(part, "data/" + os.path.basename(part))


def main(folder, count):
    chance = random.Random(1)
    chosen = set()
    while len(chosen) < count:
        choice = tuple(
            chance.choice(list(axis)) for axis in (SYSTEMS, ORIENTATIONS, TYPES, VOIDS, HEIGHTS, CONTAINERS))
        # Few combinations suit the simpler formats, so each format gets its turn.
        if choice[5] == CONTAINERS[len(chosen) % len(CONTAINERS)] and fits(*choice):
            chosen.add(choice)
    for choice in sorted(chosen):
        path = write(folder + "/" + "_".join(choice), *choice)
        expect(path, choice[0], choice[3])
        if choice[5] == "zip":
            pack(path)


main(sys.argv[1], int(sys.argv[2]))
