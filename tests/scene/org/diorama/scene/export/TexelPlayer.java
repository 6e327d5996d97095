package org.diorama.scene.export;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Plays an instance texture as docs/export-reference.md describes it, in doubles and with JOML's rotations. */
record TexelPlayer(FloatBuffer floats) {
    static TexelPlayer read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        ByteBuffer texels = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (file.toString().endsWith(".packed")) {
            byte[] planes = new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes();
            texels = ByteBuffer.allocate(planes.length).order(ByteOrder.LITTLE_ENDIAN);
            for (int at = 0; at < planes.length; at++) {
                texels.put(at, planes[at % 16 * (planes.length / 16) + at / 16]);
            }
            for (int at = 16; at < planes.length; at += 4) {
                texels.putInt(at, texels.getInt(at) + texels.getInt(at - 16));
            }
        }
        return new TexelPlayer(texels.asFloatBuffer());
    }

    double[] paint(int instance, float time) {
        int directory = (int) at((int) at(instance, 0) + 2, 3);
        Vector3d colour = track(directory, 0, time, new Vector3d());
        Vector3d coverAndGlow = track(directory, 1, time, new Vector3d());
        return new double[] {colour.x, colour.y, colour.z, coverAndGlow.x, coverAndGlow.y};
    }

    Matrix4d pose(int instance, float time) {
        int place = (int) at(instance, 0);
        int switches = place + 3 + 6 * (int) at(instance, 1);
        long passed = IntStream.range(0, (int) at(instance, 2))
                .filter(i -> at(switches, i) <= time)
                .count();
        while (place + 3 < switches && time > at(place + 3, 0) && time >= at(place + 3, 1)) {
            place += 6;
        }
        boolean moves = place + 3 < switches && time > at(place + 3, 0);
        boolean isKeyed = at((int) at(instance, 0), 3) > 0;
        return (isKeyed ? keyed(place, time) : moves ? moved(place, time) : place(place))
                .scale(passed % 2 == 0 ? 1 : 0);
    }

    private Matrix4d keyed(int place, float time) {
        int directory = (int) at(place, 3);
        Quaterniond turn = turn(place + 1);
        if (at(directory, 2) > at(directory, 1)) {
            int key = keyBefore(directory, 1, time);
            turn = rodrigues(key).slerp(rodrigues(key + 1), share(key, time));
        }
        return new Matrix4d()
                .translationRotateScale(
                        track(directory, 0, time, vector(place)), turn, track(directory, 2, time, vector(place + 2)));
    }

    private Vector3d track(int directory, int track, float time, Vector3d otherwise) {
        int keys = (int) (at(directory, track + 1) - at(directory, track));
        int key = keyBefore(directory, track, time);
        return keys == 0 ? otherwise : keys == 1 ? vector(key) : vector(key).lerp(vector(key + 1), share(key, time));
    }

    private int keyBefore(int directory, int track, float time) {
        int key = (int) at(directory, track);
        while (key + 2 < at(directory, track + 1) && at(key + 1, 3) <= time) {
            key++;
        }
        return key;
    }

    private double share(int key, float time) {
        return Math.max(0, Math.min(1, (time - at(key, 3)) / (at(key + 1, 3) - at(key, 3))));
    }

    private Quaterniond rodrigues(int address) {
        Vector3d axis = vector(address);
        return axis.length() == 0
                ? new Quaterniond()
                : new Quaterniond().fromAxisAngleRad(axis, 4 * Math.atan(axis.length()));
    }

    Matrix4d anchor(int instance) {
        return place((int) at(instance, 3));
    }

    private Matrix4d place(int address) {
        return new Matrix4d().translationRotateScale(vector(address), turn(address + 1), vector(address + 2));
    }

    private Matrix4d moved(int from, float time) {
        double share = Math.pow((time - at(from + 3, 0)) / (at(from + 3, 1) - at(from + 3, 0)), at(from + 3, 2));
        int curve = (int) at(from + 3, 3);
        int knot = curve + 1;
        while (knot + 1 < curve + at(curve, 0) && at(knot + 1, 0) <= share) {
            knot++;
        }
        double slope = (at(knot + 1, 1) - at(knot, 1)) / (at(knot + 1, 0) - at(knot, 0));
        double p = at(knot, 1) + (at(curve, 1) == 1 ? 0 : slope * (share - at(knot, 0)));
        double angle = at(from + 4, 3);
        Quaterniond turn = angle == 0
                ? turn(from + 1)
                : turn(from + 1)
                        .mul(Math.sin((1 - p) * angle))
                        .add(turn(from + 7).mul(Math.sin(p * angle)))
                        .normalize();
        if (at(from + 5, 3) != 0) {
            turn.premul(new Quaterniond().fromAxisAngleRad(vector(from + 5), 2 * Math.PI * p * at(from + 5, 3)));
        }
        return new Matrix4d()
                .translationRotateScale(
                        vector(from).lerp(vector(from + 6), p).fma(4 * p * (1 - p), vector(from + 4)),
                        turn,
                        vector(from + 2).lerp(vector(from + 8), p));
    }

    private double at(int address, int channel) {
        return floats.get(4 * address + channel);
    }

    private Vector3d vector(int address) {
        return new Vector3d(at(address, 0), at(address, 1), at(address, 2));
    }

    private Quaterniond turn(int address) {
        return new Quaterniond(at(address, 0), at(address, 1), at(address, 2), at(address, 3));
    }
}
