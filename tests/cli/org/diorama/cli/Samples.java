package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.diorama.animation.fall.Chunk;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldFile;
import org.diorama.assets.light.HdrFiles;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.MeshFiles;
import org.diorama.level.Level;
import org.diorama.model.SceneFile;
import org.diorama.model.entity.KindsFile;
import org.diorama.runtime.level.ClipReader;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.PoseTable;
import org.diorama.scene.SceneCompiler;
import org.diorama.terrain.file.TemplateLibrary;
import org.diorama.terrain.file.TerrainDraft;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainExport;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.testing.TestData;
import org.diorama.testing.Zips;

/** A small sound file for every reader, each with the way in which the product reads it. */
final class Samples {
    interface Reader {
        void read(Path file) throws IOException;
    }

    /** @param cost by which the number of its mutations is divided, since a reading takes long */
    record Sample(Path file, Reader reader, int cost) {}

    /** Describes the file as the command line does, and parses the answer. */
    static final Reader INFO = file -> {
        Call call = Call.of("info", file, "--json");
        if (call.code() != 0) {
            String last = call.err()
                    .substring(Math.max(0, call.err().lastIndexOf("diorama: " + file.getParent())))
                    .strip();
            assertTrue(last.startsWith("diorama: " + file + ": "), call.err());
            throw new InputException(file, last.substring(("diorama: " + file + ": ").length()));
        }
        new ObjectMapper().readTree(call.out());
    };

    static final Reader MESH = file -> {
        INFO.read(file);
        MeshFiles.readTree(file, Progress.NONE);
    };

    static final Reader IMAGE = file -> {
        ImageFiles.read(file);
        ImageFiles.readHeights(file);
    };

    private static final Reader SCENE = file -> {
        INFO.read(file);
        PoseTable.write(SceneCompiler.compile(file), 0.7, true, Writer.nullWriter());
        SceneFile.toBytes(SceneFile.read(file));
    };

    /** A terrain that opens can be saved, opened again, and made ready for the formats that keep its place. */
    private static final Reader TERRAIN = file -> {
        INFO.read(file);
        Path saved = file.resolveSibling("saved.terrain");
        TerrainFile.write(
                saved,
                TerrainImport.read(file, ReadOptions.DEFAULT, Progress.NONE).terrain(),
                Progress.NONE);
        Terrain terrain = assertDoesNotThrow(() -> TerrainFile.read(saved, Progress.NONE));
        for (ExportFormat format : List.of(ExportFormat.TIFF, ExportFormat.ESRI)) {
            Path exported = file.resolveSibling("saved." + format.extension());
            assertDoesNotThrow(() ->
                    new TerrainExport(terrain, exported, format, WriteOptions.defaultsFor(terrain), Progress.NONE));
        }
    };

    private final Path folder;
    private final List<Sample> all = new ArrayList<>();

    private Samples(Path folder) {
        this.folder = folder;
    }

    static List<Sample> writeTo(Path folder) throws IOException {
        Samples samples = new Samples(folder);
        samples.addOwnFormats();
        samples.addTerrains();
        samples.addMeshes();
        samples.addImages();
        samples.all.addAll(WorkshopSamples.writeTo(folder.resolve("workshop")));
        return samples.all;
    }

    private void addOwnFormats() throws IOException {
        add(copy("tests/model/fixtures/version-1.diorama"), file -> SceneFile.toBytes(SceneFile.read(file)));
        add(copy("tests/scene/fixtures/export.diorama"), SCENE);
        add(copy("examples/entities.kinds"), file -> KindsFile.toBytes(KindsFile.read(file)));
        add(copy("tests/terrain/fixtures/version1.templates"), TemplateLibrary::read);
        Path terrain = copy("tests/terrain/fixtures/version1.terrain");
        Terrain saved = TerrainFile.read(terrain, Progress.NONE);
        add(terrain, TERRAIN);
        add(
                copy("tests/terrain/fixtures/version1-draft/000000000.part"),
                file -> TerrainDraft.read(folder, TerrainSource.flattened(saved), Progress.NONE));

        Path layered = folder.resolve("layered.terrain");
        TerrainFile.write(layered, Workshop.terrain(0), Progress.NONE);
        add(layered, file -> {
            TERRAIN.read(file);
            TerrainFile.readWithLayers(file, Progress.NONE);
        });

        String level = "tests/scene/fixtures/level-1/";
        for (String part : List.of("clips/blocks.clip", "terrains/slope.terrain")) {
            Files.createDirectories(folder.resolve(part).getParent());
            Files.copy(TestData.checkout().resolve(level + part), folder.resolve(part));
        }
        add(copy(level + "level.json"), Level::load);
        add(copy(level + "clips/blocks.clip"), file -> {
            Motion flight = ClipReader.read(file, 0).motion();
            flight.pose(0.4, new Transforms(flight.count()));
        });

        Chunk chunk = new Chunk(new Bounds(0, 0, 0, 1, 1, 1), "", new byte[40], new byte[9]);
        add(Files.write(folder.resolve("a.fall"), chunk.bytes()), Chunk::read);
        FieldFile.write(
                folder.resolve("a.field"),
                new DistanceField(new Bounds(0, 0, 0, 1, 1, 1), 3, 3, 3, new float[27], 0, 0));
        add(folder.resolve("a.field"), FieldFile::read);
    }

