package org.diorama.gltf.scan;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.FileBytes;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SavedText;
import org.diorama.gltf.input.MeshImport;
import org.eclipse.jdt.annotation.Nullable;

/** The tables of a PLY file, text or binary, with no meaning given to them. */
final class PlyFile {
    private static final int MOST_PROPERTIES = 1000;

    /** The memory of a number while its column grows and is copied. */
    private static final int BYTES_PER_NUMBER = 20;

    /** The type of a number, by its two names. */
    enum Type {
        CHAR("int8"),
        UCHAR("uint8"),
        SHORT("int16"),
        USHORT("uint16"),
        INT("int32"),
        UINT("uint32"),
        FLOAT("float32"),
        DOUBLE("float64");

        private final String otherName;

        Type(String otherName) {
            this.otherName = otherName;
        }

        double read(ByteBuffer in) {
            return switch (this) {
                case CHAR -> in.get();
                case UCHAR -> in.get() & 255;
                case SHORT -> in.getShort();
                case USHORT -> in.getChar();
                case INT -> in.getInt();
                case UINT -> Integer.toUnsignedLong(in.getInt());
                case FLOAT -> in.getFloat();
                case DOUBLE -> in.getDouble();
            };
        }
    }

    /**
     * One property of all rows of an element.
     *
     * @param lengths for a list, how many of the values each row has
     */
    record Column(Type type, double[] values, int[] lengths) {}

    /** @param lengthType for a list, the type of its length */
    private record Property(
            String name, Type type, @Nullable Type lengthType) {}

    private record Element(String name, long rows, List<Property> properties) {}

    private final MeshImport files;
    private final Words words;
    private final List<Element> elements = new ArrayList<>();
    private final List<String> textures = new ArrayList<>();
    private final Map<String, Column> columns = new HashMap<>();
    private String format = "";
    private @Nullable ByteBuffer binary;

    /** Reads the file, and keeps the columns that are wanted. They are named as in "vertex x". */
    PlyFile(MeshImport files, Predicate<String> wanted) throws InputException {
        this.files = files;
        byte[] bytes = FileBytes.of(files.file()).read();
        files.budget().spend(bytes.length);
        words = new Words(files.file(), bytes);
        readHeader();
        if (!format.equals("ascii")) {
            binary = words.afterLine()
                    .order(format.equals("binary_big_endian") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        }
        try {
            for (Element element : elements) {
                if ((double) element.rows * element.properties.size() > bytes.length) {
                    throw new BufferUnderflowException();
                }
                read(element, wanted);
            }
        } catch (BufferUnderflowException e) {
            throw new InputException(files.file(), "the file ends early", e);
        }
    }

    /** Returns the first of the named columns that the file has. */
    Optional<Column> column(String... names) {
        return Stream.of(names).filter(columns::containsKey).map(columns::get).findFirst();
    }

    boolean has(String element) {
        return elements.stream().anyMatch(each -> each.name.equals(element) && each.rows > 0);
    }

    /** Returns the names of the images that comments give. */
    List<String> textures() {
        return textures;
    }

    private void readHeader() throws InputException {
        String first = words.next();
        if (first.startsWith(SavedText.UNDECODABLE)) {
            throw SavedText.notUtf8(files.file());
        } else if (!first.equals("ply")) {
            throw new InputException(
                    files.file(),
                    first.isEmpty() ? "the file is empty" : "it is not PLY: it does not start with 'ply'");
        }
        int properties = 0;
        for (String word = words.next(); !word.equals("end_header"); word = words.next()) {
            switch (word) {
                case "" -> throw new InputException(files.file(), "the file ends early, within its header");
                case "format" -> format = words.next();
                case "element" -> elements.add(new Element(words.next(), (long) words.number(), new ArrayList<>()));
                case "property" -> readProperty();
                default -> {
                    String[] comment = words.restOfLine().split("\\h+", 2);
                    if (comment.length == 2 && comment[0].equalsIgnoreCase("TextureFile")) {
                        textures.add(comment[1]);
                    }
                }
            }
            properties += word.equals("property") || word.equals("element") ? 1 : 0;
            Limits.requireAtMost(files.file(), properties, MOST_PROPERTIES, "elements and properties");
            words.restOfLine();
        }
        if (!List.of("ascii", "binary_little_endian", "binary_big_endian").contains(format)) {
            throw new InputException(files.file(), "its format, '" + format + "', is not one of PLY's");
        }
    }

    private void readProperty() throws InputException {
        if (elements.isEmpty()) {
            throw words.fault("a property comes before any element");
        }
        String word = words.next();
        Type lengthType = word.equals("list") ? type(words.next()) : null;
        Type type = type(lengthType == null ? word : words.next());
        elements.get(elements.size() - 1).properties.add(new Property(words.next(), type, lengthType));
    }

    private Type type(String name) throws InputException {
        return Stream.of(Type.values())
                .filter(type -> type.name().equalsIgnoreCase(name) || type.otherName.equals(name))
                .findFirst()
                .orElseThrow(() -> words.fault("'" + name + "' is not a type of number"));
    }

    private void read(Element element, Predicate<String> wanted) throws InputException {
        List<Property> properties = element.properties;
        List<DoubleStream.Builder> values =
                Stream.generate(DoubleStream::builder).limit(properties.size()).toList();
        List<IntStream.Builder> lengths =
                Stream.generate(IntStream::builder).limit(properties.size()).toList();
        List<Boolean> kept = properties.stream()
                .map(each -> wanted.test(element.name + " " + each.name))
                .toList();
        for (long row = 0; row < element.rows && !properties.isEmpty(); row++) {
            for (int i = 0; i < properties.size(); i++) {
                Type lengthType = properties.get(i).lengthType;
                int length = lengthType == null ? 1 : Math.max(0, (int) next(lengthType));
                for (int item = 0; item < length; item++) {
                    double value = next(properties.get(i).type);
                    if (kept.get(i)) {
                        files.budget().spend(BYTES_PER_NUMBER);
                        values.get(i).add(value);
                    }
                }
                if (lengthType != null && kept.get(i)) {
                    lengths.get(i).add(length);
                }
            }
        }
        for (int i = 0; i < properties.size(); i++) {
            if (kept.get(i)) {
                columns.put(
                        element.name + " " + properties.get(i).name,
                        new Column(
                                properties.get(i).type,
                                values.get(i).build().toArray(),
                                lengths.get(i).build().toArray()));
            }
        }
    }

    private double next(Type type) throws InputException {
        ByteBuffer in = binary;
        return in == null ? words.number() : type.read(in);
    }
}
