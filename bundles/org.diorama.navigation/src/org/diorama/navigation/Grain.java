package org.diorama.navigation;

import org.diorama.runtime.navigation.Agent;

/** How small a tile's cells are. Open country has a ninth as many as a tile with doors or fences. */
enum Grain {
    /** Cells a third of the agent's radius wide. */
    FINE(4, 3),
    /** Cells as wide as the radius. An outline may stray by a cell, so the agent keeps two from everything. */
    COARSE(12, 2);

    /** The side of a cell, in the agent's units. */
    final int units;

    /** The cells that the agent keeps from walls and drops. */
    final int clearance;

    Grain(int units, int clearance) {
        this.units = units;
        this.clearance = clearance;
    }

    /** Returns how far beyond its rim a tile of any grain looks, in metres. */
    static double reach(Agent agent) {
        return COARSE.border() * COARSE.units * agent.unit();
    }

    /** Returns the cells that a tile has beyond its rim. */
    int border() {
        return clearance + 3;
    }
}
