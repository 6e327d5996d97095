package org.diorama.animation.ui.rows;

import java.util.List;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Scene;
import org.diorama.scene.query.Lanes;
import org.eclipse.emf.ecore.EObject;

/** A span of time that shows in a row. Times are the scene's, in seconds. */
public interface Bar {
    /** Returns what a click on it selects, and a drag of it retimes. */
    List<? extends EObject> items();

    double start();

    double end();

    /** Returns the times in it to which drags snap. */
    default List<Double> edges() {
        return List.of(start(), end());
    }

    /** A leg in its clip, which moves until it arrives and then holds. */
    record LegBlock(Leg leg, double start) implements Bar {
        @Override
        public List<Leg> items() {
            return List.of(leg);
        }

        public double arrival() {
            return start + leg.getDuration();
        }

        @Override
        public double end() {
            return arrival() + leg.getHold();
        }
    }

    /** A shot, from its cut to the next. */
    record Shot(Cut cut, double start, double end) implements Bar {
        @Override
        public List<Cut> items() {
            return List.of(cut);
        }

        @Override
        public List<Double> edges() {
            return List.of(start);
        }

        public String label() {
            return cut.getCamera() == null ? "No camera" : cut.getCamera().getName();
        }
    }

    /** All that is in a group. */
    record Summary(List<Lane> lanes, double start, double end) implements Bar {
        @Override
        public List<EObject> items() {
            return Lanes.items(lanes);
        }
    }

    /** All of a scene, from time 0 on. */
    record Whole(Scene scene, double end) implements Bar {
        @Override
        public List<Scene> items() {
            return List.of(scene);
        }

        @Override
        public double start() {
            return 0;
        }
    }
}
