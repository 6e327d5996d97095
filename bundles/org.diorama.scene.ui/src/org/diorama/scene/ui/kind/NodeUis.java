package org.diorama.scene.ui.kind;

import java.util.List;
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
import org.diorama.model.scene.Node;
import org.diorama.model.scene.NodeVisitor;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.TerrainNode;
import org.diorama.model.scene.VoxelVolume;
import org.diorama.scene.edit.SceneParts;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Finds the {@link NodeUi} of a node. A new kind of node in the model is a compile error here until it has one. */
public final class NodeUis implements NodeVisitor<NodeUi<?>> {
    private static final NodeUis VISITOR = new NodeUis();

    private NodeUis() {}

    public static NodeUi<?> of(Node node) {
        return NodeVisitor.visit(node, VISITOR);
    }

    /** Returns the UI of a blank node of each kind, in the model's order. */
    public static List<NodeUi<?>> oneOfEachKind() {
        return SceneParts.concreteSubclasses(ScenePackage.Literals.NODE).stream()
                .<NodeUi<?>>map(kind -> of((Node) EcoreUtil.create(kind)))
                .toList();
    }

    @Override
    public NodeUi<?> group(Group node) {
        return new GroupUi(node);
    }

    @Override
    public NodeUi<?> prefabInstance(PrefabInstance node) {
        return new InstanceUi(node);
    }

    @Override
    public NodeUi<?> meshNode(MeshNode node) {
        return new MeshNodeUi(node);
    }

    @Override
    public NodeUi<?> terrainNode(TerrainNode node) {
        return new TerrainNodeUi(node);
    }

    @Override
    public NodeUi<?> sun(Sun node) {
        return new SunUi(node);
    }

    @Override
    public NodeUi<?> camera(Camera node) {
        return new CameraUi(node);
    }

    @Override
    public NodeUi<?> generator(Generator node) {
        return new GeneratorUi(node);
    }

    @Override
    public NodeUi<?> animator(Animator node) {
        return new AnimatorUi(node);
    }

    @Override
    public NodeUi<?> empty(Empty node) {
        return new EmptyUi(node);
    }

    @Override
    public NodeUi<?> propLayer(PropLayer node) {
        return new PropLayerUi(node);
    }

    @Override
    public NodeUi<?> prop(Prop node) {
        return new PropUi(node);
    }

    @Override
    public NodeUi<?> fieldNode(FieldNode node) {
        return new FieldUi(node);
    }

    @Override
    public NodeUi<?> effector(Effector node) {
        return new EffectorUi(node);
    }

    @Override
    public NodeUi<?> cutOut(CutOut node) {
        return new CutOutUi(node);
    }

    @Override
    public NodeUi<?> copies(Copies node) {
        return new CopiesUi(node);
    }

    @Override
    public NodeUi<?> fence(Fence node) {
        return new FenceUi(node);
    }

    @Override
    public NodeUi<?> lamp(Lamp node) {
        return new LampUi(node);
    }

    @Override
    public NodeUi<?> environment(Environment node) {
        return new EnvironmentUi(node);
    }

    @Override
    public NodeUi<?> navigationMesh(NavigationMesh node) {
        return new NavigationUi(node);
    }

    @Override
    public NodeUi<?> voxelVolume(VoxelVolume node) {
        return new VoxelVolumeUi(node);
    }

    @Override
    public NodeUi<?> lightSettings(LightSettings node) {
        return new LightSettingsUi(node);
    }
}
