package org.diorama.terrain.io.elevation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.SafeFiles;
import org.diorama.base.SavedText;
import org.diorama.terrain.io.codec.BandFile;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.codec.Xml;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.tiff.TiffReader;
import org.joml.Matrix3x2d;
import org.w3c.dom.Element;

/**
 * Reads what lies beside a grid. As in GDAL, a .aux.xml file overrides the grid's own header, while a world file and a
 * .prj file only say what that leaves out.
 */
public final class SideFiles {
    private static final int LARGEST_TEXT = 1 << 16;
    /** An .aux.xml file has a higher limit, because it may hold histograms. */
    private static final int LARGEST_XML = 1 << 22;

    private interface Reader {
        void read(Path side) throws IOException;
    }

    private final Path file;
    private final DecodedGrid decoded;

    private SideFiles(Path file, DecodedGrid decoded) {
        this.file = file;
        this.decoded = decoded;
    }

    /** Returns the side files that exist and may count when a grid of this name is read, as absolute paths. */
    public static List<Path> beside(Path file) {
        return Stream.of(metadata(file), worldFile(file), projection(file), mask(file), header(file))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Adds what the side files say. The transform stays that of the whole raster. */
    public static void read(Path file, DecodedGrid decoded, Progress progress) throws InputException {
        if (decoded.spacing != null) {
            return; // Such a file says all about itself.
        }
        SideFiles sides = new SideFiles(file, decoded);
        sides.use(metadata(file), sides::readMetadata);
        if (decoded.transform == null) {
            sides.use(worldFile(file), sides::readWorldFile);
        }
        if (decoded.transform != null && decoded.system.kind == CoordinateSystem.Kind.UNSTATED) {
            sides.use(projection(file), side -> sides.readSystem(text(side)));
        }
        sides.use(mask(file), side -> TiffReader.readMask(side, decoded, progress));
    }

    private static Optional<Path> metadata(Path file) {
        return first(file, file.getFileName() + ".aux.xml");
    }

    /** Returns the world file, if there is one. That of hill.tif is hill.tfw, hill.tifw or hill.wld. */
    private static Optional<Path> worldFile(Path file) {
        String stem = SafeFiles.stem(file) + ".";
        String extension = SafeFiles.extension(file);
        return first(file, stem + extension.replaceFirst("(.).*(.)", "$1$2w"), stem + extension + "w", stem + "wld");
    }

    public static Optional<Path> projection(Path file) {
        return first(file, SafeFiles.stem(file) + ".prj", file.getFileName() + ".prj");
    }

    private static Optional<Path> mask(Path file) {
        return first(file, file.getFileName() + ".msk");
    }

    /**
     * Returns the header that describes the file's samples, if there is one. ESRI's counts only for the extensions that
     * go with it, since it does not say that it is one.
     */
    public static Optional<Path> header(Path file) {
        boolean esri = SafeFiles.extension(file).matches("bil|bip|bsq|flt|dem|bin");
        return first(file, file.getFileName() + ".hdr", SafeFiles.stem(file) + ".hdr")
                .filter(header -> esri || BandFile.isEnvi(header));
    }

    private static Optional<Path> first(Path file, String... names) {
        return Stream.of(names)
                .map(name -> RelativePaths.inAnyCase(file.toAbsolutePath().resolveSibling(name)))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private void use(Optional<Path> side, Reader reader) throws InputException {
        if (side.isEmpty()) {
            return;
        }
        try {
            if (Files.size(side.get()) == 0) {
                decoded.notes.add(side.get().getFileName() + " is empty, and was passed over.");
            } else {
                reader.read(side.get());
            }
            decoded.sideFiles.add(side.get());
        } catch (IOException | IllegalArgumentException e) {
            throw DecodedGrid.unreadableSide(file, side.get(), e);
        }
    }

    private static byte[] bytes(Path side, int limit) throws IOException {
        Limits.requireAtMost(side, Limits.sizeOf(side), limit, "bytes");
        return Files.readAllBytes(side);
    }

    public static String text(Path side) throws IOException {
        return SavedText.read(side, bytes(side, LARGEST_TEXT));
    }

    private static double[] sixNumbers(String text, String separator) {
        String[] words = SavedText.strip(text).split(separator);
        if (words.length < 6) {
            throw new IllegalArgumentException("six numbers are expected for the grid's place");
        }
        return Arrays.stream(words, 0, 6).mapToDouble(Numbers::parse).toArray();
    }

    /** Reads the six numbers of a world file. The last two place the middle of the first cell. */
    private void readWorldFile(Path side) throws IOException {
        double[] n = sixNumbers(text(side), "[\\h\\v\\x1a]+");
        decoded.transform = new Matrix3x2d(n[0], n[1], n[2], n[3], n[4], n[5]).translate(-0.5, -0.5);
    }

    private void readSystem(String text) {
        CoordinateSystem system = CoordinateSystem.parse(text);
        if (system.heightUnit.isEmpty()) {
            system.heightUnit = decoded.system.heightUnit;
        }
        decoded.system = system;
    }

    private void readMetadata(Path side) throws IOException {
        Element root = Xml.parse(side, "it", bytes(side, LARGEST_XML)).getDocumentElement();
        // ArcGIS keeps the system deep in a block of its own.
        value(root, "SRS")
                .or(() -> Optional.ofNullable(root.getElementsByTagName("WKT").item(0))
                        .map(node -> node.getTextContent()))
                .ifPresent(this::readSystem);
        value(root, "GeoTransform")
                .map(text -> sixNumbers(text, ","))
                .map(n -> new Matrix3x2d(n[1], n[4], n[2], n[5], n[0], n[3]))
                .filter(transform -> !transform.equals(new Matrix3x2d(), 0))
                .ifPresent(transform -> decoded.transform = transform);
        for (Element band : Xml.children(root, "PAMRasterBand")) {
            if (band.getAttribute("band").equals("1")) {
                value(band, "NoDataValue").ifPresent(decoded::declareVoid);
                value(band, "Scale").ifPresent(text -> decoded.scale = Numbers.parse(text));
                value(band, "Offset").ifPresent(text -> decoded.offset = Numbers.parse(text));
                value(band, "UnitType").ifPresent(text -> decoded.unitName = text);
            }
        }
    }

    private static Optional<String> value(Element parent, String name) {
        return Xml.child(parent, name)
                .map(element -> SavedText.strip(element.getTextContent()))
                .filter(text -> !text.isEmpty());
    }
}
