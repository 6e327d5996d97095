package org.diorama.gltf.scan;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Attribute;
import org.diorama.assets.Pixels;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.input.Polygon;
import org.diorama.gltf.tree.GltfTree;
import org.joml.Vector3d;

/** Reads the faces of a PLY file, with their normals, colours and texture. */
public final class PlyReader {
    private static final Pattern WANTED = Pattern.compile("vertex (n?[xyz]|[st]|(texture_)?[uv])|(vertex|face) "
            + "(diffuse_)?(red|green|blue)|face (vertex_ind(ex|ices)|texcoord)");
    private static final int MOST_CORNERS = 10_000;
    private static final int BYTES_PER_CORNER = 60;

    private final MeshImport files;
    private final PlyFile ply;
    private final PlyFile.Column faces;
    private final int vertices;

    private PlyReader(MeshImport files) throws InputException {
        this.files = files;
        ply = new PlyFile(files, WANTED.asMatchPredicate());
        faces = ply.column("face vertex_indices", "face vertex_index")
                .filter(column -> column.lengths().length > 0)
                .orElseThrow(() -> new InputException(
                        files.file(),
                        ply.has("tristrips")
                                ? "it holds strips of triangles, which are not read. Save it again with MeshLab"
                                : "it holds points and no faces. Make a surface from them first, as MeshLab can"));
        vertices = ply.column("vertex x").map(column -> column.values().length).orElse(0);
    }

    public static GltfTree read(MeshImport files) throws InputException {
        return new PlyReader(files).tree();
    }

