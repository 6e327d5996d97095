package org.diorama.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.diorama.base.Progress;
import org.diorama.base.merge.Change;
import org.diorama.scene.merge.Document;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "List what differs between two scenes or two terrains.")
final class DiffCommand extends VersionsCommand {
    @Parameters(index = "1", paramLabel = "LATER", description = "The file to compare it with.")
    Path later = Path.of("");

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Override
    void run() throws IOException {
        Document before = read(file, "the earlier version", later, Progress.NONE);
        Document after = read(later, "the later version", later, Progress.NONE);
        before.requireSameKind(after);
        if (before.unsettled().isPresent() != after.unsettled().isPresent()) {
            warn("only the " + (after.unsettled().isPresent() ? "later" : "earlier")
                    + " version has unsettled conflicts");
        }
        List<Change> changes = before.changesTo(after);
        if (json) {
            ObjectNode result = JsonNodeFactory.instance.objectNode();
            ArrayNode list = result.putArray("changes");
            changes.forEach(change -> list.addObject()
                    .put("kind", change.kind().name().toLowerCase(Locale.ROOT))
                    .put("name", change.name())
                    .put("id", change.subject())
                    .put("property", change.words().label())
                    .put("before", change.words().before())
                    .put("after", change.words().after())
                    .put("text", change.text()));
            out().print(result + "\n");
        } else {
            changes.forEach(change -> print(change.text()));
        }
    }
}
