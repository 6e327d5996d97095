package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.base.SafeFiles;
import org.diorama.base.SavedText;

/**
 * The units that a .prj file states, in well-known text 1 or 2, or in the lines of ArcInfo.
 *
 * @param cell the metres in a unit of the cells, unless they are in degrees
 * @param height the metres in a unit of the heights, if the file has one
 */
record PrjUnits(boolean inDegrees, double cell, OptionalDouble height) {
    private static final int LONGEST_FILE = 1 << 16;
    private static final double SURVEY_FOOT = 1200.0 / 3937;
    private static final String NUMBER = "\\d{1,20}(?:\\.\\d{0,30})?";

    private static final Pattern GEOGRAPHIC = Pattern.compile("(?i)GEOGCR?S\\s*\\[|Projection\\s+GEOGRAPHIC");
    private static final Pattern PROJECTED = Pattern.compile("(?i)PROJCR?S\\s*\\[");
    private static final Pattern VERTICAL = Pattern.compile("(?i)VERT_?CR?S\\s*\\[");
    private static final Pattern LENGTH_UNIT =
            Pattern.compile("(?i)\\b(?:LENGTH)?UNIT\\s*\\[\\s*\"(?!degree|grad)[^\"]*\"\\s*,\\s*(" + NUMBER + ")");

    /** Those of the file beside a grid. There are none if it is absent or empty. */
    static Optional<PrjUnits> beside(Path grid) throws IOException {
        for (String extension : List.of(".prj", ".PRJ")) {
            Path file = grid.resolveSibling(SafeFiles.stem(grid) + extension);
            if (Files.isRegularFile(file)) {
                try (InputStream in = Files.newInputStream(file)) {
                    String text = SavedText.decode(in.readNBytes(LONGEST_FILE));
                    return text.isBlank() ? Optional.empty() : Optional.of(parse(text));
                }
            }
        }
        return Optional.empty();
    }

    private static PrjUnits parse(String text) {
        String[] systems = VERTICAL.split(text, 2);
        boolean inDegrees =
                GEOGRAPHIC.matcher(text).find() && !PROJECTED.matcher(text).find();
        return new PrjUnits(
                inDegrees,
                inDegrees
                        ? 1
                        : lastUnit(systems[0]).orElse(arcInfoUnit(text, "Units").orElse(1)),
                systems.length > 1 ? lastUnit(systems[1]) : arcInfoUnit(text, "Zunits"));
    }

    /** A system's own unit follows those of its ellipsoid and its parameters. */
    private static OptionalDouble lastUnit(String system) {
        return LENGTH_UNIT
                .matcher(system)
                .results()
                .mapToDouble(unit -> Double.parseDouble(unit.group(1)))
                .filter(metres -> metres > 0)
                .reduce((earlier, later) -> later);
    }

    /** ArcInfo's feet are those of the US survey, and its number is the units in a metre. */
    private static OptionalDouble arcInfoUnit(String text, String key) {
        Matcher line = Pattern.compile("(?i)\\b" + key + "\\h+(?:(FEET)|METERS|(" + NUMBER + "))")
                .matcher(text);
        if (!line.find()) {
            return OptionalDouble.empty();
        }
        double perMetre = line.group(2) == null ? 1 : Double.parseDouble(line.group(2));
        return OptionalDouble.of(line.group(1) != null ? SURVEY_FOOT : perMetre > 0 ? 1 / perMetre : 1);
    }
}
