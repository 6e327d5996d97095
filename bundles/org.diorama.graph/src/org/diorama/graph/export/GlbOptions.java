package org.diorama.graph.export;

/**
 * How a scene is written as glTF.
 *
 * @param accuracy in metres, by which any point of a mesh may be off at any time
 * @param keepsFiles whether a mesh file keeps its nodes, extras, variants and animations. Otherwise one that holds
 *     still is a single mesh.
 * @param instancesStill whether instances that never move are written as {@code EXT_mesh_gpu_instancing}
 */
public record GlbOptions(double accuracy, boolean keepsFiles, boolean instancesStill) {}
