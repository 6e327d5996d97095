package org.diorama.game.play;

import org.eclipse.debug.core.IStreamListener;
import org.eclipse.debug.core.model.IFlushableStreamMonitor;
import org.eclipse.debug.core.model.IStreamMonitor;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;

/** The page of the Console view that shows a game's build and output. Any thread may write to it. */
final class GameConsole {
    private static final int KEPT_LETTERS = 200_000;

    private final MessageConsole console = new MessageConsole("Diorama Game", null);
    private final MessageConsoleStream out = console.newMessageStream();

    GameConsole() {
        console.setWaterMarks(KEPT_LETTERS, 2 * KEPT_LETTERS);
        ConsolePlugin.getDefault().getConsoleManager().addConsoles(new IConsole[] {console});
    }

    void clear() {
        console.clearConsole();
    }

    /** Brings it into sight, and leaves the focus where it is. */
    void show() {
        console.activate();
    }

    void println(String line) {
        out.println(line);
    }

    /** Shows what a stream has had so far, and all that follows. */
    void follow(IStreamMonitor stream) {
        IStreamListener copier = (text, source) -> out.print(text);
        synchronized (stream) {
            out.print(stream.getContents());
            stream.addListener(copier);
            if (stream instanceof IFlushableStreamMonitor buffered) {
                buffered.setBuffered(false);
                buffered.flushContents();
            }
        }
    }
}
