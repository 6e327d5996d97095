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
import java.util.Map;

/**
 * Writes JSON whose numbers have as few digits as keep them exact. Most of ours are floats, which need half. It walks
 * the tree itself, since an {@code ObjectMapper} takes longer to start than a small file takes to write.
 */
final class CompactJson {
    private static final JsonFactory FACTORY = new JsonFactory();

    private CompactJson() {}

    static String text(JsonNode json) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(json, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Gives an element its extras, which are texts, numbers and booleans, unless there are none. */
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

    private static void writeValue(Object value, JsonGenerator out) throws IOException {
        if (value instanceof RawValue raw) {
            raw.serialize(out);
        } else if (value instanceof Double number) {
            String digits = number.floatValue() == number ? Float.toString(number.floatValue()) : number.toString();
            out.writeNumber(digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits);
        } else {
            out.writeObject(value);
        }
    }
}
