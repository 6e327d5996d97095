package org.diorama.gltf.obj;

import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.MeshBuilder;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.input.FarOrigin;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.input.Polygon;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.joml.Vector3d;

/** Reads the faces of a Wavefront OBJ file, into one mesh for each material of each object. */
public final class ObjReader {
    private static final int ABSENT = -1;
    /** The memory of a corner while it is read and built, where none is shared. */
    private static final int BYTES_PER_CORNER = 200;

    private static final int BYTES_PER_POINT = 50;
    private static final int BYTES_PER_COLOUR = 100;
    private static final int BYTES_PER_TRIANGLE = 70;
    private static final int BYTES_PER_GROUP = 2000;

    private static final Material PLAIN =
            Material.DEFAULT.toBuilder().doubleSided(true).build();

    /**
     * The indices of a corner, from 0. Its normal is one of the file's, or one that was made for a face without any.
     */
    private record Corner(int position, int uv, int normal) {}

    private record Owner(String object, String material) {}

    private record Smoothed(int position, String group) {}

    /** The distinct corners of one material in order, and its triangles. */
    private record Group(Map<Corner, Integer> corners, List<int[]> triangles) {}

    private final Path file;
    private final ObjStatements in;
    private final MeshImport files;
    private final List<Vector3d> positions = new ArrayList<>();
    private final Map<Integer, Vec3> colours = new HashMap<>();
    private final List<Vector3d> uvs = new ArrayList<>();
    private final List<Vector3d> statedNormals = new ArrayList<>();
    private final List<Vector3d> madeNormals = new ArrayList<>();
    private final Map<Smoothed, Integer> smoothed = new HashMap<>();
    private final Map<String, Material> materials = new HashMap<>();
    private final Map<Owner, Group> groups = new LinkedHashMap<>();
    private final Set<Path> libraries = new HashSet<>();
    private String object = "";
    private String material = "";
    private String smoothingGroup = "off";
    private boolean hasLibrary;

    private ObjReader(MeshImport files) throws InputException {
        this.files = files;
        file = files.file();
        in = new ObjStatements(file, files.budget());
    }

    /** Returns a node for each object and group of the file if it is to keep them, and otherwise one node for all. */
    public static GltfTree read(MeshImport files, boolean keepsObjects) throws InputException {
        ObjReader reader = new ObjReader(files);
        reader.readAll(keepsObjects);
        Map<String, GltfNode> objects = new LinkedHashMap<>();
        reader.groups.forEach((owner, group) -> {
            GltfNode node = objects.computeIfAbsent(owner.object, GltfNode::new);
            if (node.mesh == null) {
                node.mesh = new GltfMesh(owner.object, new LinkedHashMap<>());
            }
            node.parts().put(owner.object + "/" + owner.material, reader.build(owner.material, group));
        });
        return new GltfTree(List.copyOf(objects.values()), List.of());
    }

    private void readAll(boolean keepsObjects) throws InputException {
        while (in.next()) {
            files.budget().spend(in.keyword().startsWith("v") ? BYTES_PER_POINT : 0);
            switch (in.keyword()) {
                case "v" -> readVertex();
                case "vn" -> statedNormals.add(new Vector3d(in.number(0), in.number(1), in.number(2)));
                case "vt" -> uvs.add(new Vector3d(in.number(0), 1 - in.number(1, 0), 0));
                case "f" -> readFace();
                case "s" -> smoothingGroup = in.rest().equals("0") ? "off" : in.rest();
                case "usemtl" -> material = in.name();
                case "o", "g" -> object = keepsObjects ? in.rest() : "";
                case "mtllib" -> readLibraries();
                case "l", "p", "curv", "surf" -> files.warn("its points, lines and curves are left out");
                case "call", "usemap" -> files.warn("the statement " + in.spelling() + " is left out");
                default -> {
                    // Settings of other programs change no triangle.
                }
            }
        }
        Bounds used = groups.values().stream()
                .flatMap(group -> group.corners.keySet().stream())
                .map(corner -> positions.get(corner.position))
                .map(Bounds::at)
                .reduce(Bounds.EMPTY, Bounds::union);
        int triangles = groups.values().stream()
                .mapToInt(group -> group.triangles.size())
                .sum();
        Vector3d origin = FarOrigin.of(used, triangles, files);
        positions.forEach(position -> position.sub(origin));
    }

    /** Reads a vertex. Scanners and Blender put a colour in sRGB after the position, from 0 to 1 or to 255. */
    private void readVertex() throws InputException {
        if (in.words().size() >= 6) {
            double scale = Math.max(in.number(3), Math.max(in.number(4), in.number(5))) > 1.01 ? 1 : 255;
            files.budget().spend(BYTES_PER_COLOUR);
            colours.put(positions.size(), new Rgb(channel(3, scale), channel(4, scale), channel(5, scale)).linear());
        }
        positions.add(new Vector3d(in.number(0), in.number(1), in.number(2)));
    }

