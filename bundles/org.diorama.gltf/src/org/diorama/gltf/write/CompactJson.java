package org.diorama.gltf.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Writes JSON whose numbers have as few digits as keep them exact. Most of ours are floats, which need half. It walks
 * the tree itself, since an {@code ObjectMapper} takes longer to start than a small file takes to write.
 */
public final class CompactJson {
    private static final JsonFactory FACTORY = new JsonFactory();

    private CompactJson() {}

    /** Returns one of a file's extras as text: a string as it is, and anything else as JSON. */
    public static String textOfExtra(@Nullable Object value) {
        return value instanceof String string ? string : text(new POJONode(value));
    }

    static String text(JsonNode json) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(json, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Gives an element its extras, unless there are none. */
    static void putExtras(ObjectNode owner, Map<String, Object> extras) {
        extras.forEach((name, value) -> owner.withObjectProperty("extras").putPOJO(name, value));
    }

    static void putNumbers(ObjectNode owner, String name, double... numbers) {
        Arrays.stream(numbers).forEach(owner.putArray(name)::add);
    }

    private static void write(JsonNode json, JsonGenerator out) throws IOException {
        if (json.isObject()) {
            out.writeStartObject();
            for (Map.Entry<String, JsonNode> member : json.properties()) {
                out.writeFieldName(member.getKey());
                write(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (json.isArray()) {
            out.writeStartArray();
            for (JsonNode item : json) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (json instanceof POJONode wrapped) {
            writeValue(wrapped.getPojo(), out);
        } else {
            writeValue(json.isNumber() ? json.numberValue() : json.isBoolean() ? json.asBoolean() : json.asText(), out);
        }
    }

    private static void writeValue(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value instanceof RawValue raw) {
            raw.serialize(out);
        } else if (value instanceof Map<?, ?> members) {
            out.writeStartObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                out.writeFieldName(String.valueOf(member.getKey()));
                writeValue(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                writeValue(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof Double number && Double.isFinite(number)) {
            String digits = number.floatValue() == number ? Float.toString(number.floatValue()) : number.toString();
            out.writeNumber(digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits);
        } else {
            out.writeObject(value);
        }
    }
}
