package org.diorama.tick;

/** Work that advances a little on each editor tick. Clients implement it. */
@FunctionalInterface
public interface EditorTickable {
    /**
     * Does one step on the UI thread, without blocking. Ticks come at uneven intervals, so take the time from a clock.
     * Work that throws gets no more ticks, and the exception goes to the event loop.
     *
     * @param deadline the {@link System#nanoTime} by which to return; work that runs over delays the other work
     * @return whether more ticks are wanted
     */
    boolean editorTick(long deadline);
}
