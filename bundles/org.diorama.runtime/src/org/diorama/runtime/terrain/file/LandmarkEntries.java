package org.diorama.runtime.terrain.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.runtime.terrain.WaterSheet;

/** How a terrain file stores its {@link Landmarks}: each as some properties, and an entry of little-endian numbers. */
public final class LandmarkEntries {
    public static final String ROUTE = "route";
    public static final String SHEET = "sheet";

    /** The 64-bit floats in a route's station. */
    public static final int STATION = 6;

    public static final Parameter<String> ID = Parameter.text("id", "Id", "");
    public static final Parameter<String> NAME = Parameter.text("name", "Name", "");
    public static final Parameter<Route.Use> USE = Parameter.choice("use", "Use", Route.Use.LINE);
    public static final Parameter<Integer> STRIP =
            Parameter.whole("strip", "Strip", Route.NO_STRIP, Route.NO_STRIP, Template.MAX_COUNT - 1);
    public static final Parameter<Boolean> FLOWS = Parameter.toggle("flows", "Flows", false);

    private static final double FAR = 1e15;

    /** Gives the bytes of an entry. */
    interface Entries {
        byte[] read(String name) throws IOException;
    }

    private LandmarkEntries() {}

    /** Returns the name of the entry that goes with the properties under a prefix such as {@code route.0.}. */
    public static String entryName(String prefix) {
        return prefix.substring(0, prefix.length() - 1)
                .replaceAll("\\.(?=\\d)", "s/")
                .replace('.', '/');
    }

    static Landmarks read(PropertiesText properties, String prefix, Entries entries) throws IOException {
        List<Route> routes = new ArrayList<>();
        for (String item : properties.items(prefix + ROUTE)) {
            Values values = properties.values(item, List.of(ID, NAME, USE, STRIP));
            DoubleBuffer numbers =
                    numbers(entries, item, STATION * Double.BYTES).asDoubleBuffer();
            List<SplinePoint> stations = new ArrayList<>();
            while (numbers.hasRemaining()) {
                double[] n = new double[STATION];
                numbers.get(n);
                requireNear(DoubleStream.of(n), item);
                stations.add(new SplinePoint(n[0], n[1], n[2], n[3], n[4], n[5] != 0));
            }
            routes.add(new Route(
                    values.get(ID), values.get(NAME), new Course(stations), values.get(USE), values.get(STRIP)));
        }
        List<WaterSheet> sheets = new ArrayList<>();
        for (String item : properties.items(prefix + SHEET)) {
            Values values =
                    properties.values(item, List.of(ID, NAME, WaterParameters.COLOUR, WaterParameters.CLARITY, FLOWS));
            FloatBuffer numbers =
                    numbers(entries, item, 3 * WaterSheet.STRIDE * Float.BYTES).asFloatBuffer();
            float[] corners = new float[numbers.remaining()];
            numbers.get(corners);
            requireNear(IntStream.range(0, corners.length).mapToDouble(i -> corners[i]), item);
            sheets.add(new WaterSheet(
                    new WaterSheet.Look(
                            values.get(ID),
                            values.get(NAME),
                            values.get(WaterParameters.COLOUR),
                            values.get(WaterParameters.CLARITY),
                            values.get(FLOWS)),
                    corners));
        }
        return new Landmarks(routes, sheets);
    }

    private static ByteBuffer numbers(Entries entries, String prefix, int unit) throws IOException {
        byte[] bytes = entries.read(entryName(prefix));
        if (bytes.length == 0 || bytes.length % unit != 0) {
            throw damaged(prefix);
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void requireNear(DoubleStream numbers, String prefix) {
        if (!numbers.allMatch(number -> Math.abs(number) < FAR)) {
            throw damaged(prefix);
        }
    }

    private static IllegalArgumentException damaged(String prefix) {
        return new IllegalArgumentException("its entry " + entryName(prefix) + " is damaged");
    }
}
