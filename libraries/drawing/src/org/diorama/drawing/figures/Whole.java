package org.diorama.drawing.figures;

import org.diorama.base.Bounds;
import org.diorama.drawing.gpu.Entries;
import org.joml.Matrix4fc;

/**
 * A mesh, or all the instances that a texture animates. Either is drawn whole, in the form that its nearest point
 * needs.
 */
final class Whole extends Figure {
    private final Forms forms;
    private final float[] entries;
    private final int count;
    private final double largest;
    private final boolean castsShadows;

    /** @param largest the scale of the largest instance */
    Whole(Forms forms, Bounds bounds, float[] entries, int count, double largest, boolean castsShadows) {
        super(forms.pieces(), bounds);
        this.forms = forms;
        this.entries = entries;
        this.count = count;
        this.largest = largest;
        this.castsShadows = castsShadows;
        forms.at(0).add(entries, 0, count);
    }

    @Override
    public boolean castsShadows() {
        return castsShadows;
    }

    @Override
    public boolean hasChoices() {
        return forms.all.size() > 1;
    }

    @Override
    public void choose(Sight sight, Matrix4fc toWorld) {
        if (hasChoices()) {
            Sight own = sight.within(toWorld);
            Entries chosen = forms.at(own.pixelAt(own.distanceTo(bounds())) / largest);
            if (chosen.count() == 0) {
                forms.clear();
                chosen.add(entries, 0, count);
            }
        }
    }
}
