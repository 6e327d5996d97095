package org.diorama.gltf.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Writes JSON whose numbers have as few digits as keep them exact. Most of ours are floats, which need half. */
final class CompactJson {
    private static final ObjectMapper MAPPER = JsonMapper.builder(
                    JsonFactory.builder().addDecorator((factory, out) -> new ShortNumbers(out)).build())
            .build();

    @NonNullByDefault({})
    private static final class ShortNumbers extends JsonGeneratorDelegate {
        ShortNumbers(JsonGenerator out) {
            super(out, false);
        }

        @Override
        public void writeNumber(double number) throws IOException {
            String digits = (float) number == number ? Float.toString((float) number) : Double.toString(number);
            writeNumber(digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits);
        }
    }

    private CompactJson() {}

    static String text(JsonNode json) {
        try {
            return MAPPER.writeValueAsString(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void putNumbers(ObjectNode owner, String name, double... numbers) {
        Arrays.stream(numbers).forEach(owner.putArray(name)::add);
    }
}
