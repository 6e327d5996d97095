package org.diorama.runtime.level;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.RelativePaths;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An object of a JSON file, whose members are checked as they are asked for. Jackson's own trees would need more of the
 * JDK than a game may have.
 *
 * @param place says where it is in the file, for messages
 * @param members hold maps, lists, doubles, booleans and texts
 */
public record Json(Path file, String place, Map<?, ?> members) {

    private static final long MOST_BYTES = 256L << 20;

    /** A file that holds no object has no members. */
    public static Json read(Path file) throws InputException {
        try {
            Limits.requireAtMost(file, Files.size(file), MOST_BYTES, "bytes");
            Limits.requireMemory(file, 20 * Files.size(file));
            return of(file, Files.readAllBytes(file));
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** Parses the JSON within a file. */
    public static Json of(Path file, byte[] text) throws InputException {
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            parser.nextToken();
            return new Json(file, "", value(parser) instanceof Map<?, ?> members ? members : Map.of());
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
            throw new InputException(file, line + "it is not valid JSON", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    public boolean has(String name) {
        return members.containsKey(name);
    }

    public List<String> names() {
        return members.keySet().stream().map(String::valueOf).toList();
    }

    public String text(String name) throws InputException {
        return as(members.get(name), String.class, name);
    }

    public double number(String name) throws InputException {
        return finite(members.get(name), name);
    }

    public double number(String name, double otherwise) throws InputException {
        return has(name) ? number(name) : otherwise;
    }

    /** If the others are any, there must be as many. */
    public double[] numbers(String name, double[] otherwise) throws InputException {
        return !has(name) ? otherwise : otherwise.length == 0 ? numbers(name) : numbers(name, otherwise.length);
    }

    public Path path(String name) throws InputException {
        return RelativePaths.resolve(file.getParent(), text(name));
    }

    public List<Path> paths(String name) throws InputException {
        List<Path> paths = new ArrayList<>();
        for (Object each : as(members.get(name), List.class, name)) {
            paths.add(RelativePaths.resolve(file.getParent(), as(each, String.class, name)));
        }
        return List.copyOf(paths);
    }

    public double[] numbers(String name) throws InputException {
        List<?> items = as(members.get(name), List.class, name);
        double[] numbers = new double[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = finite(items.get(i), name);
        }
        return numbers;
    }

    public double[] numbers(String name, int count) throws InputException {
        double[] numbers = numbers(name);
        require(numbers.length == count, "'" + name + "' must be " + count + " numbers");
        return numbers;
    }

    /** One that is left out has no members. */
    public Json object(String name) throws InputException {
        return new Json(file, place, has(name) ? as(members.get(name), Map.class, name) : Map.of());
    }

    /** A list that is left out is empty. */
    public List<Json> objects(String name, String noun) throws InputException {
        List<Json> objects = new ArrayList<>();
        for (Object each : has(name) ? as(members.get(name), List.class, name) : List.of()) {
            objects.add(new Json(file, " in " + noun + " " + objects.size() + place, as(each, Map.class, name)));
        }
        return objects;
    }

    public void require(boolean condition, String fault) throws InputException {
        if (!condition) {
            throw new InputException(file, fault + place);
        }
    }

    private double finite(@Nullable Object value, String name) throws InputException {
        double number = as(value, Double.class, name);
        require(Double.isFinite(number), "'" + name + "' is too large");
        return number;
    }

    private <T> T as(@Nullable Object value, Class<T> type, String name) throws InputException {
        require(type.isInstance(value), "'" + name + "' is missing or of the wrong type");
        return type.cast(value);
    }

    private static Object value(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> members = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                members.put(name, value(parser));
            }
            return members;
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        } else if (parser.hasCurrentToken() && parser.currentToken().isBoolean()) {
            return parser.getBooleanValue();
        }
        return parser.hasCurrentToken() && parser.currentToken().isNumeric()
                ? (Object) parser.getDoubleValue()
                : String.valueOf(parser.getText());
    }
}