    private void addTerrains() throws IOException {
        try (Stream<Path> fixtures = Files.list(TestData.checkout().resolve("tests/terrain.io/fixtures"))) {
            for (Path file : fixtures.sorted().toList()) {
                if (file.getFileName().toString().matches("(?!lzma|half-b44).*\\.(tif|exr)")) {
                    add(copy(file), INFO);
                }
            }
        }
        Terrain slope = Terrain.of(HeightField.ofRows(12, 12, GridScale.UNIT, (y, row) -> Arrays.fill(row, y, 12, y)));
        for (String name : List.of("a.png", "a.asc", "a.r16", "a.tif", "a.FrameOfReferenceMap")) {
            Path file = folder.resolve(name);
            new TerrainExport(
                            slope,
                            file,
                            ExportFormat.of(file).orElseThrow(),
                            WriteOptions.defaultsFor(slope),
                            Progress.NONE)
                    .write(Progress.NONE);
            add(file, TERRAIN);
        }
        Path grid = Files.copy(folder.resolve("a.asc"), folder.resolve("feet.asc"));
        Path units = Files.writeString(folder.resolve("feet.prj"), """
                PROJCS["a",GEOGCS["b",UNIT["Degree",0.017]],UNIT["Foot",0.3048]],VERTCS["c",UNIT["Foot",0.3048]]
                """);
        add(units, file -> TERRAIN.read(grid));
        addSideFiles();
        addSurveys();
        Path tile = Files.copy(folder.resolve("a.r16"), folder.resolve("N44W072.hgt"));
        add(tile, TERRAIN);
        add(Files.write(folder.resolve("a.zip"), Zips.of(Map.of("N44W072.hgt", Files.readAllBytes(tile)))), TERRAIN);
        Path names = Files.writeString(folder.resolve("TerrainTemplates.xml"), """
                <ArrayOfTerrainTemplate>
                  <TerrainTemplate Name="Grass" Texture="a.png" MovementAbility="Normal" />
                </ArrayOfTerrainTemplate>
                """);
        add(names, file -> INFO.read(folder.resolve("a.FrameOfReferenceMap")));
    }

