package org.diorama.terrain.file;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.runtime.terrain.WaterSheet;
import org.diorama.runtime.terrain.file.LandmarkEntries;
import org.diorama.terrain.source.Layer;

/** Writes what {@link LandmarkEntries} reads. */
final class LandmarkWriter {
    private LandmarkWriter() {}

    /** Adds the finished landmarks and those that layers keep to the properties, and returns their entries by name. */
    static Map<String, byte[]> describe(Landmarks finished, List<Layer> layers, PropertiesWriter properties) {
        Map<String, byte[]> entries = describe(finished, "", properties);
        for (int i = 0; i < layers.size(); i++) {
            entries.putAll(describe(layers.get(i).kept(), LayerEntries.LAYER + "." + i + ".", properties));
        }
        return entries;
    }

    private static Map<String, byte[]> describe(Landmarks landmarks, String prefix, PropertiesWriter properties) {
        properties
                .list(
                        prefix + LandmarkEntries.ROUTE,
                        landmarks.routes(),
                        route -> named(route.id(), route.name())
                                .with(LandmarkEntries.USE, route.use())
                                .with(LandmarkEntries.STRIP, route.strip()))
                .list(
                        prefix + LandmarkEntries.SHEET,
                        landmarks.sheets().stream().map(WaterSheet::look).toList(),
                        look -> named(look.id(), look.name())
                                .with(WaterParameters.COLOUR, look.colour())
                                .with(WaterParameters.CLARITY, look.clarity())
                                .with(LandmarkEntries.FLOWS, look.flows()));
        Map<String, byte[]> entries = new HashMap<>();
        for (int i = 0; i < landmarks.routes().size(); i++) {
            List<SplinePoint> stations = landmarks.routes().get(i).course().stations();
            ByteBuffer bytes = littleEndian(stations.size() * LandmarkEntries.STATION * Double.BYTES);
            stations.forEach(at -> DoubleStream.of(at.x(), at.y(), at.z(), at.width(), at.roll(), at.isFree() ? 1 : 0)
                    .forEach(bytes::putDouble));
            entries.put(LandmarkEntries.entryName(prefix + LandmarkEntries.ROUTE + "." + i + "."), bytes.array());
        }
        for (int i = 0; i < landmarks.sheets().size(); i++) {
            float[] corners = landmarks.sheets().get(i).corners();
            ByteBuffer bytes = littleEndian(corners.length * Float.BYTES);
            bytes.asFloatBuffer().put(corners);
            entries.put(LandmarkEntries.entryName(prefix + LandmarkEntries.SHEET + "." + i + "."), bytes.array());
        }
        return entries;
    }

    private static Values named(String id, String name) {
        return Values.DEFAULTS.with(LandmarkEntries.ID, id).with(LandmarkEntries.NAME, name);
    }

    private static ByteBuffer littleEndian(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }
}
