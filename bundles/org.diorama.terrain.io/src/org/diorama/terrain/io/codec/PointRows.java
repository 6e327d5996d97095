package org.diorama.terrain.io.codec;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SavedText;

/** Reads the rows of a table of points, whatever separates its cells, and finds x, y and z among its columns. */
final class PointRows implements Closeable {
    private static final int LONGEST_LINE = 4096;
    /** So many lines of titles and column names may come before the points. */
    private static final int MOST_HEADINGS = 100;

    private static final int MOST_REMEMBERED = 1 << 16;

    private static final List<String> NAMES = List.of(
            "(.*[_ ])?x|east.*|e|long?(itude)?|lng|rechts.*",
            "(.*[_ ])?y|north.*|n|lat(itude)?|hoch.*",
            "(.*[_ ])?z|h|height|elev.*|alt.*|value");
    private static final Pattern NUMBER_START = Pattern.compile("[-+\u2212]?[.,]?\\d[\\d.,eE+-]*");
    private static final Set<String> NO_HEIGHT = Set.of("", "-", "na", "n/a", "#n/a", "null", "none");
    private static final String SPACES = " \t\u00a0\u202f\u001a";

    // These are the coordinates of the current point. Its z is NaN if the row leaves it out.
    double x;
    double y;
    double z;

    private final Path file;
    private final WordReader text;
    private final long length;
    private final List<String> cells = new ArrayList<>();
    /** Coordinates repeat, and programs write them with so many digits that parsing is slow. */
    private final Map<String, Double> coordinates = new HashMap<>();

    private int[] columns = {0, 1, 2};
    private boolean named;
    /** The characters that separate cells. It is empty until the first point has shown them. */
    private String separators = "";

    PointRows(Path file) throws IOException {
        this.file = file;
        length = Limits.sizeOf(file);
        text = new WordReader(file);
    }

    /** Moves to the next point, and says whether there is one. */
    boolean advance() throws IOException {
        for (int headings = 0; !text.isAtEnd(); ) {
            String line = SavedText.strip(text.line(LONGEST_LINE));
            if (line.length() == LONGEST_LINE
                    || line.startsWith(SavedText.CONFLICT)
                    || line.startsWith(SavedText.UNDECODABLE)) {
                throw text.unexpected("a row of x, y and z");
            } else if (line.startsWith("#") && !separators.isEmpty()) {
                continue;
            }
            split(line, separators.isEmpty() ? separatorsIn(line) : separators);
            if (Collections.frequency(cells, "") == cells.size()) {
                continue;
            } else if (separators.isEmpty() && !isFirstPoint()) {
                if (++headings > MOST_HEADINGS) {
                    break;
                }
                readNames();
                continue;
            }
            separators = separators.isEmpty() ? separatorsIn(line) : separators;
            readPoint(line);
            return true;
        }
        if (separators.isEmpty()) {
            throw new InputException(file, "it holds neither an ESRI grid nor rows of x, y and z");
        }
        return false;
    }

    double share() {
        return text.share(length);
    }

    /** Returns the refusal of the current row. */
    InputException unexpected(String expected) {
        return text.unexpected(expected);
    }

    private void readPoint(String line) throws InputException {
        if (cells.size() <= Math.max(columns[0], Math.max(columns[1], columns[2]))) {
            throw text.at(line).unexpected("a row of x, y and z");
        }
        x = coordinate(0);
        y = coordinate(1);
        String height = cells.get(columns[2]);
        boolean absent = NO_HEIGHT.contains(height.toLowerCase(Locale.ROOT));
        z = absent ? Double.NaN : text.at(height).number();
    }

    private double coordinate(int axis) throws InputException {
        String cell = cells.get(columns[axis]);
        if (coordinates.containsKey(cell)) {
            return coordinates.get(cell);
        }
        // Adding 0 turns a negative zero, which would count as another coordinate, into the usual one.
        double value = text.at(cell.isEmpty() ? " " : cell).number() + 0;
        if (Double.isNaN(value)) {
            throw text.unexpected("a coordinate");
        } else if (coordinates.size() < MOST_REMEMBERED) {
            coordinates.put(cell, value);
        }
        return value;
    }

    /** Returns whether the row is meant as a point, even if one of its cells is wrong. */
    private boolean isFirstPoint() {
        if (!named) {
            // A table may start further right than the first column.
            int first = (int) cells.stream().takeWhile(String::isEmpty).count();
            columns = new int[] {first, first + 1, first + 2};
        }
        long numbers = IntStream.of(columns)
                .filter(column -> column < cells.size()
                        && NUMBER_START.matcher(cells.get(column)).matches())
                .count();
        return numbers >= (named ? 1 : 2) && cells.size() > columns[2];
    }

    private void readNames() {
        int[] found = NAMES.stream()
                .mapToInt(names -> IntStream.range(0, cells.size())
                        .filter(column -> cells.get(column).matches("(?i)[#/\\h]*(" + names + ")(\\h*[(\\[].*|_m)?"))
                        .findFirst()
                        .orElse(-1))
                .toArray();
        if (found[2] < 0 && cells.size() == NAMES.size()) {
            found[2] = NAMES.size() - found[0] - found[1];
        }
        if (IntStream.of(found).allMatch(column -> column >= 0 && column < cells.size())) {
            columns = found;
            named = true;
        }
    }

    /** A comma separates cells only where nothing else does, since it may be a decimal mark. */
    private static String separatorsIn(String line) {
        String bare = line.replaceAll("\"[^\"]*\"", "0");
        for (String mark : List.of(";", "|")) {
            if (bare.contains(mark)) {
                return mark;
            }
        }
        boolean spaced = bare.split("\\h+").length >= NAMES.size() && !bare.matches(".*(,\\D|\\D,).*");
        return spaced || !bare.contains(",") ? SPACES : ",";
    }

    private void split(String line, String marks) {
        cells.clear();
        boolean quoted = false;
        for (int start = 0, at = 0; at <= line.length(); at++) {
            if (at < line.length() && line.charAt(at) == '"') {
                quoted = !quoted;
            } else if (at == line.length() || !quoted && marks.indexOf(line.charAt(at)) >= 0) {
                String cell = SavedText.strip(line.substring(start, at).replace("\"", ""));
                boolean isLoneMark = cells.isEmpty() && (cell.equals("#") || cell.equals("//"));
                if (!marks.equals(SPACES) || !cell.isEmpty() && !isLoneMark) {
                    cells.add(cell);
                }
                start = at + 1;
            }
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
