package org.diorama.drawing.figures;

import org.diorama.drawing.gpu.Entries;
import org.diorama.runtime.motion.Transforms;

/** Instances that move and have no texture to animate them, so the processor poses them for each frame. */
final class Posed extends Figure {
    private final Entries entries;
    private final Poses poses;
    private final int[] members;
    private final float[] entry = new float[Crowd.NUMBERS];
    private double shown = Double.NaN;

    /** @param members the instances that show this mesh */
    Posed(Forms forms, Poses poses, int[] members) {
        super(forms.all.get(0).pieces(), EVERYWHERE);
        this.poses = poses;
        this.members = members;
        entries = forms.at(0);
    }

    @Override
    public boolean castsShadows() {
        return true;
    }

    @Override
    public void play(double time, double windTime) {
        if (time != shown) {
            shown = time;
            Transforms places = poses.at(time);
            entries.clear();
            for (int instance : members) {
                Crowd.writeEntry(places, instance, entry, 0);
                entries.add(entry, 0, 1);
            }
        }
    }
}
