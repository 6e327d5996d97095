package org.diorama.scene.merge;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.base.merge.Vocabulary;
import org.diorama.model.Features;
import org.diorama.model.Overrides;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.entity.EntityField;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.entity.KindsFile;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.compile.ProjectKinds;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;

/** Calls the parts of a scene as its editor does. It reads prefabs for the names of the parts that are overridden. */
final class SceneVocabulary implements Vocabulary {
    /** The features whose names in the file would mislead. */
    private static final Map<String, String> RENAMED =
            Map.of("visible", "included", "displayed", "visible", "patches", "single plants", "moves", "moved plants");

    private final Path home;
    private final Map<Path, Optional<Scene>> prefabs = new HashMap<>();
    private @Nullable EntityKinds kinds;

    SceneVocabulary(Path home) {
        this.home = home.toAbsolutePath();
    }

    @Override
    public String label(Version version, String key) {
        Part part = version.part(key);
        if (SceneVersions.typeOf(part) == ScenePackage.Literals.FIELD_VALUE) {
            String kind = value(version.part(version.parentOf(key)), "entityKind");
            return fieldName(kind, part.label());
        } else if (SceneVersions.typeOf(part) != ScenePackage.Literals.PART_OVERRIDE) {
            return part.label();
        }
        String id = value(part, "part");
        Optional<Element> target = partIn(home, value(version.part(version.parentOf(key)), "file"), id);
        String property = value(part, "property");
        if (property.startsWith(Overrides.FIELD) && target.orElse(null) instanceof Node node) {
            property = fieldName(node.getEntityKind(), property.substring(Overrides.FIELD.length()));
        }
        return "Override of " + target.map(Element::getName).orElse("part " + id) + ", " + property;
    }

    /** A scene stores a field's id, which is its first name. */
    private String fieldName(String kind, String id) {
        EntityKinds known = kinds;
        if (known == null) {
            known = ProjectKinds.find(home, FileStamp::of, KindsFile::read).kinds();
            kinds = known;
        }
        return known.find(kind)
                .flatMap(found -> found.field(id))
                .map(EntityField::name)
                .orElse(id);
    }

    @Override
    public String field(Part part, String field) {
        return RENAMED.getOrDefault(field, Features.capitalised(field).toLowerCase(Locale.ROOT));
    }

    @Override
    public String value(Part part, String field) {
        if (part.values().get(field) instanceof String text) {
            return text;
        }
        return SceneVersions.typeOf(part).getEStructuralFeature(field) instanceof EAttribute attribute
                ? Objects.toString(
                        EcoreUtil.convertToString(attribute.getEAttributeType(), attribute.getDefaultValue()), "")
                : "";
    }

    @Override
    public String summary(Part part) {
        EClass type = SceneVersions.typeOf(part);
        String content = value(part, "file").isEmpty() ? value(part, "value") : value(part, "file");
        return content.isEmpty() && part.identity() == Part.Identity.GLOBAL
                ? Features.capitalised(type.getName()).toLowerCase(Locale.ROOT).replace(" node", "")
                : content;
    }

    /** Finds the part with a path id, in the prefab that a scene refers to. */
    private Optional<Element> partIn(Path scene, String prefab, String pathId) {
        try {
            Path file = RelativePaths.find(scene.getParent(), prefab);
            String[] ids = pathId.split(Overrides.SEPARATOR, 2);
            Optional<Element> found =
                    prefabs.computeIfAbsent(file, SceneVocabulary::read).flatMap(read -> Scenes.find(read, ids[0]));
            return ids.length > 1 && found.orElse(null) instanceof PrefabInstance nested
                    ? partIn(file, nested.getFile(), ids[1])
                    : found;
        } catch (InputException notALocalPath) {
            return Optional.empty();
        }
    }

    private static Optional<Scene> read(Path prefab) {
        try {
            return Optional.of(SceneFile.read(prefab));
        } catch (InputException missingOrDamaged) {
            return Optional.empty();
        }
    }
}
