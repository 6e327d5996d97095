package org.diorama.scene.ui.kind;

/** The parts of the Add menu, from the top. Within one, kinds follow each other as they do in the model. */
public enum AddSection {
    MESHES,
    PREFABS,
    PROPS,
    PROP_LAYERS,
    FENCES,
    ANIMATORS,
    GENERATORS,
    FORMATION_MODIFIERS,
    EFFECTORS,
    FIELDS,
    STILL_INSTANCES,
    LAMPS,
    SUNS,
    INDIRECT_LIGHT,
    /** Cameras, empties and other nodes that mark a place. */
    HELPERS,
    GROUPS
}
