package org.diorama.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.diorama.base.parameter.Values;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Setting;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.jdt.annotation.Nullable;

/** Questions about a scene model, and the making of its parts. */
public final class Scenes {
    /** A reference to any other id would be saved as something that reads as an address or a list. */
    private static final Pattern USABLE_ID = Pattern.compile("[^\\s#:?/][^\\s#:?]*");

    private static final SceneIndex.Question<Map<String, Element>> BY_ID =
            new SceneIndex.Question<>(Scenes::byId, Set.of(ScenePackage.Literals.ELEMENT__ID));

    private Scenes() {}

    public static Scene empty() {
        Scene scene = SceneFactory.eINSTANCE.createScene();
        scene.setFormatVersion(SceneFile.FORMAT_VERSION);
        complete(scene);
        return scene;
    }

    /** Gives a new element its name, and a random id, so that two branches of a file merge without clashes. */
    public static <T extends Element> T named(T element, String name) {
        element.setId(newId());
        element.setName(name);
        return element;
    }

    public static String newId() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 12);
    }

    /**
     * Returns the objects of a type at or under the root, in the order of the file. A scene that has a
     * {@link SceneIndex} is not searched for its elements again until its structure changes.
     */
    public static <T> List<T> all(EObject root, Class<T> type) {
        Optional<SceneIndex> index = root instanceof Scene scene && Element.class.isAssignableFrom(type)
                ? SceneIndex.existing(scene)
                : Optional.empty();
        return index.isPresent() ? new ArrayList<>(index.get().elements(type)) : search(root, type);
    }

    static <T> List<T> search(EObject root, Class<T> type) {
        List<T> found = new ArrayList<>();
        collect(root, type, found);
        return found;
    }

    private static <T> void collect(EObject object, Class<T> type, List<T> found) {
        if (type.isInstance(object)) {
            found.add(type.cast(object));
        }
        // The conductor holds no element, and may hold thousands of keys.
        if (!(object instanceof Conductor && Element.class.isAssignableFrom(type))) {
            forEachPart(object, part -> collect(part, type, found));
        }
    }

    /** Goes through an object's direct contents, several times faster than {@link EObject#eContents} does. */
    static void forEachPart(EObject object, Consumer<EObject> action) {
        List<EReference> containments = object.eClass().getEAllContainments();
        for (int i = 0; i < containments.size(); i++) {
            Object value = object.eIsSet(containments.get(i)) ? object.eGet(containments.get(i)) : null;
            if (value instanceof EObject part) {
                action.accept(part);
            } else if (value instanceof List<?> parts) {
                for (Object part : parts) {
                    action.accept((EObject) Objects.requireNonNull(part));
                }
            }
        }
    }

    public static Optional<Element> find(Scene scene, String id) {
        return Optional.ofNullable(SceneIndex.of(scene).answer(BY_ID).get(id));
    }

    private static Map<String, Element> byId(Scene scene) {
        Map<String, Element> elements = new HashMap<>();
        all(scene, Element.class).forEach(element -> elements.putIfAbsent(element.getId(), element));
        return elements;
    }

    public static Optional<Clip> clipOf(Scene scene, Animator animator) {
        return scene.getConductor().getClips().stream()
                .filter(clip -> clip.getAnimator() == animator)
                .findFirst();
    }

    /** Returns the time that all legs and holds take, in seconds. */
    public static double duration(Animator animator) {
        return animator.getLegs().stream()
                .mapToDouble(leg -> leg.getDuration() + leg.getHold())
                .sum();
    }

    /** Whether the node and all its ancestors are part of what is shown, exported and rendered. */
    public static boolean isShown(Node node) {
        return node.isVisible() && !(node.eContainer() instanceof Node parent && !isShown(parent));
    }

    /** Whether an animator can visit the node: it is a generator, or has some under it. */
    public static boolean isFormation(@Nullable Node node) {
        return node != null
                && !(node instanceof Drawn)
                && !all(node, Generator.class).isEmpty();
    }

    /** Whether the node is there only to place instances: a generator, its point, a cut-out, or a group of those. */
    public static boolean onlyShapesFormations(Node node) {
        return node instanceof Generator
                || node instanceof CutOut
                || node instanceof Empty && node.eContainer() instanceof Generator
                || node instanceof Group
                        && !node.getChildren().isEmpty()
                        && node.getChildren().stream().allMatch(Scenes::onlyShapesFormations);
    }

    public static Values settings(Generator generator) {
        return values(generator.getSettings());
    }

    public static Values values(List<Setting> settings) {
        Map<String, String> texts = new HashMap<>();
        settings.forEach(setting -> texts.put(setting.getKey(), setting.getValue()));
        return new Values(texts);
    }

    /** Of settings with the same key, the last counts. */
    static <S extends Setting> Optional<S> lastOf(List<S> settings, String key) {
        return settings.stream()
                .filter(candidate -> candidate.getKey().equals(key))
                .reduce((first, last) -> last);
    }

    public static void store(List<Setting> settings, String key, String value) {
        Setting setting = lastOf(settings, key).orElseGet(SceneFactory.eINSTANCE::createSetting);
        setting.setKey(key);
        setting.setValue(value);
        settings.add(setting);
    }

    /** Adds what a hand-written file may lack: a conductor, one clip for each animator, and sound, distinct ids. */
    public static void complete(Scene scene) {
        if (scene.getConductor() == null) {
            scene.setConductor(SceneFactory.eINSTANCE.createConductor());
        }
        Set<String> ids = new HashSet<>();
        for (Element element : all(scene, Element.class)) {
            for (int n = ids.size();
                    element.getId() == null
                            || !USABLE_ID.matcher(element.getId()).matches()
                            || !ids.add(element.getId());
                    n++) {
                element.setId(element.eClass().getName() + "-" + n);
            }
        }
        Set<Animator> clipped = new HashSet<>();
        scene.getConductor()
                .getClips()
                .removeIf(clip -> clip.getAnimator() == null || !clipped.add(clip.getAnimator()));
        for (Animator animator : all(scene, Animator.class)) {
            if (!clipped.contains(animator)) {
                Clip clip = SceneFactory.eINSTANCE.createClip();
                clip.setAnimator(animator);
                scene.getConductor().getClips().add(clip);
            }
        }
    }
}