    private int channel(int word, double scale) throws InputException {
        return (int) Math.round(Numbers.clamp(in.number(word) * scale, 0, 255));
    }

    /** Reads the MTL files. The statement names one file with spaces in its name, or several files. */
    private void readLibraries() {
        String whole = in.rest().replace("\"", "");
        boolean several = in.words().stream().allMatch(word -> word.contains("."));
        for (String name : several && !MtlReader.exists(file, whole, files) ? in.words() : List.of(whole)) {
            try {
                Path library = files.resolve(file, name);
                if (libraries.add(library)) {
                    MtlReader.read(library, files, materials);
                    hasLibrary = true;
                }
            } catch (InputException e) {
                files.warn("the materials in " + name + " are left out: " + e.reason());
            }
        }
    }

    private void readFace() throws InputException {
        if (in.words().size() < 3) {
            files.warn("its faces of fewer than three corners are left out");
            return;
        }
        Limits.requireAtMost(file, in.wordCount(), ObjStatements.MOST_WORDS, "corners in one face");
        List<Corner> corners = new ArrayList<>();
        for (String word : in.words()) {
            String[] parts = word.split("/", -1);
            corners.add(new Corner(
                    index(parts[0], positions, "vertex"),
                    parts.length > 1 && !parts[1].isEmpty() ? index(parts[1], uvs, "texture coordinate") : ABSENT,
                    parts.length > 2 && !parts[2].isEmpty() ? index(parts[2], statedNormals, "normal") : ABSENT));
        }
        Polygon face = new Polygon(
                corners.stream().map(corner -> positions.get(corner.position)).toList());
        Group group = groups.computeIfAbsent(
                new Owner(object, material), name -> new Group(new LinkedHashMap<>(), new ArrayList<>()));
        int before = group.corners.size();
        int[] vertices = new int[corners.size()];
        for (int i = 0; i < vertices.length; i++) {
            Corner corner = withNormal(corners.get(i), face.normal());
            vertices[i] = group.corners.computeIfAbsent(corner, absent -> group.corners.size());
        }
        files.budget()
                .spend(BYTES_PER_CORNER * (group.corners.size() - before)
                        + BYTES_PER_TRIANGLE * (vertices.length - 2)
                        + (before == 0 ? BYTES_PER_GROUP : 0));
        int[] order = face.triangles();
        for (int i = 0; i < order.length; i += 3) {
            group.triangles.add(new int[] {vertices[order[i]], vertices[order[i + 1]], vertices[order[i + 2]]});
        }
    }

    /** Gives a corner a normal if it has none. Those count down from -1, and add up the faces of a smoothing group. */
    private Corner withNormal(Corner corner, Vector3d faceNormal) {
        if (corner.normal != ABSENT) {
            return corner;
        }
        int made = smoothingGroup.equalsIgnoreCase("off")
                ? madeNormals.size()
                : smoothed.computeIfAbsent(new Smoothed(corner.position, smoothingGroup), key -> madeNormals.size());
        if (made == madeNormals.size()) {
            madeNormals.add(new Vector3d());
        }
        madeNormals.get(made).add(faceNormal);
        return new Corner(corner.position, corner.uv, -1 - made);
    }

    /** Parses an index into one from 0. Files count from 1, or backwards from -1. */
    private int index(String word, List<Vector3d> all, String what) throws InputException {
        try {
            int number = Integer.parseInt(word);
            int index = number < 0 ? all.size() + number : number - 1;
            if (index >= 0 && index < all.size()) {
                return index;
            }
            throw in.fault("a face refers to " + what + " " + word + ", and there are " + all.size() + " so far");
        } catch (NumberFormatException e) {
            throw in.fault("'" + word + "' is not the number of a " + what);
        }
    }

    private MeshAsset.Part build(String name, Group group) {
        MeshBuilder builder = new MeshBuilder();
        FloatBuffer tints = FloatBuffer.allocate(colours.isEmpty() ? 0 : 4 * group.corners.size());
        for (Corner corner : group.corners.keySet()) {
            Vector3d uv = corner.uv == ABSENT ? new Vector3d() : uvs.get(corner.uv);
            Vector3d normal =
                    corner.normal < 0 ? madeNormals.get(-1 - corner.normal) : statedNormals.get(corner.normal);
            builder.vertex(positions.get(corner.position), normal, uv.x, uv.y);
            if (!colours.isEmpty()) {
                Vec3 colour = colours.getOrDefault(corner.position, Vec3.ONE);
                tints.put((float) colour.x())
                        .put((float) colour.y())
                        .put((float) colour.z())
                        .put(1);
            }
        }
        group.triangles.forEach(corners -> builder.triangle(corners[0], corners[1], corners[2]));
        if (!name.isEmpty() && hasLibrary && !materials.containsKey(name)) {
            files.warn("the material " + name + " is not defined");
        }
        TriangleMesh mesh =
                colours.isEmpty() ? builder.build() : builder.build().with(Attribute.COLOUR, tints.array());
        return new MeshAsset.Part(mesh, materials.getOrDefault(name, PLAIN));
    }
}
