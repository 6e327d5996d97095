package org.diorama.terrain.io.codec;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Reads, edits and writes XML as a DOM tree. A document type is refused, so no entity is ever expanded and nothing is
 * fetched.
 */
public final class Xml {
    private static final String DEEPEST_NESTING = "200";

    /** The bytes of memory that one byte of text may take in the tree, where the text is all short elements. */
    private static final long GROWTH = 50;

    private Xml() {}

    /**
     * Parses XML in the encoding that it declares.
     *
     * @param name what messages call the text within the file
     */
    public static Document parse(Path file, String name, byte[] text) throws InputException {
        Limits.requireMemory(file, GROWTH * text.length);
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST_NESTING);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new ByteArrayInputStream(text));
        } catch (SAXParseException e) {
            String cause = String.valueOf(e.getMessage()).contains("DOCTYPE")
                    ? "declares a document type, which is not allowed"
                    : "is not well-formed XML";
            throw new InputException(file, "line " + e.getLineNumber() + " of " + name + " " + cause, e);
        } catch (SAXException | IOException e) {
            throw new InputException(file, name + " is not readable XML", e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    public static byte[] toBytes(Document document) {
        try {
            StringWriter text = new StringWriter().append("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n");
            Transformer copier = TransformerFactory.newDefaultInstance().newTransformer();
            copier.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            copier.transform(new DOMSource(document), new StreamResult(text));
            return text.append('\n').toString().getBytes(StandardCharsets.UTF_8);
        } catch (TransformerException e) {
            throw new IllegalStateException(e);
        }
    }

    public static List<Element> children(Element parent, String name) {
        List<Element> found = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element element && element.getTagName().equals(name)) {
                found.add(element);
            }
        }
        return found;
    }

    public static Optional<Element> child(Element parent, String name) {
        return children(parent, name).stream().findFirst();
    }

    /** Returns the first {@code count} children of that name, after adding as many as are missing. */
    public static List<Element> ensure(Element parent, String name, int count) {
        List<Element> found = children(parent, name);
        while (found.size() < count) {
            Element added = parent.getOwnerDocument().createElement(name);
            parent.insertBefore(
                    added, found.isEmpty() ? null : found.get(found.size() - 1).getNextSibling());
            found.add(added);
        }
        return found.subList(0, count);
    }
}
