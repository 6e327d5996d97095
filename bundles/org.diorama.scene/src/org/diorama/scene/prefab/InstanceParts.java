package org.diorama.scene.prefab;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.diorama.model.Links;
import org.diorama.model.Overrides;
import org.diorama.model.SceneIndex;
import org.diorama.model.Scenes;
import org.diorama.model.StoredValue;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Link;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PartOverride;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Setting;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * The parts of one instance as model objects, so that an editor can select and edit them as it does any other. They are
 * in a scene of their own, under their path ids, and a nested instance has its parts as children. What an edit changes
 * in them becomes overrides.
 */
public final class InstanceParts {
    private final PrefabInstance instance;
    private final Scene scene = Scenes.empty();
    private final Scene host;
    private final String prefix;
    private final Set<Element> changed = new LinkedHashSet<>();
    private final Map<Element, Map<String, StoredValue>> values = new HashMap<>();
    private final Map<Element, EObject> holders = new HashMap<>();
    private boolean isRestructured;

    public InstanceParts(PrefabInstance instance, Prefab prefab) {
        this.instance = instance;
        prefix = instance.getId() + Overrides.SEPARATOR;
        host = (Scene) EcoreUtil.getRootContainer(instance);
        Overrides.setHost(scene, host);
        add(prefab, prefix, scene.getNodes());
        useLentOriginals();
        for (Element part : Scenes.all(scene, Element.class)) {
            values.put(part, Overrides.valuesOf(part));
            holders.put(part, part.eContainer());
        }
        SceneIndex.of(scene).addListener(this::noteChange);
    }

    public PrefabInstance instance() {
        return instance;
    }

    public Scene scene() {
        return scene;
    }

    public boolean holds(EObject object) {
        return EcoreUtil.getRootContainer(object) == scene;
    }

    /** Returns the overrides of a part. */
    public List<PartOverride> overridesOf(Element part) {
        return instance.getOverrides().stream()
                .filter(override -> part.getId().equals(prefix + override.getPart()))
                .toList();
    }

    /**
     * Runs an edit of the instance's scene, and turns what it changes in the parts into overrides. It returns false if
     * the edit did what no override can, such as adding a part or referring to one from outside. The edit must then be
     * taken back, and these parts made anew.
     */
    public boolean edit(Runnable edit) {
        SceneIndex index = SceneIndex.of(host);
        Set<EObject> touched = new HashSet<>();
        SceneIndex.Listener watcher = new SceneIndex.Listener() {
            @Override
            public void changed(Notification change) {
                touched.add((EObject) change.getNotifier());
            }

            @Override
            public void joined(EObject object) {
                touched.add(object);
            }
        };
        index.addListener(watcher);
        try {
            edit.run();
        } finally {
            index.removeListener(watcher);
        }
        isRestructured |= touched.stream()
                .flatMap(each -> each.eCrossReferences().stream())
                .anyMatch(this::holds);
        return storeChanges();
    }

    private boolean storeChanges() {
        for (Element part : changed) {
            Map<String, StoredValue> now = Overrides.valuesOf(part);
            Map<String, StoredValue> before = Objects.requireNonNull(values.put(part, now));
            before.keySet().stream()
                    .filter(property -> property.startsWith(Overrides.FIELD))
                    .forEach(property -> now.putIfAbsent(property, StoredValue.EMPTY));
            isRestructured |= !now.keySet().containsAll(before.keySet());
            now.forEach((property, value) -> {
                String text = value.text();
                EStructuralFeature feature = part.eClass().getEStructuralFeature(property);
                boolean isLink = feature instanceof EReference && !text.isEmpty();
                String id = part.getId().substring(prefix.length());
                if (value.equals(before.get(property))) {
                    return;
                } else if (isLink && !text.startsWith(prefix)) {
                    Element target = (Element) part.eGet(feature);
                    isRestructured |= !Overrides.isShared(target);
                    Overrides.lend(instance, id, property, target);
                } else {
                    Overrides.put(
                            instance,
                            id,
                            property,
                            value.map(StoredValue.Form.TEXT, same -> isLink ? text.replaceFirst("^[^:]*:", "") : text)
                                    .map(
                                            StoredValue.Form.LINK,
                                            path -> Links.inward(instance.getId(), Links.plain(path))));
                }
            });
        }
        changed.clear();
        return !isRestructured;
    }