    private void addSurveys() throws IOException {
        String cases = "tests/terrain.io/fixtures/elevation/";
        for (String name : List.of(
                "cog-lerc.tif",
                "cog-zstd.tif",
                "dted.dt0",
                "usgs.dem",
                "points.xyz",
                "grid-as-text.txt",
                "zipped-asc.zip",
                "terrain-rgb.webp")) {
            add(copy(cases + name), TERRAIN);
        }
        for (String name : List.of("esri-bil.bil", "envi.raw")) {
            Path samples = copy(cases + name);
            add(copy(cases + SafeFiles.stem(samples) + ".hdr"), file -> TERRAIN.read(samples));
            add(samples, TERRAIN);
        }
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.tif.gz")))) {
            Files.copy(folder.resolve("a.tif"), out);
        }
        add(folder.resolve("a.tif.gz"), TERRAIN);
        Path west = copy("tests/scene/fixtures/props/tile-west.tif");
        Path east = copy("tests/scene/fixtures/props/tile-east.tif");
        add(
                Files.write(
                        folder.resolve("tiles.zip"),
                        Zips.of(Map.of("west.tif", Files.readAllBytes(west), "east.tif", Files.readAllBytes(east)))),
                TERRAIN);
        add(west, file -> TerrainImport.read(List.of(file, east), ReadOptions.DEFAULT, Progress.NONE));
        Path placed = folder.resolve("placed.terrain");
        assertEquals(
                0,
                Call.of(
                                "convert",
                                TestData.checkout().resolve(cases + "aux-nodata.tif"),
                                placed,
                                "--overlay",
                                folder.resolve("a.png"))
                        .code());
        add(placed, TERRAIN);
    }

    private void addSideFiles() throws IOException {
        String cases = "tests/terrain.io/fixtures/elevation/";
        for (String name : List.of(
                "terrain-rgb.png",
                "alpha.png",
                "alpha-band.tif",
                "internal-mask.tif",
                "mars-degrees.tif",
                "rotated-30.tif")) {
            add(copy(cases + name), TERRAIN);
        }
        Path placed = copy(cases + "world-file.tif");
        add(copy(cases + "world-file.tfw"), file -> TERRAIN.read(placed));
        Path mercator = copy(cases + "mercator-3857.asc");
        add(copy(cases + "mercator-3857.prj"), file -> TERRAIN.read(mercator));
        Map<String, String> sides = Map.of(
                "proj.prj", "+proj=merc +a=3396190 +rf=169.8 +lat_ts=20 +y_0=500 +units=us-ft +vunits=ft",
                "arc.prj", "Projection MERCATOR\nZunits 3.28\nUnits FEET\nParameters\n0 0 0\n41 30 0\n0\n900\n",
                "described.asc.aux.xml", """
                <PAMDataset><SRS>EPSG:3395+6360</SRS><GeoTransform>5, 20, 1, 8e6, 1, -20</GeoTransform>
                <PAMRasterBand band="1"><NoDataValue>400</NoDataValue><Scale>0.5</Scale><Offset>3</Offset>
                <UnitType>ft</UnitType></PAMRasterBand></PAMDataset>
                """);
        for (String name : new TreeSet<>(sides.keySet())) {
            Path grid = Files.copy(mercator, folder.resolve(name.split("\\.")[0] + ".asc"));
            add(Files.writeString(folder.resolve(name), sides.get(name)), file -> TERRAIN.read(grid));
        }
    }

    private void addMeshes() throws IOException {
        add(copy("examples/meshes/chair.gltf"), MESH);
        add(copy("tests/scene/fixtures/level-1/meshes/cube.glb"), MESH);
        addFixtureMeshes();
        Path exported = folder.resolve("exported.glb");
        assertEquals(
                0, Call.of("export", folder.resolve("export.diorama"), exported).code());
        if (TestData.isLongRun()) {
            add(exported, MESH);
            for (String name : List.of(
                    "RiggedFigure.glb",
                    "InterpolationTest.glb",
                    "SimpleInstancing.glb",
                    "SimpleSparseAccessor.gltf",
                    "MultiUVTest.glb")) {
                for (Path file : TestData.find("meshes/" + name).stream().toList()) {
                    add(copy(file), MESH);
                }
            }
        }
        Path obj = Files.writeString(folder.resolve("a.obj"), """
                mtllib a.mtl
                o Wall
                v 2 0 0 1 0.5 0
                v 2 1 0
                v 1 1 0
                v 1 2 0
                v 0 0 0
                vt 0.5 1
                vn 0 0 1
                usemtl Brick
                s 1
                f 1/1 2/1 3/1 4/1 5/1
                f -1//1 -2//1 -3//1
                """);
        add(obj, MESH);
        add(Files.writeString(folder.resolve("a.mtl"), """
                newmtl Brick
                Kd 0.8 0.2 0.1
                Ns 200
                d 0.5
                map_Kd -s 2 2 1 -clamp on a.png
                bump -bm 0.5 a.png
                map_d -imfchan g -s 2 2 1 a.png
                """), file -> MESH.read(obj));
    }

    private void addFixtureMeshes() throws IOException {
        for (String name : List.of(
                "draco.glb",
                "gltfpack-meshopt.glb",
                "webp.glb",
                "morph-clip.gltf",
                "glass.gltf",
                "credit.gltf",
                "blender-with-lamp.glb",
                "cube.stl",
                "cube.ply")) {
            add(copy("tests/gltf/fixtures/" + name), MESH);
        }
        add(
                Files.writeString(
                        folder.resolve("text.stl"),
                        "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\n"
                                + "vertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid a\n"),
                MESH);
        add(Files.writeString(folder.resolve("text.ply"), """
                ply
                format ascii 1.0
                comment TextureFile a.png
                element vertex 4
                property float x
                property float y
                property float z
                element face 1
                property list uchar int vertex_index
                property list uchar float texcoord
                property uchar red
                property uchar green
                property uchar blue
                end_header
                0 0 0
                1 0 0
                1 1 0
                0 1 0
                4 0 1 2 3 8 0 0 1 0 1 1 0 1 255 0 0
                """), MESH);
    }

    private void addImages() throws IOException {
        for (String format : List.of("png", "jpg", "bmp", "gif", "tiff")) {
            for (int type : new int[] {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_GRAY}) {
                BufferedImage image = new BufferedImage(9, 7, type);
                IntStream.range(0, 63).forEach(i -> image.setRGB(i % 9, i / 9, i * 0x030507));
                Path file = folder.resolve("image" + type + "." + format);
                assertTrue(ImageIO.write(image, format, file.toFile()));
                add(file, IMAGE);
            }
        }
        for (String name : List.of("two.webp", "two.tga", "two.dds")) {
            add(copy("tests/gltf/fixtures/" + name), IMAGE);
        }
        String row = "\2\2\0\10" + "\210\100\4abcd\204x\210\1\210\201";
        byte[] radiance =
                ("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n" + row + row).getBytes(StandardCharsets.ISO_8859_1);
        add(Files.write(folder.resolve("a.hdr"), radiance), HdrFiles::read);
    }

    private void add(Path file, Reader reader) {
        all.add(new Sample(file, reader, 1));
    }

    private Path copy(String inCheckout) throws IOException {
        return copy(TestData.checkout().resolve(inCheckout));
    }

    private Path copy(Path file) throws IOException {
        return Files.copy(file, folder.resolve(file.getFileName().toString()));
    }
}
