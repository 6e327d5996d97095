package org.diorama.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.Setting;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What an instance changes in its prefab. A part goes by its path id: its own id, after those of the nested instances
 * that hold it. A property goes by its {@link Property#id}, and a value is the text that a file would have.
 */
public final class Overrides {
    /** It joins the ids of a path id, and no id holds it. */
    public static final String SEPARATOR = ":";

    /** It goes before the id of a mesh or material that a prefab has from the scene that it stands in. */
    public static final String LENT = "^";

    /** What goes before the id of an entity's field. */
    public static final String FIELD = "field:";

    /** What goes before a setting's key, by the name of its list. */
    private static final Map<String, String> PREFIXES =
            Map.of("settings", "setting:", "morphs", "morph:", "userProperties", "user:");

    private Overrides() {}

    /** Returns all that an instance can override in an element, by the ids of the properties. */
    public static Map<String, StoredValue> valuesOf(Element element) {
        Map<String, StoredValue> values = new LinkedHashMap<>();
        for (EStructuralFeature feature : element.eClass().getEAllStructuralFeatures()) {
            Object value = element.eGet(feature);
            if (feature instanceof EAttribute attribute && !attribute.isID()) {
                values.put(
                        feature.getName(),
                        new StoredValue(
                                Features.isFile(feature) ? StoredValue.Form.FILE : StoredValue.Form.TEXT,
                                EcoreUtil.convertToString(attribute.getEAttributeType(), value)));
            } else if (feature instanceof EReference reference && !reference.isContainment() && !reference.isMany()) {
                values.put(feature.getName(), StoredValue.text(value instanceof Element target ? target.getId() : ""));
            } else if (PREFIXES.containsKey(feature.getName())) {
                settings(element, feature)
                        .forEach(setting -> values.put(
                                PREFIXES.get(feature.getName()) + setting.getKey(),
                                StoredValue.text(setting.getValue())));
            }
        }
        if (element instanceof Node node) {
            node.getFields().forEach(field -> values.put(FIELD + field.getKey(), StoredValue.of(field)));
        }
        return values;
    }

    /**
     * Gives an element a value, and returns whether it has such a property and the text is a value of it.
     *
     * @param elements finds what a reference names
     */
    public static boolean set(
            Element element, String property, StoredValue value, Function<String, Optional<Element>> elements) {
        String text = value.text();
        if (element instanceof Node node && property.startsWith(FIELD)) {
            value.storeIn(node, property.substring(FIELD.length()));
            return true;
        }
        for (Map.Entry<String, String> list : PREFIXES.entrySet()) {
            EStructuralFeature feature = element.eClass().getEStructuralFeature(list.getKey());
            if (feature != null && property.startsWith(list.getValue())) {
                Scenes.store(
                        settings(element, feature),
                        property.substring(list.getValue().length()),
                        text);
                return true;
            }
        }
        EStructuralFeature feature = element.eClass().getEStructuralFeature(property);
        if (feature instanceof EAttribute attribute && !attribute.isID()) {
            try {
                element.eSet(feature, EcoreUtil.createFromString(attribute.getEAttributeType(), text));
            } catch (IllegalArgumentException unreadable) {
                return false;
            }
            Ranges.constrain(element, feature);
            return true;
        } else if (feature instanceof EReference reference && !reference.isContainment() && !reference.isMany()) {
            Element target = elements.apply(text)
                    .filter(reference.getEType()::isInstance)
                    .orElse(null);
            if (target != null || text.isEmpty()) {
                element.eSet(feature, target);
                return true;
            }
        }
        return false;
    }

    public static Optional<PartOverride> find(PrefabInstance instance, String part, String property) {
        return instance.getOverrides().stream()
                .filter(each ->
                        each.getPart().equals(part) && each.getProperty().equals(property))
                .reduce((first, last) -> last);
    }

    /** Whether many nodes can use an element, so that a scene can lend it to the parts of its instances. */
    public static boolean isShared(@Nullable Object element) {
        return element instanceof MeshSource || element instanceof SceneMaterial;
    }

    /** Returns the path id of the instance that holds a part, with its separator. Other elements have none. */
    public static String scopeOf(String id) {
        return id.substring(0, id.lastIndexOf(SEPARATOR) + 1);
    }

    /** Notes that a scene holds the parts of an instance of another. */
    public static void setHost(Scene parts, Scene host) {
        parts.eAdapters().add(new Host(host));
    }

    /** Returns the elements to which an object can refer. A part has those of its prefab, and what can be lent. */
    static List<? extends Element> inReach(EObject owner, Class<? extends Element> type) {
        EObject root = EcoreUtil.getRootContainer(owner);
        List<? extends Element> own = Scenes.all(root, type);
        Host host = (Host) EcoreUtil.getExistingAdapter(root, Host.class);
        if (host == null || !(owner instanceof Element part)) {
            return own;
        }
        String scope = scopeOf(part.getId());
        return Stream.<Element>concat(own.stream(), Scenes.all(host.scene, type).stream())
                .filter(each ->
                        isShared(each) ? scope.startsWith(scopeOf(each.getId())) : scope.equals(scopeOf(each.getId())))
                .toList();
    }

    /** Gives a part a mesh or material of the instance's own scene. */
    public static void lend(PrefabInstance instance, String part, String property, Element shared) {
        put(instance, part, property, StoredValue.EMPTY);
        find(instance, part, property).orElseThrow().setLent(shared);
    }

    /** @param value if it is a link, its path id counts from the prefab */
    public static void put(PrefabInstance instance, String part, String property, StoredValue value) {
        PartOverride override = find(instance, part, property).orElseGet(SceneFactory.eINSTANCE::createPartOverride);
        override.setPart(part);
        override.setProperty(property);
        override.setValue(value.textIf(StoredValue.Form.TEXT));
        override.setFile(value.textIf(StoredValue.Form.FILE));
        override.setLink(value.map(StoredValue.Form.LINK, path -> Links.outward(instance.getId(), path))
                .linkFrom(instance));
        override.setLent(null);
        instance.getOverrides().add(override);
    }

    /** Returns what was {@link #put}. */
    public static StoredValue valueOf(PartOverride override) {
        if (override.getLent() != null) {
            return StoredValue.text(LENT + override.getLent().getId());
        }
        return StoredValue.of(override.getValue(), override.getFile(), override.getLink())
                .map(StoredValue.Form.LINK, path -> Links.inward(((Element) override.eContainer()).getId(), path));
    }

    @SuppressWarnings("unchecked") // Every list with a prefix holds settings.
    private static List<Setting> settings(Element element, EStructuralFeature list) {
        return (List<Setting>) element.eGet(list);
    }

    @NonNullByDefault({})
    private static final class Host extends AdapterImpl {
        private final Scene scene;

        Host(Scene scene) {
            this.scene = scene;
        }

        @Override
        public boolean isAdapterForType(Object type) {
            return type == Host.class;
        }
    }
}
