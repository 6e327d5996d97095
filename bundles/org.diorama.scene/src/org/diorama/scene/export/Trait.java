package org.diorama.scene.export;

import java.util.List;
import java.util.function.Predicate;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.interior.InteriorMapping;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Entity;
import org.diorama.graph.Illumination;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightRole;
import org.diorama.graph.Liveliness;
import org.diorama.graph.MeshObject;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.actor.SkeletonDriver;
import org.diorama.graph.keys.Visibility;
import org.diorama.model.scene.BackgroundKind;

/** Something that a scene can have, and an exporter may or may not carry. It knows how to find itself in a scene. */
public enum Trait {
    NODES("Groups and empties are left out"),
    TERRAINS("Terrains are left out"),
    MESHES("Meshes are left out"),
    INSTANCES("Animators, copies and plants are left out"),
    PAINT_FADES("The colours and the glow of these instances change in steps"),
    PAINT_ON_ANY_MATERIAL("These instances' paint is only roughly right on unlit materials, and "
            + "their glow on vertex colours and on textured materials that already glow"),
    GROUND_COVER("What grows only near the camera is left out"),
    LIVELINESS("These plants stand still in the wind, and all in one shade"),
    CAMERAS("The lenses of cameras are left out"),
    CUTS("The cuts between cameras are left out"),
    DEPTH_OF_FIELD("The depth of field of these cameras is left out"),
    LIGHTS("The light of the sun and lamps is left out"),
    BOUNCED_LIGHT("Bounced light is left out"),
    SKY("The sky or environment and its light are left out"),
    SHADOWS_AND_EXPOSURE("Shadows and exposure are up to the other program"),
    LIGHT_ROLES("Lights that give only direct or only indirect light lose that setting"),
    REFLECTION_PROBE("The reflection probe is left out"),
    AMBIENT_OCCLUSION("Ambient occlusion is left out"),
    BLOOM("Bloom is left out"),
    FOG("The fog is left out"),
    RECTANGLE_LAMPS("These lamps lose their rectangles, and at best become wide spot lights"),
    BACKDROP("The background colour is left out"),
    CLEAR_BACKGROUND("The background is not clear"),
    SHADOW_CATCHERS("These meshes show their materials, and not only shadows"),
    USER_PROPERTIES("User properties are left out"),
    ENTITIES("The kinds and fields of these entities are left out"),
    FILES_AND_SPLINES_OF_FIELDS("The files and splines that these entities name are left out"),
    COLLIDERS("The colliders that were chosen for these nodes are left out"),
    NAVIGATION("These navigation meshes are left out"),
    TRANSFORM_KEYS("These moving nodes stay as at time 0"),
    VALUE_KEYS("These keyed values stay as at time 0"),
    VISIBILITY("These nodes are always visible"),
    VISIBILITY_OF_LAMPS("These lamps shine even while they are not visible"),
    SKELETON_CLIPS("These actors keep the pose of time 0"),
    SKELETON_CLIPS_OF_INSTANCES("These instances keep the bones' pose of time 0"),
    TIME_MARKERS("The Timeline's markers are left out"),
    SOUND("The sound is left out"),
    EVENTS("The events of markers are left out"),
    CONTINUOUS_TEXTURES("These materials' textures no longer run on from one object to the next"),
    INTERIOR_MAPPING("These interior materials become standard ones, as at time 0"),
    OTHER_SPECIAL_MATERIALS("These special materials become standard ones, as at time 0"),
    MUTED("Muted tracks and clips do not play"),
    EXCLUDED("Excluded nodes are left out");

    /** What {@link #find} returns for a trait that the scene has and that has no name. */
    private static final List<String> PRESENT = List.of("");

    private final String loss;

    Trait(String loss) {
        this.loss = loss;
    }

    /** Returns what the user is told if the trait is lost, without a full stop. */
    String loss() {
        return loss;
    }

