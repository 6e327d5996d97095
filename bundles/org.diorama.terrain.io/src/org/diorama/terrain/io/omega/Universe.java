package org.diorama.terrain.io.omega;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterParameters;
import org.diorama.terrain.io.codec.Xml;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.Spacing;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** A map's data.xml. Setting a value touches only the nodes that differ, and all unknown nodes stay. */
final class Universe {
    static final int MOST_TEMPLATES = 16;

    private static final double DEFAULT_INCLINATION = 70;
    private static final String INCLINATION = "SunInclination";
    private static final String OUTDATED = "OcclusionIntervalMapOutdated";
    private static final String EMPTY = "<Universe>\n  <Terrain><Size/></Terrain>\n</Universe>";

    private final Path file;
    private final byte[] original;
    private final Document document;
    private final Element root;
    private final Element terrain;
    private final Element size;

    Universe(Path file, byte[] text) throws InputException {
        this.file = file;
        original = text;
        document = Xml.parse(file, OmegaMap.DATA, text);
        root = document.getDocumentElement();
        terrain = required(root, "Terrain");
        size = required(terrain, "Size");
    }

    static byte[] emptyText() {
        return EMPTY.getBytes(StandardCharsets.UTF_8);
    }

    private Element required(Element parent, String name) throws InputException {
        return Xml.child(parent, name)
                .orElseThrow(() ->
                        new InputException(file, OmegaMap.DATA + " has no " + name + " in its " + parent.getTagName()));
    }

    GridSize size() throws InputException {
        return Grid.checkedSize(file, (long) number(size, "X", 0), (long) number(size, "Y", 0));
    }

    GridScale scale() throws InputException {
        double across = number(size, "StretchH", 1);
        double up = number(size, "StretchV", 1);
        if (!new Spacing(across, across).isUsable()
                || up > Spacing.LARGEST
                || TerrainParameters.STRETCH.type().constrain(up) != up) {
            throw new InputException(file, "the StretchH or StretchV in " + OmegaMap.DATA + " is out of range");
        }
        return new GridScale(across, across, up);
    }

    void setSize(GridSize samples, GridScale scale) throws InputException {
        set(size, "X", samples.width());
        set(size, "Y", samples.depth());
        set(size, "StretchH", scale.spacingX());
        set(size, "StretchV", scale.stretch());
    }

    /** Returns the names of the templates by texture index. An unused index has an empty name. */
    List<String> templateNames() {
        return Xml.children(terrain, "Template").stream()
                .limit(MOST_TEMPLATES)
                .map(template -> template.getTextContent().strip())
                .toList();
    }

    void setTemplateNames(List<String> names) {
        int count = templateNames().isEmpty() ? MOST_TEMPLATES : templateNames().size();
        if (names.stream().skip(count).anyMatch(name -> !name.isEmpty())) {
            count = names.size();
        }
        List<Element> templates = Xml.ensure(terrain, "Template", count);
        for (int i = 0; i < count; i++) {
            String name = i < names.size() ? names.get(i) : "";
            if (!templates.get(i).getTextContent().strip().equals(name)) {
                templates.get(i).setTextContent(name);
            }
        }
    }

    double inclination() throws InputException {
        Optional<Element> element = Xml.child(root, INCLINATION);
        double degrees = element.isEmpty()
                ? DEFAULT_INCLINATION
                : parse(INCLINATION, element.get().getTextContent());
        return inRange(TerrainParameters.INCLINATION, degrees);
    }

    void setInclination(double degrees) throws InputException {
        if (degrees != inclination()) {
            Xml.ensure(root, INCLINATION, 1).get(0).setTextContent(Numbers.exact(degrees));
        }
    }

    boolean shadowsAreOutdated() {
        return terrain.getAttribute(OUTDATED).strip().matches("(?i)true|1");
    }

    void markShadowsFresh() {
        if (shadowsAreOutdated()) {
            terrain.removeAttribute(OUTDATED);
        }
    }

    /**
     * Returns the map's water planes.
     *
     * @param clarity is given to every plane, since the format's own tinting has no counterpart
     */
    List<Water> waters(double clarity) throws InputException {
        List<Water> waters = new ArrayList<>();
        Element none = document.createElement("None");
        for (Element water : Xml.children(root, "Water")) {
            Element position = Xml.child(water, "Position").orElse(none);
            Element extent = Xml.child(water, "Size").orElse(none);
            waters.add(new Water(
                    inRange(WaterParameters.LEVEL, number(water, "Height", 0)),
                    inRange(WaterParameters.X, number(position, "X", 0)),
                    inRange(WaterParameters.Z, number(position, "Y", 0)),
                    inRange(WaterParameters.SIZE_X, number(extent, "X", 0)),
                    inRange(WaterParameters.SIZE_Z, number(extent, "Y", 0)),
                    Water.DEFAULT_COLOUR,
                    WaterParameters.CLARITY.type().constrain(clarity)));
        }
        return waters;
    }

    void setWaters(List<Water> waters) throws InputException {
        List<Element> old = Xml.children(root, "Water");
        old.stream().skip(waters.size()).forEach(root::removeChild);
        List<Element> elements = Xml.ensure(root, "Water", waters.size());
        for (int i = 0; i < waters.size(); i++) {
            Water water = waters.get(i);
            set(elements.get(i), "Height", water.level());
            setPair(elements.get(i), "Position", water.x(), water.z());
            setPair(elements.get(i), "Size", water.sizeX(), water.sizeZ());
        }
    }

    private void setPair(Element parent, String name, double x, double y) throws InputException {
        Element pair = Xml.ensure(parent, name, 1).get(0);
        set(pair, "X", x);
        set(pair, "Y", y);
    }

    /** Returns the XML, which is the original bytes if nothing has changed. */
    byte[] toBytes() throws InputException {
        Node before = Xml.parse(file, OmegaMap.DATA, original);
        return before.isEqualNode(document) ? original : Xml.toBytes(document);
    }

    private void set(Element element, String attribute, double value) throws InputException {
        if (number(element, attribute, Double.NaN) != value) {
            element.setAttribute(attribute, Numbers.exact(value));
        }
    }

    private double number(Element element, String attribute, double absent) throws InputException {
        return element.hasAttribute(attribute) ? parse(attribute, element.getAttribute(attribute)) : absent;
    }

    private double inRange(Parameter<Double> parameter, double value) throws InputException {
        if (parameter.type().constrain(value) != value) {
            throw new InputException(file, OmegaMap.DATA + " has a value out of range: " + parameter.label());
        }
        return value;
    }

    private double parse(String name, String text) throws InputException {
        try {
            return Numbers.parse(text);
        } catch (NumberFormatException e) {
            throw new InputException(file, "the " + name + " in " + OmegaMap.DATA + " is not a number", e);
        }
    }
}
