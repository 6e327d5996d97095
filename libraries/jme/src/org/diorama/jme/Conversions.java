package org.diorama.jme;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Matrix3f;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.shader.VarType;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.drawing.figures.Sight;
import org.diorama.drawing.gpu.Program;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Converts between JOML's values and jMonkeyEngine's. */
final class Conversions {
    private Conversions() {}

    static Vector3f toJme(Vector3dc vector) {
        return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    static Vector3d toJoml(Vector3f vector) {
        return new Vector3d(vector.x, vector.y, vector.z);
    }

    static org.joml.Matrix4f toJoml(Matrix4f matrix) {
        float[] columns = new float[16];
        matrix.get(columns, false);
        return new org.joml.Matrix4f().set(columns);
    }

    static ColorRGBA colour(Vector3dc light) {
        return new ColorRGBA((float) light.x(), (float) light.y(), (float) light.z(), 1);
    }

    static BoundingBox box(Bounds bounds) {
        Vector3f half = bounds.isEmpty() ? new Vector3f() : toJme(bounds.size().div(2));
        return new BoundingBox(bounds.isEmpty() ? new Vector3f() : toJme(bounds.centre()), half.x, half.y, half.z);
    }

    static Sight sight(com.jme3.renderer.Camera camera) {
        return Sight.of(toJoml(camera.getViewMatrix()), toJoml(camera.getProjectionMatrix()), camera.getHeight());
    }

    static VarType typeOf(Program.Uniform uniform) {
        return switch (uniform.type()) {
            case "bool" -> VarType.Boolean;
            case "int" -> VarType.Int;
            case "float" -> uniform.isArray() ? VarType.FloatArray : VarType.Float;
            case "vec2" -> VarType.Vector2;
            case "vec3" -> VarType.Vector3;
            case "vec4" -> uniform.isArray() ? VarType.Vector4Array : VarType.Vector4;
            case "mat3" -> VarType.Matrix3;
            case "mat4" -> VarType.Matrix4;
            default -> uniform.type().contains("Array") ? VarType.TextureArray : VarType.Texture2D;
        };
    }

    static Object valueOf(VarType type, float[] given) {
        float[] numbers = Arrays.copyOf(given, Math.max(16, given.length));
        return switch (type) {
            case Boolean -> numbers[0] != 0;
            case Int -> (int) numbers[0];
            case Float -> numbers[0];
            case Vector2 -> new Vector2f(numbers[0], numbers[1]);
            case Vector3 -> new Vector3f(numbers[0], numbers[1], numbers[2]);
            case Vector4 -> vector4(numbers, 0);
            case Vector4Array ->
                IntStream.range(0, given.length / 4)
                        .mapToObj(i -> vector4(given, 4 * i))
                        .toArray(Vector4f[]::new);
            case Matrix3 -> new Matrix3f().set(Arrays.copyOf(numbers, 9), false);
            case Matrix4 -> new Matrix4f(numbers);
            default -> given;
        };
    }

    private static Vector4f vector4(float[] numbers, int first) {
        return new Vector4f(numbers[first], numbers[first + 1], numbers[first + 2], numbers[first + 3]);
    }
}
