package org.diorama.model;

import java.nio.file.Path;
import java.util.List;
import javax.xml.XMLConstants;
import org.diorama.base.InputException;
import org.diorama.model.scene.ScenePackage;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** Passes XML on only while it is a scene that this release can read, and refers to nothing outside. */
@NonNullByDefault({})
final class SceneGuard extends XMLFilterImpl {
    private static final int DEEPEST_NESTING = 200;
    private static final List<String> NAMESPACES =
            List.of(ScenePackage.eNS_URI, "http://www.omg.org/XMI", XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI);

    private final Path file;
    private Locator locator = new LocatorImpl();
    private int depth;

    SceneGuard(Path file, XMLReader parser) throws SAXException {
        super(parser);
        this.file = file;
        parser.setProperty("http://xml.org/sax/properties/lexical-handler", new DefaultHandler2() {
            @Override
            public void startDTD(String name, String publicId, String systemId) throws SAXException {
                throw refusal("a scene may not have a DOCTYPE");
            }
        });
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
        super.setDocumentLocator(given);
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
        if (depth == 0) {
            checkRoot(name, attributes);
        }
        if (++depth > DEEPEST_NESTING) {
            throw refusal("it is nested more than " + DEEPEST_NESTING + " levels deep");
        }
        for (int i = 0; i < attributes.getLength(); i++) {
            String attribute = attributes.getQName(i);
            if (attribute.startsWith(XMLConstants.XMLNS_ATTRIBUTE)
                    ? !NAMESPACES.contains(attributes.getValue(i))
                    : attribute.endsWith("href") || attribute.endsWith("chemaLocation")) {
                throw refusal("line " + locator.getLineNumber() + " refers to another model");
            }
        }
        super.startElement(uri, localName, name, attributes);
    }

    @Override
    public void endElement(String uri, String localName, String name) throws SAXException {
        depth--;
        super.endElement(uri, localName, name);
    }

    private void checkRoot(String name, Attributes attributes) throws SAXException {
        String version = attributes.getValue("formatVersion");
        String declaration = name.equals("Scene") ? "xmlns" : "xmlns:" + name.replaceFirst(":Scene$", "");
        if (!name.matches("(.*:)?Scene") || !ScenePackage.eNS_URI.equals(attributes.getValue(declaration))) {
            throw refusal("it is not a Diorama scene");
        } else if (version == null || !version.matches("[1-9]\\d{0,8}")) {
            throw refusal("it has no valid formatVersion");
        } else if (Integer.parseInt(version) > SceneFile.FORMAT_VERSION) {
            throw new SAXException(
                    InputException.newerFormat(file, Integer.parseInt(version), SceneFile.FORMAT_VERSION));
        }
    }

    private SAXException refusal(String reason) {
        return new SAXException(new InputException(file, reason));
    }
}
