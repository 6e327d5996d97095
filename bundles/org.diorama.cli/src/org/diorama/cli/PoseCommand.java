package org.diorama.cli;

import java.io.IOException;
import org.diorama.scene.PoseTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "pose", description = "Print the world-space transform of every instance as CSV.")
final class PoseCommand extends FileCommand {
    @Option(names = "--time", paramLabel = "T", description = "In seconds. The default is 0.")
    double time;

    @Option(names = "--live", description = "Changes nothing, since only falls are baked.")
    boolean live;

    @Option(
            names = "--looks",
            description = "Add the columns mesh,r,g,b: the index of " + "the mesh, and the colour in sRGB from 0 to 1.")
    boolean looks;

    @Override
    void run() throws IOException {
        PoseTable.write(readScene(true), time, looks, out());
    }
}
