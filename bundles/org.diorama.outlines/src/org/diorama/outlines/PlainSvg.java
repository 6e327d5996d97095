package org.diorama.outlines;

import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.diorama.base.InputException;

/**
 * An SVG file, rewritten with only its geometry and styles. Nothing is left that could refer to another file, or that
 * would be drawn with the system's fonts.
 *
 * @param warnings say what was left out or changed, as clauses
 */
record PlainSvg(String xml, List<String> warnings) {
    private static final String SVG = "http://www.w3.org/2000/svg";
    private static final String LINKS = "http://www.w3.org/1999/xlink";

    private static final Set<String> KEPT = Set.of(
            "svg",
            "g",
            "defs",
            "symbol",
            "use",
            "style",
            "clipPath",
            "marker",
            "path",
            "rect",
            "circle",
            "ellipse",
            "line",
            "polyline",
            "polygon",
            "linearGradient",
            "radialGradient",
            "stop");
    private static final Map<String, String> RENAMED = Map.of("switch", "g", "a", "g", "mask", "clipPath");
    private static final Pattern AFTER_CLOSING = Pattern.compile("[Zz][\\s,]*+[^A-Za-z]");
    private static final String TEXT = "its text is left out. Convert that to paths";
    private static final Map<String, String> WARNINGS = Map.of(
            "text", TEXT,
            "flowRoot", TEXT,
            "image", "its images are left out",
            "pattern", "what it fills with patterns is left out",
            "mask", "its masks cut by their outlines alone");

    /** Illustrator declares entities of its own, so those are expanded. No other file is opened for them. */
    static PlainSvg read(Path file, InputStream in) throws InputException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
        factory.setXMLResolver((publicId, systemId, base, namespace) -> InputStream.nullInputStream());
        StringWriter xml = new StringWriter();
        Set<String> warnings = new LinkedHashSet<>();
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(in);
            while (!reader.isStartElement()) {
                reader.next();
            }
            if (!reader.getLocalName().equals("svg")) {
                throw new InputException(file, "it is not an SVG file");
            }
            XMLStreamWriter writer = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(xml);
            copy(reader, writer, warnings);
            writer.close();
        } catch (XMLStreamException e) {
            String where =
                    e.getLocation() == null ? "" : " in line " + e.getLocation().getLineNumber();
            throw new InputException(file, "it is not an SVG file, or is damaged" + where, e);
        }
        return new PlainSvg(xml.toString(), List.copyOf(warnings));
    }

    private static void copy(XMLStreamReader reader, XMLStreamWriter writer, Set<String> warnings)
            throws XMLStreamException {
        int skipped = 0;
        for (; reader.hasNext(); reader.next()) {
            if (reader.isStartElement()) {
                boolean isRead = skipped == 0 && SVG.equals(Objects.requireNonNullElse(reader.getNamespaceURI(), SVG));
                String name = reader.getLocalName();
                if (isRead && WARNINGS.containsKey(name)) {
                    warnings.add(WARNINGS.get(name));
                }
                if (isRead && (KEPT.contains(name) || RENAMED.containsKey(name))) {
                    writer.writeStartElement(RENAMED.getOrDefault(name, name));
                    copyAttributes(reader, writer);
                } else {
                    skipped++;
                }
            } else if (skipped > 0) {
                skipped -= reader.isEndElement() ? 1 : 0;
            } else if (reader.isEndElement()) {
                writer.writeEndElement();
            } else if (reader.isCharacters() || reader.getEventType() == XMLStreamConstants.CDATA) {
                writer.writeCharacters(masksAsClips(reader.getText()));
            }
        }
    }

    private static void copyAttributes(XMLStreamReader reader, XMLStreamWriter writer) throws XMLStreamException {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            String name = reader.getAttributeLocalName(i);
            String space = Objects.requireNonNullElse(reader.getAttributeNamespace(i), "");
            String value = reader.getAttributeValue(i);
            if (name.equals("href")
                    ? value.startsWith("#") && (space.isEmpty() || space.equals(LINKS))
                    : space.isEmpty()) {
                attributes.put(
                        name.equals("mask") ? "clip-path" : name,
                        name.equals("d") ? upToStrayNumbers(value) : masksAsClips(value));
            }
        }
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            writer.writeAttribute(attribute.getKey(), attribute.getValue());
        }
    }

    /** SVG draws a path up to its first error. On this one, JSVG would close the path for ever. */
    private static String upToStrayNumbers(String path) {
        Matcher stray = AFTER_CLOSING.matcher(path);
        return stray.find() ? path.substring(0, stray.start() + 1) : path;
    }

    private static String masksAsClips(String style) {
        return style.replace("mask:", "clip-path:");
    }
}
