package org.diorama.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.EnvironmentSource;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Scene;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/**
 * Turns a scene of format version 1 into one of version 2 while it is read. Any other version passes unchanged.
 *
 * <p>In version 1 a track names a {@code feature}, and each key holds a whole value as text: a number, three numbers or
 * a colour. It becomes one track for each component. Scatters and panoramas have other defaults; see {@link #finish}.
 */
@NonNullByDefault({})
final class Version1Migration extends XMLFilterImpl {
    private static final String TRACK = "tracks";
    private static final String KEY = "keys";

    /** The open track's keys, by component. Those of the first are passed on at once, so errors name their line. */
    private final Map<Integer, List<Attributes>> laterKeys = new TreeMap<>();

    private AttributesImpl track;
    private boolean applies;

    Version1Migration(XMLReader source) {
        super(source);
    }

    /** Writes down what version 1 meant by leaving a setting out. */
    static void finish(Scene scene) {
        if (scene.getFormatVersion() == 1) {
            Parameter<Boolean> fillsArea = Parameter.toggle("imagesFillArea", "", false);
            for (Generator generator : Scenes.all(scene, Generator.class)) {
                if (generator.getKind().equals("terrain")
                        && !Scenes.settings(generator).texts().containsKey(fillsArea.id())) {
                    Property.of(generator, fillsArea).set(false);
                }
            }
            Scenes.all(scene, Environment.class).stream()
                    .filter(environment -> environment.getSource() == EnvironmentSource.PANORAMA)
                    .forEach(environment -> environment.setSunShadows(false));
            scene.setFormatVersion(2);
        }
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes given) throws SAXException {
        applies |= name.endsWith("Scene") && "1".equals(given.getValue("formatVersion"));
        Attributes attributes = given;
        if (applies && name.equals(TRACK)) {
            track = new AttributesImpl(given);
            int feature = track.getIndex("feature");
            if (feature >= 0) {
                track.setAttribute(feature, "", "property", "property", "CDATA", track.getValue(feature));
            }
            attributes = track;
        } else if (track != null && name.equals(KEY)) {
            List<String> values = components(Objects.toString(given.getValue("value"), ""));
            attributes = with(given, "value", values.get(0));
            for (int i = 1; i < values.size(); i++) {
                laterKeys.computeIfAbsent(i, none -> new ArrayList<>()).add(with(given, "value", values.get(i)));
            }
        }
        super.startElement(uri, localName, name, attributes);
    }

    @Override
    public void endElement(String uri, String localName, String name) throws SAXException {
        super.endElement(uri, localName, name);
        if (track != null && name.equals(TRACK)) {
            for (var component : laterKeys.entrySet()) {
                super.startElement(
                        uri,
                        TRACK,
                        TRACK,
                        with(track, "component", component.getKey().toString()));
                for (Attributes key : component.getValue()) {
                    super.startElement(uri, KEY, KEY, key);
                    super.endElement(uri, KEY, KEY);
                }
                super.endElement(uri, TRACK, TRACK);
            }
            laterKeys.clear();
            track = null;
        }
    }

    /** A text that is no value is passed on whole, so that EMF refuses it by name. */
    private static List<String> components(String value) {
        try {
            if (value.contains("#")) {
                Rgb colour = Rgb.valueOf(value);
                return Stream.of(colour.red(), colour.green(), colour.blue())
                        .map(String::valueOf)
                        .toList();
            }
            return value.strip().matches("\\S+")
                    ? List.of(String.valueOf(Numbers.parse(value)))
                    : List.of(Vec3.valueOf(value).toString().split(" "));
        } catch (IllegalArgumentException unreadable) {
            return List.of(value);
        }
    }

    private static Attributes with(Attributes given, String name, String value) {
        AttributesImpl changed = new AttributesImpl(given);
        if (changed.getIndex(name) >= 0) {
            changed.removeAttribute(changed.getIndex(name));
        }
        changed.addAttribute("", name, name, "CDATA", value);
        return changed;
    }
}
