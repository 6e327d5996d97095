package org.diorama.animation.formation;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * Random places on the parts of a terrain that have the wanted slope, height and texture. It tries a fixed sequence of
 * spots, and a place's id is the number of its try, which no change to the ground elsewhere can alter.
 */
public final class TerrainGenerator extends BuiltInGenerator {
    /**
     * The most spots that are tried for each place. Where under a hundredth of the ground suits, there are fewer
     * places.
     */
    private static final int MOST_TRIES = 100;

    /** With fixed tries, more ground can come to suit. The places then grow to at most this many times the count. */
    private static final int MOST_GROWTH = 4;

    public static final String ID = "terrain";
    public static final Parameter<Integer> COUNT = TransformGenerator.countOf(1000);
    public static final Parameter<Double> RADIUS = Parameter.number("radius", "Within", 0, 0, 1e6)
            .in("m")
            .describedAs("The distance from the generator, or 0 for the whole terrain.");
    public static final Parameter<Double> FLATTEST =
            Parameter.number("flattest", "Slope from", 0, 0, 90).in("°");
    public static final Parameter<Double> STEEPEST =
            Parameter.number("steepest", "Slope to", 40, 0, 90).in("°");
    public static final Parameter<Double> LOWEST =
            Parameter.number("lowest", "Height from", -12_000, -1e6, 1e6).in("m");
    public static final Parameter<Double> HIGHEST =
            Parameter.number("highest", "Height to", 12_000, -1e6, 1e6).in("m");
    public static final Parameter<String> TEXTURE = Parameter.text("texture", "Texture", "")
            .describedAs("The name of one of the terrain's textures, such as Grass. Empty means any.");
    public static final Parameter<Double> ALIGNMENT = Parameter.number("alignment", "Follows slope", 0, 0, 1)
            .describedAs("At 0 each stands upright, and at 1 square to the ground.");

    public static final Parameter<Double> TRIES = Parameter.number("tries", "Tries per place", 0, 0, MOST_TRIES)
            .describedAs("At 0, spots are tried until the count is reached. Above 0 their number is fixed, so that"
                    + " sculpting and painting add and remove places only on the ground that they change.");
    public static final Parameter<Boolean> IMAGES_FILL_AREA = Parameter.toggle(
                    "imagesFillArea", "Images fill area", true)
            .describedAs("Lays masks and timing images over the whole terrain or circle. Otherwise they are fitted"
                    + " to the outermost places, and move when those do.");

    public TerrainGenerator() {
        super(
                ID,
                "Scatter on Terrain",
                List.of(
                        COUNT,
                        RADIUS,
                        FLATTEST,
                        STEEPEST,
                        LOWEST,
                        HIGHEST,
                        TEXTURE,
                        ALIGNMENT,
                        TURN,
                        SIZE,
                        TRIES,
                        IMAGES_FILL_AREA));
    }

    @Override
    public long count(Values values) {
        return values.get(TRIES) == 0
                ? values.get(COUNT)
                : Math.min(tries(values), (long) MOST_GROWTH * values.get(COUNT));
    }

    @Override
    public boolean scatters() {
        return true;
    }

    /** Names a place by its try. The letter tells that from a bare number, which counts only the spots that suit. */
    @Override
    public String placeName(Values values, int id) {
        return "t" + id;
    }

    /** Returns the fixed {@link #TRIES} that give exactly these places, which came from the values. */
    public static double triesPerPlace(Values values, Places places) {
        int count = values.get(COUNT);
        return values.get(TRIES) > 0
                ? values.get(TRIES)
                : places.count() < count ? MOST_TRIES : (places.ids()[count - 1] + 1.0) / count;
    }

    @Override
    public Transforms generate(Values values, GeneratorContext context) {
        return places(values, context).transforms();
    }

