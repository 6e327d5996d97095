package org.diorama.scene.edit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.DoubleConsumer;
import org.diorama.base.Numbers;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.SoundClip;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.sound.SoundDescription;
import org.eclipse.emf.ecore.EObject;

/**
 * Something on the Timeline, with the times in seconds that it had when this was made. Each change counts from those,
 * so that a drag can go to and fro without drift.
 */
interface Timed {
    double SHORTEST = 0.001;
    double LONGEST = 3600;

    /** Returns what a stagger moves as one: the element that this belongs to, or else its own object. */
    EObject owner();

    double start();

    double end();

    void map(TimeMap map);

    /** Gives something that has a length other ends. Unless it says otherwise, all in it is scaled to fit. */
    default void resize(double start, double end) {
        map(TimeMap.scaled(start(), start, (end - start) / (end() - start())));
    }

    /** Returns a new length, rounded and held to its range. One that has not changed keeps every bit, and its bake. */
    static double length(double wanted, double before, double least) {
        return Math.abs(wanted - before) < 1e-9 ? before : Numbers.clamp(KeyTimes.tidyTime(wanted), least, LONGEST);
    }

    /** Returns a number times a factor, without the noise of rounding that files would show. */
    static double times(double value, double factor) {
        return factor == 1 || value == 0 ? value : new BigDecimal(value * factor, new MathContext(10)).doubleValue();
    }

    /** Something that moves and never stretches: a marker or a cut. */
    record Moment(EObject owner, double start, DoubleConsumer setter, double frameRate) implements Timed {
        @Override
        public double end() {
            return start;
        }

        @Override
        public void map(TimeMap map) {
            setter.accept(KeyTimes.tidyTime(map.start(start), frameRate));
        }
    }

    /**
     * A sound. Scaling changes its speed, so that what was on its beats stays there. Time that is inserted or removed
     * only moves it. Without a length of its own it counts by its start.
     */
    record Music(SoundClip owner, SoundDescription before, double frameRate) implements Timed {
        @Override
        public double start() {
            return before.start();
        }

        @Override
        public double end() {
            return before.start() + before.length();
        }

        @Override
        public void map(TimeMap map) {
            owner.setStart(KeyTimes.tidyTime(map.start(start()), frameRate));
            owner.setLength(KeyTimes.tidyTime(before.length() * map.scale()));
            owner.setSpeed(times(before.speed(), 1 / map.scale()));
            owner.setFadeIn(times(before.fadeIn(), map.scale()));
            owner.setFadeOut(times(before.fadeOut(), map.scale()));
        }

        /** Its ends are for trimming, which needs the length of its file. */
        @Override
        public void resize(double from, double to) {}
    }

    /** An actor's clip. Scaling changes its speed, while resizing plays more or less of its animation. */
    record Action(ActorClip clip, double start, double length, double speed, double fade, double frameRate)
            implements Timed {
        Action(ActorClip clip, double frameRate) {
            this(clip, clip.getStart(), clip.getLength(), clip.getSpeed(), clip.getFade(), frameRate);
        }

        @Override
        public EObject owner() {
            return clip.eContainer();
        }

        @Override
        public double end() {
            return start + length;
        }

        @Override
        public void map(TimeMap map) {
            resize(map.start(start), map.end(end()));
            clip.setSpeed(times(speed, 1 / map.scale()));
            clip.setFade(times(fade, map.scale()));
        }

        @Override
        public void resize(double from, double to) {
            clip.setStart(KeyTimes.tidyTime(from, frameRate));
            clip.setLength(Timed.length(to - from, length, SHORTEST));
        }
    }
}
