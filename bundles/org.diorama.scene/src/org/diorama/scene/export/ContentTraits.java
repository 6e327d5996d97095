package org.diorama.scene.export;

import org.diorama.graph.AnimatedObject;
import org.diorama.graph.BounceVolume;
import org.diorama.graph.Content;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.GroundCover;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Locator;
import org.diorama.graph.MeshObject;
import org.diorama.graph.NavigationArea;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.Sunlight;
import org.diorama.graph.TerrainObject;

/** Finds the trait that an exporter must carry so as not to lose a node's content. */
final class ContentTraits implements Content.Visitor<Trait, RuntimeException> {
    @Override
    public Trait mesh(MeshObject mesh) {
        return Trait.MESHES;
    }

    @Override
    public Trait instances(AnimatedObject instances) {
        return Trait.INSTANCES;
    }

    @Override
    public Trait terrain(TerrainObject terrain) {
        return Trait.TERRAINS;
    }

    @Override
    public Trait cover(GroundCover cover) {
        return Trait.GROUND_COVER;
    }

    @Override
    public Trait camera(SceneCamera camera) {
        return Trait.CAMERAS;
    }

    @Override
    public Trait sun(Sunlight sun) {
        return Trait.LIGHTS;
    }

    @Override
    public Trait lamp(LampLight lamp) {
        return Trait.LIGHTS;
    }

    @Override
    public Trait environment(EnvironmentLight environment) {
        return Trait.SKY;
    }

    @Override
    public Trait volume(BounceVolume volume) {
        return Trait.BOUNCED_LIGHT;
    }

    @Override
    public Trait lightOptions(LightOptions options) {
        return Trait.SHADOWS_AND_EXPOSURE;
    }

    @Override
    public Trait locator(Locator locator) {
        return Trait.NODES;
    }

    @Override
    public Trait navigation(NavigationArea area) {
        return Trait.NAVIGATION;
    }

    @Override
    public Trait nothing() {
        return Trait.NODES;
    }
}
