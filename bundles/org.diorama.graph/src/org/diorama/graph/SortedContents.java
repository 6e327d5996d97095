package org.diorama.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldShape;

/** The contents of a scene's nodes by kind, which is how drawing reads them. */
final class SortedContents implements Content.Visitor<Boolean, RuntimeException> {
    final List<SceneObject> objects = new ArrayList<>();
    final List<AnimatedObject> instances = new ArrayList<>();
    final List<TerrainObject> terrains = new ArrayList<>();
    final List<GroundCover> covers = new ArrayList<>();
    final List<SceneCamera> cameras = new ArrayList<>();

    private final List<Sunlight> suns = new ArrayList<>();
    private final List<LampLight> lamps = new ArrayList<>();
    private final List<EnvironmentLight> environments = new ArrayList<>();
    private final List<BounceVolume> volumes = new ArrayList<>();
    private final List<LightOptions> options = new ArrayList<>();
    private boolean hasSunNode;

    /** @param vanished the ids of the nodes that are not visible now */
    SortedContents(List<SceneNode> nodes, Set<String> vanished) {
        for (SceneNode node : nodes) {
            hasSunNode |= node.content() instanceof Sunlight;
            // One can look through a camera that is not shown.
            if (node.shown() && !vanished.contains(node.id()) || node.content() instanceof SceneCamera) {
                node.content().accept(this);
            }
        }
    }

    /** A scene that says nothing about its daylight gets the default sun. A panorama's yields to a node's. */
    Sunlight sun() {
        boolean isSilent =
                !hasSunNode && environments.stream().allMatch(each -> each.source() instanceof EnvironmentLight.Sky);
        return suns.stream()
                .findFirst()
                .or(() -> environments.stream().findFirst().flatMap(EnvironmentLight::sun))
                .orElse(isSilent ? Sunlight.DEFAULT : Sunlight.OFF);
    }

    Illumination illumination(Map<FieldShape, DistanceField> fields) {
        return new Illumination(
                lamps,
                environments.isEmpty()
                        ? null
                        : suns.isEmpty()
                                ? environments.get(0)
                                : environments.get(0).whole(),
                volumes.isEmpty() ? null : volumes.get(0),
                options.isEmpty() ? LightOptions.DEFAULT : options.get(0),
                fields);
    }

    @Override
    public Boolean mesh(MeshObject mesh) {
        return objects.add(mesh);
    }

    @Override
    public Boolean instances(AnimatedObject object) {
        return instances.add(object) && objects.add(object);
    }

    @Override
    public Boolean terrain(TerrainObject terrain) {
        return terrains.add(terrain) && objects.add(terrain);
    }

    @Override
    public Boolean cover(GroundCover cover) {
        return covers.add(cover);
    }

    @Override
    public Boolean camera(SceneCamera camera) {
        return cameras.add(camera);
    }

    @Override
    public Boolean sun(Sunlight sun) {
        return suns.add(sun);
    }

    @Override
    public Boolean lamp(LampLight lamp) {
        return lamps.add(lamp);
    }

    @Override
    public Boolean environment(EnvironmentLight environment) {
        return environments.add(environment);
    }

    @Override
    public Boolean volume(BounceVolume volume) {
        return volumes.add(volume);
    }

    @Override
    public Boolean lightOptions(LightOptions given) {
        return options.add(given);
    }

    @Override
    public Boolean locator(Locator locator) {
        return false;
    }

    @Override
    public Boolean navigation(NavigationArea area) {
        return false;
    }

    @Override
    public Boolean nothing() {
        return false;
    }
}