    @Override
    public Places places(Values values, GeneratorContext context) {
        if (!(context.surface().orElse(null) instanceof Surface.Ground ground)) {
            throw new FormationException("needs a terrain to lie on");
        }
        HeightField heights = ground.heights();
        Bounds area = heights.bounds();
        Vector3d centre = context.fromSurface().invertAffine(new Matrix4d()).getTranslation(new Vector3d());
        Matrix3d normals = context.fromSurface().normal(new Matrix3d());
        double radius = values.get(RADIUS);
        double alignment = values.get(ALIGNMENT);
        Predicate<Vector3d> suits = rules(values, ground);
        Placer placer = new Placer(values, context, (int) count(values));
        IntStream.Builder ids = IntStream.builder();
        long tries = tries(values);
        for (int id = 0; id < tries && !placer.isFull(); id++) {
            Vector2d spot = spot(id, radius > 0, context);
            double x = radius == 0 ? area.maxX() * spot.x : centre.x + radius * (2 * spot.x - 1);
            double z = radius == 0 ? area.maxZ() * spot.y : centre.z + radius * (2 * spot.y - 1);
            Vector3d point = new Vector3d(x, heights.heightAt(x, z), z);
            if (x >= 0 && z >= 0 && x <= area.maxX() && z <= area.maxZ() && suits.test(point)) {
                Vector3d up = SurfaceGenerator.leaning(heights.normalAt(x, z), alignment);
                placer.stand(
                        context.fromSurface().transformPosition(point),
                        up.mul(normals).normalize());
                ids.add(id);
            }
        }
        return identified(placer.places(), ids.build().toArray(), values, context);
    }

    private static Places identified(Transforms transforms, int[] ids, Values values, GeneratorContext context) {
        Places fitted = Places.of(transforms, transforms.cells());
        float[] cells = fitted.cells();
        float[] uvs = fitted.uvs();
        if (values.get(IMAGES_FILL_AREA)) {
            boolean round = values.get(RADIUS) > 0;
            for (int i = 0; i < ids.length; i++) {
                Vector2d spot = spot(ids[i], round, context);
                uvs[2 * i] = (float) spot.x;
                uvs[2 * i + 1] = (float) spot.y;
                cells[3 * i] = uvs[2 * i];
                cells[3 * i + 2] = uvs[2 * i + 1];
            }
        }
        return new Places(transforms, cells, uvs, ids, MOST_TRIES * values.get(COUNT));
    }

    /** Returns where a try falls in the unit square, or in the circle within that. */
    private static Vector2d spot(int id, boolean round, GeneratorContext context) {
        double first = context.random(2L * id);
        double second = context.random(2L * id + 1);
        return round
                ? new Vector2d(Math.cos(2 * Math.PI * second), Math.sin(2 * Math.PI * second))
                        .mul(Math.sqrt(first) / 2)
                        .add(0.5, 0.5)
                : new Vector2d(first, second);
    }

    private static long tries(Values values) {
        return Math.round(values.get(COUNT) * (values.get(TRIES) == 0 ? MOST_TRIES : values.get(TRIES)));
    }

    private static Predicate<Vector3d> rules(Values values, Surface.Ground ground) {
        double flattest = values.get(FLATTEST);
        double steepest = values.get(STEEPEST);
        double lowest = values.get(LOWEST);
        double highest = values.get(HIGHEST);
        int template = template(values.get(TEXTURE).strip(), ground.templates());
        return point -> {
            double slope = ground.heights().slopeAt(point.x, point.z);
            return !ground.isHole(point.x, point.z)
                    && point.y >= lowest
                    && point.y <= highest
                    && slope >= flattest
                    && slope <= steepest
                    && (template < 0 || ground.templateAt(point.x, point.z) == template);
        };
    }

    private static int template(String name, List<Template> templates) {
        List<String> names = templates.stream().map(Template::name).toList();
        int index = IntStream.range(0, names.size())
                .filter(i -> names.get(i).equalsIgnoreCase(name))
                .findFirst()
                .orElse(-1);
        if (index < 0 && !name.isEmpty()) {
            throw new FormationException(
                    "asks for the texture '" + name + "', and the terrain has " + String.join(", ", names));
        }
        return name.isEmpty() ? -1 : index;
    }
}
