package org.diorama.scene.query;

import java.util.Set;
import java.util.function.Predicate;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;

/**
 * What a person has put out of sight in order to work: hidden nodes, and lanes that another's solo silences. Only an
 * editor's own view is described with aids. Whatever is exported or rendered has {@link #NONE}.
 *
 * @param hidden the ids of nodes, which take their children with them
 * @param tintedBy the id of a field whose weights colour the pieces that it concerns, or empty
 * @param entered the id of the instance whose parts can be selected, or empty
 */
public record EditingAids(Set<String> hidden, boolean obeysSolo, String tintedBy, String entered) {
    public static final EditingAids NONE = new EditingAids(Set.of(), false, "", "");

    public EditingAids(Set<String> hidden, boolean obeysSolo, String tintedBy) {
        this(hidden, obeysSolo, tintedBy, "");
    }

    public boolean shows(Node node) {
        return node.isVisible()
                && !hidden.contains(node.getId())
                && !(node.eContainer() instanceof Node parent && !shows(parent));
    }

    /** Says which lanes play, until the next edit. */
    public Predicate<Lane> playing(Conductor conductor) {
        return obeysSolo ? Lanes.playing(conductor) : lane -> !lane.isMuted();
    }
}
