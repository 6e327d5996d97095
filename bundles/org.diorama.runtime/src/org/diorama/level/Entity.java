package org.diorama.level;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * What a node is to the game: a kind, and a value for each of that kind's fields. Every method that takes a field's
 * name throws an {@link IllegalArgumentException} if there is no such field, or it is of another type.
 *
 * @noimplement Methods may be added.
 */
public interface Entity {

    /** The name of its kind, such as {@code Door}. */
    String kind();

    /** All values by the names of their fields, each a {@link Double}, a {@link Boolean} or a {@link String}. */
    Map<String, Object> fields();

    /** A number, whole or not. */
    double number(String field);

    /** A whole number. */
    int whole(String field);

    /** A switch. */
    boolean isOn(String field);

    /** A text, the name of a choice's option, or a file's path within the project. */
    String text(String field);

    /** In sRGB, as 0xRRGGBB. */
    int colour(String field);

    /** The level's copy of a file. */
    Optional<Path> file(String field);

    /** The node that a field refers to. Empty if none is chosen, or it is not in the level. */
    Optional<LevelNode> node(String field);

    /** The spline that a field refers to. Empty if none is chosen, or it is not in the level. */
    Optional<Spline> spline(String field);
}