    private GltfTree tree() throws InputException {
        double[] exact = rows(vertices, "vertex x", "vertex y", "vertex z")
                .orElseThrow(() -> new InputException(files.file(), "its vertices have no x, y and z"));
        if (!Arrays.stream(faces.values()).allMatch(index -> index >= 0 && index < vertices)) {
            throw new InputException(files.file(), "a face refers to a vertex that the file does not have");
        }
        files.budget().spend((double) BYTES_PER_CORNER * (vertices + 3L * faces.values().length));
        int[] places = triangulated(exact);
        Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);
        attributes.put(Attribute.POSITION, BareMesh.positions(exact, places.length / 3, files));
        rows(vertices, "vertex nx", "vertex ny", "vertex nz")
                .filter(normals -> Arrays.stream(normals).anyMatch(number -> Math.abs(number) > 0))
                .ifPresent(normals -> attributes.put(Attribute.NORMAL, floats(normals.length, i -> normals[i])));
        Optional<double[]> uvs = rows(vertices, "vertex s", "vertex t")
                .or(() -> rows(vertices, "vertex u", "vertex v"))
                .or(() -> rows(vertices, "vertex texture_u", "vertex texture_v"));
        attributes.put(
                Attribute.UV,
                uvs.map(given -> downward(given.length / 2, given, i -> i)).orElse(new float[2 * vertices]));
        Optional<Pixels> texture =
                ply.textures().stream().findFirst().flatMap(name -> files.texture(files.file(), name));
        if (ply.textures().size() > 1) {
            files.warn("all of its textures but the first are left out. Save it as OBJ to keep them");
        }
        // A scanner that writes a texture writes the same colours into the vertices.
        if (texture.isEmpty()) {
            colours("vertex", vertices, vertices, i -> i)
                    .ifPresent(colours -> attributes.put(Attribute.COLOUR, colours));
        }
        TriangleMesh mesh = new TriangleMesh(
                attributes,
                Arrays.stream(places).map(i -> (int) faces.values()[i]).toArray());
        return BareMesh.tree(withValuesOfFaces(mesh, places, texture.isEmpty()), texture, files);
    }

    /** Returns for each corner of each triangle its place among the corners of all faces. */
    private int[] triangulated(double[] positions) throws InputException {
        IntStream.Builder places = IntStream.builder();
        int first = 0;
        for (int corners : faces.lengths()) {
            Limits.requireAtMost(files.file(), corners, MOST_CORNERS, "corners in one face");
            int start = first;
            if (corners == 3) {
                places.add(start).add(start + 1).add(start + 2);
            } else if (corners > 3) {
                List<Vector3d> outline = Arrays.stream(faces.values(), start, start + corners)
                        .mapToObj(vertex ->
                                new Vector3d(Arrays.copyOfRange(positions, 3 * (int) vertex, 3 * (int) vertex + 3)))
                        .toList();
                Arrays.stream(new Polygon(outline).triangles()).forEach(corner -> places.add(start + corner));
            } else {
                files.warn("its faces of fewer than three corners are left out");
            }
            first += corners;
        }
        return places.build().toArray();
    }

    /** Gives each corner a vertex of its own if the faces have texture coordinates or colours. */
    private TriangleMesh withValuesOfFaces(TriangleMesh mesh, int[] places, boolean wantsColours) {
        Map<Attribute, float[]> own = new EnumMap<>(Attribute.class);
        ply.column("face texcoord")
                .filter(column -> column.values().length == 2 * faces.values().length)
                .ifPresent(column -> own.put(Attribute.UV, downward(places.length, column.values(), i -> places[i])));
        if (wantsColours
                && !mesh.has(Attribute.COLOUR)
                && ply.column("face red", "face diffuse_red").isPresent()) {
            int[] faceOfPlace = IntStream.range(0, faces.lengths().length)
                    .flatMap(face -> IntStream.range(0, faces.lengths()[face]).map(corner -> face))
                    .toArray();
            colours("face", faces.lengths().length, places.length, i -> faceOfPlace[places[i]])
                    .ifPresent(colours -> own.put(Attribute.COLOUR, colours));
        }
        TriangleMesh result = own.isEmpty()
                ? mesh
                : mesh.gathered(
                        mesh.indices(), IntStream.range(0, places.length).toArray());
        for (Map.Entry<Attribute, float[]> values : own.entrySet()) {
            result = result.with(values.getKey(), values.getValue());
        }
        return result;
    }

    /** Returns the colours of so many vertices, each from a row of an element. Only floats count up to 1. */
    private Optional<float[]> colours(String element, int rows, int count, IntUnaryOperator rowOf) {
        String start = element + (ply.column(element + " red").isPresent() ? " " : " diffuse_");
        return rows(rows, start + "red", start + "green", start + "blue").map(values -> {
            double scale =
                    switch (ply.column(start + "red").orElseThrow().type()) {
                        case FLOAT, DOUBLE -> Arrays.stream(values).anyMatch(value -> value > 1.01) ? 1 : 255;
                        case USHORT -> 1 / 257.0;
                        default -> 1;
                    };
            IntUnaryOperator level = i -> (int) Math.round(Numbers.clamp(values[i] * scale, 0, 255));
            float[] colours = new float[4 * count];
            for (int i = 0; i < count; i++) {
                int at = 3 * rowOf.applyAsInt(i);
                BareMesh.putColour(
                        new Rgb(level.applyAsInt(at), level.applyAsInt(at + 1), level.applyAsInt(at + 2)), colours, i);
            }
            return colours;
        });
    }

    /** Returns the values of columns row by row, if the file has them all with so many rows. */
    private Optional<double[]> rows(int count, String... names) {
        List<double[]> columns = Stream.of(names)
                .flatMap(name -> ply.column(name).stream())
                .map(PlyFile.Column::values)
                .filter(values -> values.length == count)
                .toList();
        return columns.size() < names.length
                ? Optional.empty()
                : Optional.of(IntStream.range(0, names.length * count)
                        .mapToDouble(i -> columns.get(i % names.length)[i / names.length])
                        .toArray());
    }

    /** Picks so many pairs of texture coordinates, and turns V, which in the format grows up the image. */
    private static float[] downward(int count, double[] pairs, IntUnaryOperator pairOf) {
        return floats(
                2 * count,
                i -> i % 2 == 0 ? pairs[2 * pairOf.applyAsInt(i / 2)] : 1 - pairs[2 * pairOf.applyAsInt(i / 2) + 1]);
    }

    private static float[] floats(int count, IntToDoubleFunction number) {
        float[] floats = new float[count];
        for (int i = 0; i < count; i++) {
            floats[i] = (float) number.applyAsDouble(i);
        }
        return floats;
    }
}
