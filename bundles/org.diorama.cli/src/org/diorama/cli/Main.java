package org.diorama.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.diorama.render.RenderThread;

/** The command line as a process. Started from the plain jar, it has no Eclipse, and so nobody else's plug-ins. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        System.exit(run(args));
    }

    /** Runs a command on the standard streams, and returns its exit code. */
    static int run(String[] args) {
        var out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true);
        Diorama.endOnFullHeap(err);
        try {
            return Diorama.run(args, out, err);
        } finally {
            RenderThread.shutdown();
        }
    }
}
