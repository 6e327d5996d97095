package org.diorama.terrain.io.codec;

import java.nio.ByteOrder;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.terrain.io.codec.NumberType.Kind;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.Windows;
import org.joml.Matrix3x2d;

/** ESRI's header of a BIL, BIP, BSQ or FLT file. */
record EsriHeader(BinaryFile file, HeaderFile header) implements BandFile.Description {
    @Override
    public BandLayout layout() throws InputException {
        GridSize size = Windows.checkedRaster(file.path(), header.count("ncols", -1), header.count("nrows", -1));
        long bands = header.count("nbands", 1);
        long start = header.count("skipbytes", 0);
        String extension = SafeFiles.extension(file.path());
        String interleave =
                header.choice("layout", extension.matches("bip|bsq") ? extension : "bil", "bil", "bip", "bsq");
        boolean big = header.choice("byteorder", "i", "lsbfirst", "l", "m", "msbfirst")
                .startsWith("m");
        NumberType type = type(extension, (file.length() - start) / size.count() / Math.max(1, bands));
        BandLayout tight = BandFile.layout(
                size, type, big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN, start, bands, interleave);
        long rowStep = header.count(interleave.equals("bsq") ? "bandrowbytes" : "totalrowbytes", 0);
        return new BandLayout(size, type, tight.order(), start, tight.columnStep(), Math.max(rowStep, tight.rowStep()));
    }

    /** Headers of elevation data often leave out that their samples are signed, and some leave out their size. */
    private NumberType type(String extension, long bytesInFile) {
        long bits = header.count("nbits", extension.equals("flt") ? Float.SIZE : Byte.SIZE * Math.max(1, bytesInFile));
        boolean floats = extension.equals("flt") || header.text(voidKey()).matches("(?i).*(nan|e\\+?0?38)");
        String usual = floats && bits >= Float.SIZE ? "float" : bits > Byte.SIZE ? "signedint" : "unsignedint";
        Kind kind =
                switch (header.choice("pixeltype", usual, "float", "signedint", "unsignedint")) {
                    case "float" -> Kind.FLOAT;
                    case "signedint" -> Kind.SIGNED;
                    default -> Kind.UNSIGNED;
                };
        if (Long.bitCount(bits) != 1 || bits < (kind == Kind.FLOAT ? Float.SIZE : Byte.SIZE) || bits > Long.SIZE) {
            throw new IllegalArgumentException("its samples have " + bits + " bits, and 8, 16, 32 or 64 are expected");
        }
        return new NumberType(kind, (int) bits / Byte.SIZE);
    }

    private String voidKey() {
        return header.has("nodata") ? "nodata" : "nodata_value";
    }

    @Override
    public void describe(DecodedGrid decoded) {
        decoded.measured |= decoded.fullScale == 0;
        if (header.has(voidKey())) {
            decoded.declareVoid(header.text(voidKey()));
        }
        if (!header.has("byteorder") && !decoded.holdsBytes()) {
            decoded.notes.add("The header gives no byte order, so the samples were read as little-endian.");
        }
        if (header.has("xdim") || header.has("cellsize")) {
            double across = header.number("xdim", header.number("cellsize", 1));
            double down = header.number("ydim", across);
            double west = header.number("ulxmap", header.number("xllcenter", across / 2)) - across / 2;
            double south = header.number("yllcorner", header.number("yllcenter", down / 2) - down / 2);
            double north = header.number("ulymap", south + down * (decoded.whole.depth() - 0.5)) + down / 2;
            decoded.transform = new Matrix3x2d(across, 0, 0, -down, header.number("xllcorner", west), north);
        }
    }
}
