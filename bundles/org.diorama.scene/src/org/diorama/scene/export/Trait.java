package org.diorama.scene.export;

import java.util.List;
import java.util.function.Predicate;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.interior.InteriorMapping;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Illumination;
import org.diorama.graph.LightRole;
import org.diorama.graph.MeshObject;
import org.diorama.graph.RuntimeScene;
import org.diorama.graph.SceneObject;
import org.diorama.graph.actor.Cast;
import org.diorama.graph.export.ExportNode;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LightSettings;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.TerrainNode;
import org.diorama.model.scene.VoxelVolume;
import org.eclipse.emf.ecore.EClass;

/** Something that a scene can have, and an exporter may or may not carry. It knows how to find itself in a scene. */
public enum Trait {
    NODES("Groups and markers are left out", Group.class, Empty.class, PropLayer.class, Generator.class, CutOut.class),
    TERRAINS("Terrains are left out", TerrainNode.class),
    MESHES("Meshes are left out", MeshNode.class),
    INSTANCES("Animators, copies and props are left out", Animator.class, Copies.class, Prop.class),
    CAMERAS("The lenses of cameras are left out", Camera.class),
    LIGHTS("The light of the sun and lamps is left out", Sun.class, Lamp.class),
    BOUNCED_LIGHT("Bounced light is left out", VoxelVolume.class),
    SKY("The sky or environment and its light are left out", Environment.class),
    SHADOWS_AND_EXPOSURE("Shadows and exposure are up to the other program", LightSettings.class),
    LIGHT_ROLES("Lights that give only direct or only indirect light lose that setting"),
    REFLECTION_PROBE("The reflection probe is left out"),
    AMBIENT_OCCLUSION("Ambient occlusion is left out"),
    BLOOM("Bloom is left out"),
    USER_PROPERTIES("User properties are left out"),
    TRANSFORM_KEYS("These keyed nodes stay as at time 0"),
    VALUE_KEYS("These keyed values stay as at time 0"),
    SKELETON_CLIPS("These actors keep the pose of time 0"),
    SKELETON_CLIPS_OF_INSTANCES("These instances keep the bones' pose of time 0"),
    TIME_MARKERS("The Timeline's markers are left out"),
    CONTINUOUS_TEXTURES("These materials' textures no longer run on from one object to the next"),
    INTERIOR_MAPPING("These interior materials become standard ones, as at time 0"),
    OTHER_SPECIAL_MATERIALS("These special materials become standard ones, as at time 0"),
    MUTED("Muted tracks and clips do not play"),
    EXCLUDED("Excluded nodes are left out");

    /** What a finder gives for a trait that is there and has no name. */
    private static final List<String> PRESENT = List.of("");

    private final String loss;
    private final List<Class<?>> kinds;

    /** @param kinds of the nodes that have no other purpose */
    Trait(String loss, Class<?>... kinds) {
        this.loss = loss;
        this.kinds = List.of(kinds);
    }

    /** What the user is told, without a full stop. */
    String loss() {
        return loss;
    }

    boolean covers(EClass kind) {
        return kinds.contains(kind.getInstanceClass());
    }

    /**
     * The names of what has this trait. The list is empty if nothing has, and holds an empty name for the whole scene.
     *
     * @param nodes all that are exported
     */
    List<String> find(ExportSource source, List<ExportNode> nodes, RuntimeScene scene) {
        Illumination light = scene.illumination();
        var environment = light.environment();
        return switch (this) {
            case NODES, TERRAINS, MESHES, INSTANCES, CAMERAS, LIGHTS, BOUNCED_LIGHT ->
                names(nodes, node -> covers(source.inventory().kinds().get(node.id())));
            case SKY, SHADOWS_AND_EXPOSURE -> PRESENT;
            case LIGHT_ROLES ->
                presentIf(scene.sun().gives() != LightRole.BOTH
                        || light.lamps().stream().anyMatch(lamp -> lamp.gives() != LightRole.BOTH));
            case REFLECTION_PROBE -> presentIf(environment != null && environment.probe() != null);
            case AMBIENT_OCCLUSION -> presentIf(light.settings().ambientOcclusion());
            case BLOOM -> presentIf(light.settings().bloom() > 0);
            case USER_PROPERTIES -> names(nodes, node -> !node.properties().isEmpty());
            case TRANSFORM_KEYS ->
                names(
                        nodes,
                        node -> scene.keys().nodes().containsKey(node.id())
                                && scene.keys().nodes().get(node.id()).keyed());
            case VALUE_KEYS -> scene.keys().keyedValues();
            case SKELETON_CLIPS -> names(nodes, node -> performs(scene, node, MeshObject.class));
            case SKELETON_CLIPS_OF_INSTANCES -> names(nodes, node -> performs(scene, node, AnimatedObject.class));
            case TIME_MARKERS -> source.inventory().timeMarkers();
            case CONTINUOUS_TEXTURES -> materials(scene, material -> material.projection() != null);
            case INTERIOR_MAPPING -> materials(scene, material -> material.technique() instanceof InteriorMapping);
            case OTHER_SPECIAL_MATERIALS ->
                materials(
                        scene,
                        material -> material.technique() != null && !(material.technique() instanceof InteriorMapping));
            case MUTED -> source.inventory().muted();
            case EXCLUDED -> source.excluded();
        };
    }

    private static List<String> presentIf(boolean condition) {
        return condition ? PRESENT : List.of();
    }

    private static List<String> names(List<ExportNode> nodes, Predicate<ExportNode> test) {
        return nodes.stream().filter(test).map(ExportNode::name).toList();
    }

    private static boolean performs(RuntimeScene scene, ExportNode node, Class<? extends SceneObject> kind) {
        return Cast.performance(scene, node.id()).isPresent()
                && scene.find(node.id()).filter(kind::isInstance).isPresent();
    }

    private static List<String> materials(RuntimeScene scene, Predicate<Material> test) {
        return scene.objects().stream()
                .flatMap(object -> object.parts().stream())
                .map(MeshAsset.Part::material)
                .filter(test)
                .map(Material::name)
                .distinct()
                .toList();
    }
}
