package org.diorama.scene.ui.compare;

import java.util.List;
import org.diorama.base.merge.Change;
import org.eclipse.swt.widgets.Control;

/** Shows one of the compared versions at a time. */
sealed interface Picture permits ScenePicture, TerrainPicture {
    Control control();

    /** @param version an index into {@link Outcome#versions} */
    void show(Outcome outcome, int version);

    /** Points some changes out, and goes to them. */
    void select(List<Change> changes);
}
