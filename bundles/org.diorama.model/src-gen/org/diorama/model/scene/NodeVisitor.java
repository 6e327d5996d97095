package org.diorama.model.scene;

import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Has a method for each kind of node in the model.
 * @generated
 */
@NonNullByDefault
public interface NodeVisitor<R> {
  R group(Group node);

  R prefabInstance(PrefabInstance node);

  R meshNode(MeshNode node);

  R terrainNode(TerrainNode node);

  R sun(Sun node);

  R camera(Camera node);

  R generator(Generator node);

  R animator(Animator node);

  R empty(Empty node);

  R propLayer(PropLayer node);

  R prop(Prop node);

  R cutOut(CutOut node);

  R copies(Copies node);

  R fence(Fence node);

  R lamp(Lamp node);

  R environment(Environment node);

  R voxelVolume(VoxelVolume node);

  R navigationMesh(NavigationMesh node);

  R lightSettings(LightSettings node);

  R fieldNode(FieldNode node);

  R effector(Effector node);

  static <R> R visit(Node node, NodeVisitor<R> visitor) {
    return switch (node.eClass().getName()) {
      case "Group" -> visitor.group((Group) node);
      case "PrefabInstance" -> visitor.prefabInstance((PrefabInstance) node);
      case "MeshNode" -> visitor.meshNode((MeshNode) node);
      case "TerrainNode" -> visitor.terrainNode((TerrainNode) node);
      case "Sun" -> visitor.sun((Sun) node);
      case "Camera" -> visitor.camera((Camera) node);
      case "Generator" -> visitor.generator((Generator) node);
      case "Animator" -> visitor.animator((Animator) node);
      case "Empty" -> visitor.empty((Empty) node);
      case "PropLayer" -> visitor.propLayer((PropLayer) node);
      case "Prop" -> visitor.prop((Prop) node);
      case "CutOut" -> visitor.cutOut((CutOut) node);
      case "Copies" -> visitor.copies((Copies) node);
      case "Fence" -> visitor.fence((Fence) node);
      case "Lamp" -> visitor.lamp((Lamp) node);
      case "Environment" -> visitor.environment((Environment) node);
      case "VoxelVolume" -> visitor.voxelVolume((VoxelVolume) node);
      case "NavigationMesh" -> visitor.navigationMesh((NavigationMesh) node);
      case "LightSettings" -> visitor.lightSettings((LightSettings) node);
      case "FieldNode" -> visitor.fieldNode((FieldNode) node);
      case "Effector" -> visitor.effector((Effector) node);
      default -> throw new IllegalArgumentException(node.eClass().getName());
    };
  }
}