    /** Takes over the values of newer parts of the same instance, if those differ in nothing else. */
    public boolean catchUp(InstanceParts newer) {
        if (isRestructured || !outline().equals(newer.outline())) {
            return false;
        }
        newer.values.forEach((source, wanted) -> {
            Element part = Scenes.find(scene, source.getId()).orElseThrow();
            Map<String, StoredValue> own = Objects.requireNonNull(values.put(part, wanted));
            wanted.forEach((property, value) -> {
                if (!value.equals(own.get(property))) {
                    Overrides.set(part, property, value, this::find);
                }
            });
        });
        changed.clear();
        return true;
    }

    private Optional<Element> find(String id) {
        return Scenes.find(id.startsWith(prefix) ? scene : host, id);
    }

    /** Puts what was lent in place of the copies that the compiled prefabs have of it. */
    private void useLentOriginals() {
        Map<Element, Element> originals = new HashMap<>();
        for (Element copy : Scenes.all(scene, Element.class)) {
            String scope = Overrides.scopeOf(copy.getId());
            String id = copy.getId().substring(scope.length());
            while (id.startsWith(Overrides.LENT)) {
                id = id.substring(Overrides.LENT.length());
                scope = Overrides.scopeOf(scope.substring(0, scope.length() - 1));
            }
            find(scope + id).filter(found -> found != copy).ifPresent(found -> originals.put(copy, found));
        }
        EcoreUtil.UsageCrossReferencer.findAll(originals.keySet(), scene)
                .forEach((copy, uses) -> uses.forEach(use -> EcoreUtil.replace(use, copy, originals.get(copy))));
        originals.keySet().forEach(EcoreUtil::remove);
    }

    /** Returns for each part where it is and which values it has. */
    private Map<String, List<Object>> outline() {
        Map<String, List<Object>> outline = new HashMap<>();
        values.forEach((part, own) -> outline.put(
                part.getId(),
                List.of(
                        part.eClass(),
                        holders.get(part) instanceof Element holder ? holder.getId() : "",
                        own.keySet())));
        return outline;
    }

    private void noteChange(Notification change) {
        EObject object = (EObject) change.getNotifier();
        EObject owner = object instanceof Setting ? object.eContainer() : object;
        boolean isOfParts = change.getFeature() instanceof EReference list
                && list.isContainment()
                && !(object instanceof Setting)
                && !ScenePackage.Literals.SETTING.isSuperTypeOf(list.getEReferenceType());
        if (owner instanceof Element part && values.containsKey(part) && !isOfParts) {
            changed.add(part);
        } else {
            isRestructured = true;
        }
    }

    private void add(Prefab source, String ids, List<Node> siblings) {
        Scene copy = source.untimed().toScene();
        for (Link link : Scenes.all(copy, Link.class)) {
            if (link.getWithin().startsWith(Links.OUTSIDE)) {
                link.setWithin(Links.OUTSIDE + Links.outward(Links.holderOf(ids), link.getWithin()));
            }
        }
        for (Element part : Scenes.all(copy, Element.class)) {
            Prefab nested = source.nested().get(part.getId());
            part.setId(ids + part.getId());
            if (nested != null) {
                add(nested, part.getId() + Overrides.SEPARATOR, ((Node) part).getChildren());
            }
        }
        siblings.addAll(List.copyOf(copy.getNodes()));
        scene.getMeshes().addAll(List.copyOf(copy.getMeshes()));
        scene.getMaterials().addAll(List.copyOf(copy.getMaterials()));
    }
}
