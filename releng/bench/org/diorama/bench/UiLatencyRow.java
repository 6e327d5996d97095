package org.diorama.bench;

import java.nio.file.Path;
import java.util.Map;
import java.util.StringJoiner;

/** The worst 99th percentile of how long an event holds the UI thread. The driver's UiLatency does the work. */
record UiLatencyRow() implements Row {
    @Override
    public Result run(Path checkout) throws Exception {
        double worst = 0;
        StringJoiner note = new StringJoiner("; ");
        for (String[] figures : DrivenIde.run(checkout, "UiLatency", Map.of())) {
            if (figures[0].equals("idle")) {
                note.add("idle: " + figures[1] + "% of a core");
            } else {
                worst = Math.max(worst, Double.parseDouble(figures[2]));
                note.add("%s: %s events, 99th percentile %s ms, longest %s ms, of which on the processor %s and %s"
                        .formatted((Object[]) figures));
            }
        }
        return Result.alone("ms", worst, note.toString());
    }
}