    /** Returns the names of what has this trait: none if nothing has, and one empty name for the whole scene. */
    List<String> find(Inventory inventory, SceneGraph scene) {
        List<SceneNode> nodes = scene.nodes().stream().filter(SceneNode::shown).toList();
        Illumination light = scene.illumination();
        var environment = light.environment();
        return switch (this) {
            case NODES, TERRAINS, MESHES, INSTANCES, GROUND_COVER, CAMERAS, LIGHTS, BOUNCED_LIGHT, NAVIGATION ->
                names(nodes, node -> node.content().accept(new ContentTraits()) == this);
            case PAINT_FADES ->
                names(nodes, node -> node.content() instanceof AnimatedObject pieces && PaintTraits.changes(pieces));
            case PAINT_ON_ANY_MATERIAL ->
                names(
                        nodes,
                        node -> node.content() instanceof AnimatedObject pieces && PaintTraits.needsShader(pieces));
            case LIVELINESS ->
                names(
                        nodes,
                        node -> node.content() instanceof AnimatedObject plants
                                && !plants.liveliness().equals(Liveliness.NONE));
            case CUTS -> presentIf(!scene.cuts().shots().isEmpty());
            case DEPTH_OF_FIELD ->
                names(
                        nodes,
                        node -> node.content() instanceof SceneCamera camera
                                && camera.lens().radius() > 0);
            case SKY, SHADOWS_AND_EXPOSURE -> PRESENT;
            case LIGHT_ROLES ->
                presentIf(scene.sun().gives() != LightRole.BOTH
                        || light.lamps().stream().anyMatch(lamp -> lamp.gives() != LightRole.BOTH));
            case REFLECTION_PROBE -> presentIf(environment != null && environment.probe() != null);
            case AMBIENT_OCCLUSION -> presentIf(light.settings().ambientOcclusion());
            case FOG -> presentIf(light.settings().fog().density() > 0);
            case RECTANGLE_LAMPS ->
                names(nodes, node -> node.content() instanceof LampLight lamp && lamp.isRectangle());
            case BLOOM -> presentIf(light.settings().bloom() > 0);
            case BACKDROP -> presentIf(inventory.background() == BackgroundKind.COLOUR);
            case CLEAR_BACKGROUND -> presentIf(inventory.background() == BackgroundKind.CLEAR);
            case SHADOW_CATCHERS ->
                names(nodes, node -> node.content() instanceof MeshObject mesh && mesh.shadowsOnly());
            case COLLIDERS -> inventory.colliding();
            case USER_PROPERTIES -> names(nodes, node -> !node.properties().isEmpty());
            case ENTITIES -> names(nodes, node -> node.entity().isPresent());
            case FILES_AND_SPLINES_OF_FIELDS ->
                names(
                        nodes,
                        node -> node.entity().filter(Entity::namesFileOrSpline).isPresent());
            case TRANSFORM_KEYS -> names(nodes, node -> node.drivers().stream().anyMatch(NodeDriver::moves));
            case VALUE_KEYS -> inventory.keyedValues();
            case VISIBILITY ->
                names(nodes, node -> node.driver(Visibility.class).isPresent());
            case VISIBILITY_OF_LAMPS ->
                names(nodes, node -> node.content() instanceof LampLight && canVanish(scene, node));
            case SKELETON_CLIPS -> names(nodes, node -> performs(node, MeshObject.class));
            case SKELETON_CLIPS_OF_INSTANCES -> names(nodes, node -> performs(node, AnimatedObject.class));
            case TIME_MARKERS -> inventory.timeMarkers();
            case EVENTS ->
                inventory.events().stream().map(Inventory.Event::name).toList();
            case SOUND -> presentIf(scene.soundtrack().playsBetween(0, scene.duration()));
            case CONTINUOUS_TEXTURES -> materials(scene, material -> material.projection() != null);
            case INTERIOR_MAPPING -> materials(scene, material -> material.technique() instanceof InteriorMapping);
            case OTHER_SPECIAL_MATERIALS ->
                materials(
                        scene,
                        material -> material.technique() != null && !(material.technique() instanceof InteriorMapping));
            case MUTED -> inventory.muted();
            case EXCLUDED -> inventory.excluded();
        };
    }

    private static List<String> presentIf(boolean condition) {
        return condition ? PRESENT : List.of();
    }

    private static List<String> names(List<SceneNode> nodes, Predicate<SceneNode> test) {
        return nodes.stream().filter(test).map(SceneNode::name).toList();
    }

    private static boolean canVanish(SceneGraph scene, SceneNode node) {
        return node.driver(Visibility.class).isPresent()
                || node.parent() != SceneNode.NO_PARENT
                        && canVanish(scene, scene.nodes().get(node.parent()));
    }

    private static boolean performs(SceneNode node, Class<? extends SceneObject> kind) {
        return node.driver(SkeletonDriver.class)
                        .filter(driver -> driver.performance().moves())
                        .isPresent()
                && kind.isInstance(node.content());
    }

    private static List<String> materials(SceneGraph scene, Predicate<Material> test) {
        return scene.objects().stream()
                .flatMap(object -> object.parts().stream())
                .map(MeshAsset.Part::material)
                .filter(test)
                .map(Material::name)
                .distinct()
                .toList();
    }
}
