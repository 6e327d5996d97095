package org.diorama.scene.ui.document;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.diorama.model.scene.ScenePackage.Literals;
import org.diorama.ui.Manual;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.widgets.Control;

/** Which page of the manual is about what in a scene. */
public final class ManualPages {
    private static final Map<Manual, List<EClass>> TOPICS = Map.ofEntries(
            topic(Manual.ACTORS, Literals.ACTOR_CLIP, Literals.ACTOR_MATERIAL),
            topic(Manual.ANIMATION, Literals.ANIMATOR, Literals.GENERATOR),
            topic(Manual.CAMERAS, Literals.CAMERA, Literals.CUT),
            topic(Manual.EFFECTORS, Literals.EFFECTOR, Literals.FIELD_NODE),
            topic(Manual.ENTITIES, Literals.EMPTY),
            topic(Manual.FILM, Literals.RENDER_SETTINGS),
            topic(Manual.INTERIORS, Literals.INTERIOR_MATERIAL),
            topic(
                    Manual.LIGHT,
                    Literals.SUN,
                    Literals.LAMP,
                    Literals.ENVIRONMENT,
                    Literals.VOXEL_VOLUME,
                    Literals.LIGHT_SETTINGS),
            topic(Manual.MATERIALS, Literals.STANDARD_MATERIAL),
            topic(Manual.MESHES, Literals.FILE_MESH),
            topic(Manual.NAVIGATION, Literals.NAVIGATION_MESH),
            topic(Manual.PLACING, Literals.COPIES, Literals.FENCE),
            topic(Manual.PLANTS, Literals.PROP_LAYER, Literals.PLANT_MESH),
            topic(Manual.PREFABS, Literals.PREFAB_INSTANCE),
            topic(Manual.SHAPES, Literals.TEXT_MESH, Literals.SVG_MESH),
            topic(Manual.SOUND, Literals.SOUND_CLIP),
            topic(Manual.TERRAIN, Literals.TERRAIN_NODE),
            topic(Manual.TIMELINE, Literals.CONDUCTOR, Literals.TRACK));

    private ManualPages() {}

    /** Makes F1 within a control open the page on what is selected, or on what holds that. */
    public static void link(Control control, SceneDocument document) {
        Manual.link(
                control,
                () -> document.selection().stream()
                        .flatMap(selected -> Stream.iterate(selected, Objects::nonNull, EObject::eContainer))
                        .flatMap(object -> TOPICS.entrySet().stream()
                                .filter(topic -> topic.getValue().contains(object.eClass())))
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(Manual.SCENES));
    }

    private static Map.Entry<Manual, List<EClass>> topic(Manual page, EClass... types) {
        return Map.entry(page, List.of(types));
    }
}
