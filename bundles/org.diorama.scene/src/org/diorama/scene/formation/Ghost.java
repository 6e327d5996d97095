package org.diorama.scene.formation;

import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.assets.MeshAsset;
import org.joml.Matrix4dc;

/**
 * All that is needed to preview one generator. Its places are made only when it is shown.
 *
 * @param id of the generator
 * @param transform from the generator's space to the world's
 * @param part in the generator's own space
 */
public record Ghost(String id, Matrix4dc transform, MeshAsset mesh, FormationPart part, FormationInputs inputs) {}
