package org.diorama.level;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where the IDE's Play wants the player to start.
 *
 * @param position of the editor's camera, in the world's space. It may be high above the ground
 * @param direction in which that camera looks, one unit long
 */
public record PlayStart(Vector3dc position, Vector3dc direction) {
    /** The system property that holds the position and the direction, as six numbers with commas between them. */
    public static final String PROPERTY = "diorama.start";

    /**
     * Returns the start that {@link #PROPERTY} asks for. Without one, a game starts at its own spawn point.
     *
     * @throws IllegalArgumentException if the property holds anything but a position and a direction
     */
    public static Optional<PlayStart> requested() {
        return Optional.ofNullable(System.getProperty(PROPERTY)).map(PlayStart::parse);
    }

    /** Returns the value of {@link #PROPERTY} that asks for this start. */
    public String toProperty() {
        return DoubleStream.of(position.x(), position.y(), position.z(), direction.x(), direction.y(), direction.z())
                .mapToObj(Double::toString)
                .collect(Collectors.joining(","));
    }

    private static PlayStart parse(String text) {
        String refusal = PROPERTY + " must be a position and a direction, such as 0,2,0,0,0,-1, and is '" + text + "'";
        try {
            double[] numbers = Arrays.stream(text.split(","))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (numbers.length == 6) {
                Vector3d position = new Vector3d(numbers[0], numbers[1], numbers[2]);
                Vector3d direction = new Vector3d(numbers[3], numbers[4], numbers[5]).normalize();
                if (position.isFinite() && direction.isFinite()) {
                    return new PlayStart(position, direction);
                }
            }
            throw new IllegalArgumentException(refusal);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(refusal, e);
        }
    }

    /**
     * Returns what Play has asked for, or else the place of a node and the way that its -Z points, as a camera looks.
     */
    public static PlayStart requestedOr(LevelNode spawn) {
        return requested()
                .orElseGet(() -> new PlayStart(
                        spawn.transform().getTranslation(new Vector3d()),
                        spawn.transform()
                                .transformDirection(new Vector3d(0, 0, -1))
                                .normalize()));
    }
}
