package org.diorama.scene.kinds;

import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.CutOut;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.FieldNode;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LightSettings;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.NavigationMesh;
import org.diorama.model.scene.NodeVisitor;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.TerrainNode;
import org.diorama.model.scene.VoxelVolume;
import org.diorama.scene.prefab.Variant;

/** Finds the class that describes each kind of node. */
record NodeKinds(Describer describer) implements NodeVisitor<ContentDescription> {
    @Override
    public ContentDescription group(Group node) {
        return ContentDescription.NONE;
    }

    @Override
    public ContentDescription prefabInstance(PrefabInstance node) {
        return new InstanceDescription(Variant.of(node), node.getPivot());
    }

    @Override
    public ContentDescription meshNode(MeshNode node) {
        return new MeshDescription(describer.appearance(node), node.isShadowsOnly());
    }

    @Override
    public ContentDescription terrainNode(TerrainNode node) {
        return new TerrainDescription(
                node.getFile(), new TerrainDescription.Wind(node.getWind(), node.getWindHeading()));
    }

    @Override
    public ContentDescription sun(Sun node) {
        return describer.ifFirst(node, new SunDescription(describer.keys().valuesOf(node, Sun.class)));
    }

    @Override
    public ContentDescription camera(Camera node) {
        return new CameraDescription(describer.keys().valuesOf(node, Camera.class));
    }

    @Override
    public ContentDescription generator(Generator node) {
        return GeneratorDescription.of(node, describer);
    }

    @Override
    public ContentDescription animator(Animator node) {
        return AnimatorDescription.of(node, describer);
    }

    @Override
    public ContentDescription empty(Empty node) {
        return new EmptyDescription(node.getShape());
    }

    @Override
    public ContentDescription navigationMesh(NavigationMesh node) {
        return NavigationDescription.of(node);
    }

    @Override
    public ContentDescription propLayer(PropLayer node) {
        return PropLayerDescription.of(node);
    }

    @Override
    public ContentDescription prop(Prop node) {
        return PropDescription.of(node, describer);
    }

    @Override
    public ContentDescription fieldNode(FieldNode node) {
        return ContentDescription.NONE;
    }

    @Override
    public ContentDescription effector(Effector node) {
        return ContentDescription.NONE;
    }

    @Override
    public ContentDescription cutOut(CutOut node) {
        return ContentDescription.NONE;
    }

    @Override
    public ContentDescription copies(Copies node) {
        return CopiesDescription.of(node, describer);
    }

    @Override
    public ContentDescription fence(Fence node) {
        return FenceDescription.of(node, describer);
    }

    @Override
    public ContentDescription lamp(Lamp node) {
        return new LampDescription(describer.keys().valuesOf(node, Lamp.class));
    }

    @Override
    public ContentDescription environment(Environment node) {
        return describer.ifFirst(
                node, new EnvironmentDescription(describer.keys().valuesOf(node, Environment.class)));
    }

    @Override
    public ContentDescription voxelVolume(VoxelVolume node) {
        return describer.ifFirst(node, new VolumeDescription(describer.keys().valuesOf(node, VoxelVolume.class)));
    }

    @Override
    public ContentDescription lightSettings(LightSettings node) {
        return describer.ifFirst(node, new SettingsDescription(describer.keys().valuesOf(node, LightSettings.class)));
    }
}
