package org.diorama.scene.formation;

import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.assets.MeshAsset;
import org.diorama.scene.Place;

/**
 * All that is needed to preview one generator. Its places are made only when it is shown.
 *
 * @param part in the generator's own space
 */
public record Ghost(Place place, MeshAsset mesh, FormationPart part, FormationInputs inputs) {}
