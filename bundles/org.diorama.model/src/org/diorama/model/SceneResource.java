package org.diorama.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.xml.SavedXml;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.common.util.WrappedException;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EFactory;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.xmi.FeatureNotFoundException;
import org.eclipse.emf.ecore.xmi.IllegalValueException;
import org.eclipse.emf.ecore.xmi.UnresolvedReferenceException;
import org.eclipse.emf.ecore.xmi.XMIException;
import org.eclipse.emf.ecore.xmi.XMLHelper;
import org.eclipse.emf.ecore.xmi.impl.SAXXMIHandler;
import org.eclipse.emf.ecore.xmi.impl.XMIHelperImpl;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;

/** EMF's XMI, made to check and migrate what it loads, to stop at a file's first fault, and to save any text. */
@NonNullByDefault({})
final class SceneResource extends XMIResourceImpl {
    private static final int BYTES_PER_TAG = 400;

    SceneResource(URI uri) {
        super(uri);
        ScenePackage.eINSTANCE.eClass();
        setEncoding("UTF-8");
        getDefaultSaveOptions().put(OPTION_LINE_DELIMITER, "\n");
    }

    /** A name from a mesh file or the clipboard may hold a character that XML cannot, which must not stop a save. */
    @Override
    protected XMLHelper createXMLHelper() {
        return new XMIHelperImpl(this) {
            @Override
            public String convertToString(EFactory factory, EDataType type, Object value) {
                return super.convertToString(
                        factory, type, value instanceof String text ? SavedXml.storable(text) : value);
            }
        };
    }

    @Override
    public void doLoad(InputStream in, Map<?, ?> options) throws IOException {
        read(Path.of(URI.decode(Objects.toString(getURI().lastSegment(), ""))), in.readAllBytes());
    }

    /** @param file what errors call it */
    Scene read(Path file, byte[] bytes) throws IOException {
        if (bytes.length == 0) {
            throw new InputException(file, "the file is empty");
        }
        Limits.requireMemory(file, BYTES_PER_TAG * count(bytes, '<') + 4L * bytes.length);
        setIntrinsicIDToEObjectMap(new HashMap<>());
        try {
            parse(file, bytes);
        } catch (SAXParseException e) {
            throw SavedXml.malformed(file, bytes, e);
        } catch (SAXException | ParserConfigurationException | RuntimeException e) {
            throw getErrors().isEmpty()
                    ? InputException.of(file, e.getCause() instanceof InputException refusal ? refusal : e)
                    : new InputException(file, describe(getErrors().get(0)), e);
        }
        setIntrinsicIDToEObjectMap(null);
        setEncoding("UTF-8");
        getDefaultSaveOptions().put(OPTION_LINE_DELIMITER, count(bytes, '\r') > 0 ? "\r\n" : "\n");
        Scene scene = (Scene) getContents().get(0);
        Version1Migration.finish(scene);
        Scenes.complete(scene);
        Ranges.check(file, scene);
        return scene;
    }

    private void parse(Path file, byte[] bytes) throws IOException, SAXException, ParserConfigurationException {
        XMLReader parser = SAXParserFactory.newDefaultInstance().newSAXParser().getXMLReader();

        XMLReader reader = new Version1Migration(new SceneGuard(file, parser));
        reader.setContentHandler(
                new SAXXMIHandler(this, createXMLHelper(), Map.of(OPTION_DEFER_IDREF_RESOLUTION, true)) {
                    @Override
                    public void error(XMIException fault) {
                        super.error(fault);
                        throw new WrappedException(fault);
                    }

                    /** EMF would take an address for an object of another file, and leave it empty. */
                    @Override
                    protected void handleProxy(InternalEObject proxy, String address) {
                        error(new UnresolvedReferenceException(
                                address, getLocation(), getLineNumber(), getColumnNumber()));
                    }
                });
        reader.parse(SavedXml.source(bytes));
    }

    private static String describe(Diagnostic error) {
        String cause;
        if (error instanceof FeatureNotFoundException unknown) {
            cause = "'" + unknown.getName() + "' is not known here";
        } else if (error instanceof UnresolvedReferenceException missing) {
            cause = "nothing has the id '" + missing.getReference() + "'";
        } else if (error instanceof IllegalValueException wrong) {
            String value = wrong.getValue() instanceof String text ? "'" + text + "'" : "this";
            cause = value + " is not a valid " + wrong.getFeature().getName();
        } else {
            cause = error.getMessage().replaceFirst("\\.? \\([^(]*\\)$", "");
        }
        return error.getLine() > 0 ? "line " + error.getLine() + ": " + cause : cause;
    }

    private static long count(byte[] bytes, char wanted) {
        return IntStream.range(0, bytes.length).filter(i -> bytes[i] == wanted).count();
    }
}
