package org.diorama.model.entity;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.diorama.base.InputException;
import org.diorama.base.SavedText;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.model.xml.SavedXml;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Turns the XML of a kinds' file into kinds, and stops at its first fault with the line and the cause. */
final class KindsReader {
    /** One element of the file. */
    private record Tag(String name, int line, Map<String, String> attributes, String comments, List<Tag> children) {}

    @FunctionalInterface
    private interface Part<T> {
        T read(Tag tag) throws InputException;
    }

    private static final String ID = "id";
    private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    private final Path file;

    /** The ids of the kinds to which references are narrowed, each with the first element that does so. */
    private final Map<String, Tag> wantedKinds = new LinkedHashMap<>();

    private KindsReader(Path file) {
        this.file = file;
    }

    static EntityKinds read(Path file, byte[] bytes) throws IOException {
        if (bytes.length == 0) {
            throw new InputException(file, "the file is empty");
        }
        Tags tags = new Tags();
        try {
            SAXParser parser = SAXParserFactory.newDefaultInstance().newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", tags);
            parser.parse(SavedXml.source(bytes), tags);
        } catch (SAXParseException e) {
            throw SavedXml.malformed(file, bytes, e);
        } catch (SAXException | ParserConfigurationException e) {
            throw new InputException(file, String.valueOf(e.getMessage()), e);
        }
        Tag root = tags.open.element().children.get(0);
        String text = SavedText.decode(bytes);
        return new EntityKinds(
                new KindsReader(file).kinds(root),
                (text.startsWith("<?xml") ? DECLARATION : "") + root.comments + tags.comments,
                text.contains("\r\n") ? "\r\n" : "\n");
    }

    private List<EntityKind> kinds(Tag root) throws InputException {
        String version = root.attributes.getOrDefault("version", "").strip();
        if (!root.name.equals("kinds") || !version.matches("[1-9]\\d{0,8}")) {
            throw refusal(root, "a file of kinds starts with <kinds version=\"" + KindsFile.VERSION + "\">");
        } else if (Integer.parseInt(version) > KindsFile.VERSION) {
            throw InputException.newerFormat(file, Integer.parseInt(version), KindsFile.VERSION);
        }
        List<EntityKind> kinds = children(root, List.of("kind"), this::kind);
        for (Map.Entry<String, Tag> wanted : wantedKinds.entrySet()) {
            if (Declared.find(kinds, wanted.getKey()).isEmpty()) {
                throw refusal(wanted.getValue(), "no kind has the id '" + wanted.getKey() + "'");
            }
        }
        return kinds;
    }

    private EntityKind kind(Tag tag) throws InputException {
        Values values =
                values(tag, EntityKind.PARAMETERS.stream().map(Parameter::id).toList());
        for (Parameter<?> parameter : EntityKind.PARAMETERS) {
            try {
                values.get(parameter);
            } catch (IllegalArgumentException e) {
                String text = values.texts().get(parameter.id());
                throw refusal(tag, "the " + parameter.id() + " is '" + text + "', where " + e.getMessage());
            }
        }
        List<String> types = Stream.of(FieldType.values()).map(FieldType::tag).toList();
        return new EntityKind(id(tag), values, children(tag, types, this::field));
    }

    private EntityField field(Tag tag) throws InputException {
        FieldType type = FieldType.valueOf(tag.name.toUpperCase(Locale.ROOT));
        EntityField field = new EntityField(
                id(tag),
                type,
                values(tag, KindsFile.attributesOf(type)),
                children(tag, type == FieldType.CHOICE ? List.of("option") : List.of(), this::option));
        Optional<String> fault = field.fault();
        if (fault.isPresent()) {
            throw refusal(tag, fault.get());
        } else if (!field.values().get(EntityField.KIND).isEmpty()) {
            wantedKinds.putIfAbsent(field.values().get(EntityField.KIND), tag);
        }
        return field;
    }

    private EntityField.Option option(Tag tag) throws InputException {
        children(tag, List.of(), this::option);
        return new EntityField.Option(id(tag), values(tag, List.of(Declared.NAME.id())));
    }

    private <T extends Declared> List<T> children(Tag parent, List<String> allowed, Part<T> part)
            throws InputException {
        List<T> read = new ArrayList<>();
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Set<String> ids = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Tag tag : parent.children) {
            if (!allowed.contains(tag.name)) {
                throw refusal(
                        tag,
                        "<" + tag.name + "> cannot stand in <" + parent.name + ">"
                                + (allowed.isEmpty() ? "" : ", which takes " + String.join(", ", allowed)));
            }
            T child = part.read(tag);
            if (!names.add(child.name())) {
                throw refusal(tag, "the name '" + child.name() + "' is there twice");
            } else if (!ids.add(child.id())) {
                throw refusal(tag, "the id '" + child.id() + "' is there twice. Give this one another id");
            }
            read.add(child);
        }
        return List.copyOf(read);
    }

    private Values values(Tag tag, List<String> allowed) throws InputException {
        Map<String, String> texts = new HashMap<>();
        for (Map.Entry<String, String> attribute : tag.attributes.entrySet()) {
            String key = attribute.getKey();
            if (!allowed.contains(key) && !key.equals(ID)) {
                throw refusal(tag, "<" + tag.name + "> has no '" + key + "'. It takes " + String.join(", ", allowed));
            } else if (!key.equals(ID) && !SavedText.strip(attribute.getValue()).isEmpty()) {
                texts.put(key, SavedText.strip(attribute.getValue()));
            }
        }
        if (!texts.containsKey(Declared.NAME.id())) {
            throw refusal(tag, "<" + tag.name + "> needs a name");
        } else if (!tag.comments.isEmpty()) {
            texts.put(KindsFile.COMMENTS.id(), tag.comments);
        }
        return new Values(texts);
    }

    private static String id(Tag tag) {
        String id = SavedText.strip(tag.attributes.getOrDefault(ID, ""));
        return id.isEmpty() ? SavedText.strip(tag.attributes.getOrDefault(Declared.NAME.id(), "")) : id;
    }

    private InputException refusal(Tag tag, String cause) {
        return new InputException(file, "line " + tag.line + ": " + cause);
    }

    /** Collects the elements, each with the comments before it. */
    @NonNullByDefault({})
    private static final class Tags extends DefaultHandler2 {
        final Deque<Tag> open = new ArrayDeque<>(List.of(new Tag("", 0, Map.of(), "", new ArrayList<>())));
        String comments = "";
        private Locator locator;

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startDTD(String name, String publicId, String systemId) throws SAXException {
            throw new SAXException("line " + locator.getLineNumber() + ": a file of kinds may not have a DOCTYPE");
        }

        @Override
        public void comment(char[] text, int start, int length) {
            comments += "<!--" + new String(text, start, length) + "-->\n";
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            Map<String, String> values = new LinkedHashMap<>();
            for (int i = 0; i < attributes.getLength(); i++) {
                values.put(attributes.getQName(i), attributes.getValue(i));
            }
            Tag tag = new Tag(name, locator.getLineNumber(), values, comments, new ArrayList<>());
            comments = "";
            open.element().children.add(tag);
            open.push(tag);
        }

        @Override
        public void characters(char[] text, int start, int length) throws SAXException {
            if (!SavedText.strip(new String(text, start, length)).isEmpty()) {
                Tag holder = open.element();
                throw new SAXException("line " + holder.line + ": <" + holder.name + "> may not hold text");
            }
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            open.pop();
        }
    }
}
