package org.diorama.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;
import org.diorama.testing.Zips;

/** Damages files at random. It reaches inside containers and mends their checksums, so that the damage gets read. */
final class Mutations {
    private static final Pattern TOKEN = Pattern.compile("-?\\d+(?:\\.\\d+)?|\"[^\"\\n]{0,60}\"|[A-Za-z_]\\w*");
    private static final Pattern NUMERIC = Pattern.compile("\"[-\\d. ]+\"");
    private static final int[] EDGES = {
        0,
        1,
        2,
        -1,
        255,
        256,
        16_385,
        65_535,
        1 << 24,
        1 << 30,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE,
        0x7fc00000,
        0x7f800000
    };
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "3",
            "-1",
            "0.001",
            "1000",
            "65536",
            "5000000",
            "2147483647",
            "4294967296",
            "1e30",
            "-1e308",
            "1e999",
            "1e-320",
            "NaN",
            "",
            "null",
            "[]",
            "{}",
            "\"1\"",
            "true");
    private static final List<String> TEXTS =
            List.of("", " ", ".", "..", "#", "a.diorama#b", "//@nodes.0", "%", "\\u", "&#0;", "\u0000");

    private final Random random;

    Mutations(long seed) {
        random = new Random(seed);
    }

    byte[] of(byte[] file) throws IOException {
        String start = new String(file, 0, Math.min(4, file.length), StandardCharsets.ISO_8859_1);
        if (file.length < 24) {
            return bytes(file);
        } else if (start.startsWith("<") && random.nextBoolean()) {
            return oneValue(file);
        } else if (random.nextInt(5) == 0) {
            return bytes(file);
        } else if (start.startsWith("PK")) {
            return insideZip(file);
        } else if (start.endsWith("PNG")) {
            return insidePng(file);
        } else if (start.equals("glTF") && random.nextInt(4) > 0) {
            return insideGlb(file);
        } else if (start.startsWith("\u001f\u008b")) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            try (OutputStream gzip = new GZIPOutputStream(out)) {
                gzip.write(bytes(new GZIPInputStream(new ByteArrayInputStream(file)).readAllBytes()));
            }
            return out.toByteArray();
        } else if (checksumOrder(file).isPresent()) {
            byte[] body = insideBlocks(Arrays.copyOf(file, file.length - 4));
            return ByteBuffer.allocate(body.length + 4)
                    .order(checksumOrder(file).get())
                    .put(body)
                    .putInt(crc(body))
                    .array();
        } else if (start.startsWith("x\u0001")) {
            return insideDeflate(file);
        }
        return IntStream.range(0, file.length).anyMatch(i -> file[i] == 0) ? bytes(file) : text(file);
    }

    /** Half of the changes fall near the ends, where the headers are. */
    private byte[] bytes(byte[] file) {
        if (file.length < 5 || random.nextInt(8) == 0) {
            return Arrays.copyOf(file, random.nextInt(file.length + 2));
        }
        ByteBuffer changed = ByteBuffer.wrap(file.clone());
        for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
            int last = file.length - 4;
            int near = random.nextInt(Math.min(last, 250));
            int at = random.nextBoolean() ? random.nextInt(last) : random.nextInt(4) > 0 ? near : last - near;
            changed.order(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            int edge = EDGES[random.nextInt(EDGES.length)];
            switch (random.nextInt(4)) {
                case 0 -> changed.put(at, (byte) random.nextInt());
                case 1 -> changed.put(at, (byte) (file[at] ^ 1 << random.nextInt(8)));
                case 2 -> changed.putShort(at & ~1, (short) edge);
                default -> changed.putInt(at & ~1, edge);
            }
        }
        return changed.array();
    }

    private byte[] text(byte[] file) {
        StringBuilder text = new StringBuilder(new String(file, StandardCharsets.ISO_8859_1));
        for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
            List<MatchResult> tokens = TOKEN.matcher(text.toString()).results().toList();
            if (tokens.isEmpty()) {
                break;
            }
            MatchResult token =
                    tokens.get(random.nextInt(random.nextBoolean() ? tokens.size() : Math.min(tokens.size(), 200)));
            if (random.nextInt(6) == 0) {
                int from = text.lastIndexOf("\n", token.start()) + 1;
                int to = Math.max(text.indexOf("\n", from) + 1, token.end());
                text.replace(from, to, text.substring(from, to).repeat(2 * random.nextInt(2)));
            } else {
                text.replace(token.start(), token.end(), replacement(token.group(), tokens));
            }
        }
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Changes the numbers of one attribute, so that the XML stays whole and what follows the parser is tried. */
    private byte[] oneValue(byte[] file) {
        StringBuilder text = new StringBuilder(new String(file, StandardCharsets.ISO_8859_1));
        List<MatchResult> values = NUMERIC.matcher(text.toString()).results().toList();
        if (values.isEmpty()) {
            return text(file);
        }
        MatchResult value = any(values);
        text.replace(value.start(), value.end(), replacement(value.group(), values));
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private String replacement(String token, List<MatchResult> tokens) {
        if (NUMERIC.matcher(token).matches()) {
            return Pattern.compile("[-\\d.]+")
                    .matcher(token)
                    .replaceAll(number -> random.nextBoolean() ? any(NUMBERS.subList(0, 16)) : number.group());
        } else if (token.matches("[-\\d].*")) {
            return any(NUMBERS);
        } else if (token.startsWith("\"") && random.nextInt(3) == 0) {
            return '"' + any(TEXTS) + '"';
        }
        return any(tokens.stream()
                .map(MatchResult::group)
                .filter(other -> other.startsWith("\"") == token.startsWith("\""))
                .toList());
    }

    private byte[] insideZip(byte[] file) throws IOException {
        Map<String, byte[]> entries = Zips.entries(file);
        List<String> names = List.copyOf(entries.keySet());
        String name = any(
                random.nextBoolean()
                        ? names
                        : names.stream().filter(each -> !each.contains("/")).toList());
        entries.put(name, of(entries.get(name)));
        if (random.nextInt(20) == 0) {
            entries.remove(name);
        }
        return Zips.of(entries);
    }

    private byte[] insidePng(byte[] file) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(file).position(8);
        List<byte[]> chunks = new ArrayList<>();
        while (in.hasRemaining()) {
            byte[] chunk = new byte[in.getInt() + 4];
            in.get(chunk).getInt();
            chunks.add(chunk);
        }
        byte[] victim = chunks.get(random.nextInt(chunks.size() - 1));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(file, 0, 8);
        for (byte[] chunk : chunks) {
            byte[] data = Arrays.copyOfRange(chunk, 4, chunk.length);
            if (chunk == victim) {
                data = new String(chunk, 0, 4, StandardCharsets.ISO_8859_1).equals("IDAT")
                        ? insideDeflate(data)
                        : bytes(data);
            }
            byte[] whole = ByteBuffer.allocate(4 + data.length)
                    .put(chunk, 0, 4)
                    .put(data)
                    .array();
            out.writeInt(data.length);
            out.write(whole);
            out.writeInt(crc(whole));
        }
        return bytes.toByteArray();
    }

    /** Returns the byte order of the checksum that a file ends in, if it does. */
    private static Optional<ByteOrder> checksumOrder(byte[] file) {
        int expected = crc(Arrays.copyOf(file, file.length - 4));
        return Stream.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)
                .filter(order -> ByteBuffer.wrap(file).order(order).getInt(file.length - 4) == expected)
                .findFirst();
    }

    /** Often damages what a block of a {@code NumberWriter} unpacks to. Its two lengths come before its zlib header. */
    private byte[] insideBlocks(byte[] file) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        List<Integer> starts = IntStream.range(8, file.length - 1)
                .filter(at -> file[at] == 'x' && ('x' << 8 | file[at + 1] & 255) % 31 == 0)
                .filter(at -> in.getInt(at - 4) > 0 && in.getInt(at - 4) <= file.length - at)
                .boxed()
                .toList();
        if (starts.isEmpty() || random.nextInt(3) == 0) {
            return bytes(file);
        }
        int start = any(starts);
        int end = start + in.getInt(start - 4);
        byte[] plain =
                bytes(new InflaterInputStream(new ByteArrayInputStream(file, start, end - start)).readAllBytes());
        byte[] packed = new DeflaterInputStream(new ByteArrayInputStream(plain)).readAllBytes();
        return ByteBuffer.allocate(start + packed.length + file.length - end)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(file, 0, start - 8)
                .putInt(plain.length)
                .putInt(packed.length)
                .put(packed)
                .put(file, end, file.length - end)
                .array();
    }

    private byte[] insideDeflate(byte[] data) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(data))) {
            return new DeflaterInputStream(new ByteArrayInputStream(bytes(in.readAllBytes()))).readAllBytes();
        } catch (IOException notWhole) {
            return bytes(data);
        }
    }

    private byte[] insideGlb(byte[] file) {
        int end = 20 + ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        byte[] json = text(Arrays.copyOfRange(file, 20, end));
        int padding = -json.length & 3;
        ByteBuffer out = ByteBuffer.allocate(20 + json.length + padding + file.length - end)
                .order(ByteOrder.LITTLE_ENDIAN);
        return out.put(file, 0, 8)
                .putInt(out.capacity())
                .putInt(json.length + padding)
                .put(file, 16, 4)
                .put(json)
                .put(" ".repeat(padding).getBytes(StandardCharsets.ISO_8859_1))
                .put(file, end, file.length - end)
                .array();
    }

    private static int crc(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private <T> T any(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }
}
