package org.diorama.gltf.scan;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.FileBytes;
import org.diorama.assets.Material;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.base.Rgb;
import org.diorama.base.SavedText;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.tree.GltfTree;

/** Reads an STL file, binary or text. Its Z, which printers take as up, becomes Y. Its normals are made anew. */
public final class StlReader {
    private static final int HEADER = 80;
    private static final int FIRST_FACE = 84;
    private static final int FACE = 50;

    /** The memory of a triangle while it is read and built. */
    private static final int BYTES_PER_TRIANGLE = 300;

    private static final int COLOUR_FLAG = 0x8000;

    private StlReader() {}

    public static GltfTree read(MeshImport files) throws InputException {
        Path file = files.file();
        byte[] bytes = FileBytes.of(file).read();
        ByteBuffer binary = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long stated = bytes.length < FIRST_FACE ? 0 : Integer.toUnsignedLong(binary.getInt(HEADER));
        String start = new String(bytes, 0, Math.min(bytes.length, 2 * FIRST_FACE), StandardCharsets.ISO_8859_1);
        Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);
        double[] corners;
        // A binary file may start with "solid" too, but it has zeros in its count.
        if (start.indexOf(0) < 0 && FIRST_FACE + FACE * stated != bytes.length) {
            corners = readText(new Words(file, bytes), files);
        } else if (FIRST_FACE + FACE * stated <= bytes.length) {
            files.budget().spend((double) BYTES_PER_TRIANGLE * stated);
            corners = IntStream.range(0, 9 * (int) stated)
                    .mapToDouble(i -> binary.getFloat(FIRST_FACE + FACE * (i / 9) + Float.BYTES * (3 + i % 9)))
                    .toArray();
            colours(binary, (int) stated, start.indexOf("COLOR="))
                    .ifPresent(colours -> attributes.put(Attribute.COLOUR, colours));
        } else if (SavedText.decode(Arrays.copyOf(bytes, Math.min(2, bytes.length)))
                .equals(SavedText.UNDECODABLE.repeat(2))) {
            throw SavedText.notUtf8(file);
        } else {
            throw new InputException(file, "the file ends early");
        }
        for (int i = 0; i < corners.length; i += 3) {
            double north = corners[i + 1];
            corners[i + 1] = corners[i + 2];
            corners[i + 2] = 0 - north;
        }
        int count = corners.length / 3;
        attributes.put(Attribute.POSITION, BareMesh.positions(corners, count / 3, files));
        attributes.put(Attribute.UV, new float[2 * count]);
        return BareMesh.tree(
                new TriangleMesh(attributes, IntStream.range(0, count).toArray()), Optional.empty(), files);
    }

    /** Returns the corners of all triangles of all solids. */
    private static double[] readText(Words in, MeshImport files) throws InputException {
        DoubleStream.Builder corners = DoubleStream.builder();
        String word = in.next();
        if (!word.equals("solid")) {
            throw new InputException(
                    files.file(),
                    word.isEmpty() ? "the file is empty" : "it is not STL: it does not start with 'solid'");
        }
        boolean isClosed = false;
        for (int inFace = 0; !word.isEmpty(); word = in.next()) {
            switch (word) {
                case "solid", "endsolid" -> {
                    isClosed = word.equals("endsolid");
                    in.restOfLine();
                }
                case "vertex" -> {
                    corners.add(in.number()).add(in.number()).add(in.number());
                    inFace++;
                }
                default -> {
                    if (inFace != 0 && inFace != 3) {
                        throw in.fault("a face has " + inFace + " corners, and needs 3");
                    }
                    files.budget().spend(inFace == 0 ? 0 : BYTES_PER_TRIANGLE);
                    inFace = 0;
                }
            }
            if (inFace > 0 && (isClosed || inFace > 3)) {
                throw in.fault("a corner belongs to no triangle");
            }
        }
        if (!isClosed) {
            throw new InputException(files.file(), "the file ends early");
        }
        return corners.build().toArray();
    }

    /**
     * Returns the faces' colours of five bits a channel, if any has one. Magics, which names a default colour in the
     * header, puts red lowest and sets a flag for that default. Other programs put blue lowest, and set it for a
     * colour.
     *
     * @param named where the header has "COLOR=", or -1
     */
    private static Optional<float[]> colours(ByteBuffer binary, int faces, int named) {
        boolean isMagics = named >= 0 && named + 9 <= HEADER;
        IntUnaryOperator bits = face -> binary.getChar(FIRST_FACE + FACE * face + FACE - 2);
        if (!isMagics && IntStream.range(0, faces).allMatch(face -> (bits.applyAsInt(face) & COLOUR_FLAG) == 0)) {
            return Optional.empty();
        }
        Rgb usual = isMagics
                ? Rgb.of(Integer.reverseBytes(binary.getInt(named + 6)) >>> 8)
                : Rgb.ofLinear(Material.DEFAULT.baseColour());
        float[] colours = new float[12 * faces];
        for (int corner = 0; corner < 3 * faces; corner++) {
            int packed = bits.applyAsInt(corner / 3);
            IntUnaryOperator channel = i -> (packed >> 5 * (isMagics ? i : 2 - i) & 31) * 255 / 31;
            boolean hasOwn = (packed & COLOUR_FLAG) == 0 == isMagics;
            BareMesh.putColour(
                    hasOwn ? new Rgb(channel.applyAsInt(0), channel.applyAsInt(1), channel.applyAsInt(2)) : usual,
                    colours,
                    corner);
        }
        return Optional.of(colours);
    }
}
