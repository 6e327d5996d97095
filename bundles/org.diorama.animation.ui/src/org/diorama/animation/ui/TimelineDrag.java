package org.diorama.animation.ui;

import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.rows.Preview;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.eclipse.swt.SWT;

/** Follows the mouse in the Timeline while a button is down. */
interface TimelineDrag {
    /** The pointer's place, with the modifier keys that are down. */
    record MouseState(int x, int y, int keys) {
        /** Whether snapping is off. Holding Shift lets a drag go between frames, and past edges. */
        boolean isFree() {
            return (keys & SWT.SHIFT) != 0;
        }
    }

    DragFeedback move(MouseState pointer, TimelineLayout layout);

    /** Returns what the drag has done so far that the model does not have yet. */
    default Preview preview() {
        return Preview.NONE;
    }

    /** @param moved false after a mere click */
    default void release(boolean moved) {}

    /** Takes the drag back, because Escape was pressed. */
    default void cancel() {}

    /** Returns this drag, with something else to do if it turns out to be a mere click. */
    default TimelineDrag orClick(Runnable clicked) {
        TimelineDrag drag = this;
        return new TimelineDrag() {
            @Override
            public DragFeedback move(MouseState pointer, TimelineLayout layout) {
                return drag.move(pointer, layout);
            }

            @Override
            public void release(boolean moved) {
                if (moved) {
                    drag.release(true);
                } else {
                    clicked.run();
                }
            }

            @Override
            public Preview preview() {
                return drag.preview();
            }

            @Override
            public void cancel() {
                drag.cancel();
            }
        };
    }
}
