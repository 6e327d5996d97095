package org.diorama.bench;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/**
 * The longest time for which opening or editing many sibling nodes keeps the UI thread on the processor, and each
 * step's cost beside that of a tenth as many. The driver's EditNodes does the work.
 */
record EditNodesRow(int count) implements Row {
    /** This many nodes load the classes, and leave most of the code yet to be compiled for the large scene. */
    private static final int WARM_UP = 200;

    @Override
    public Result run(Path checkout) throws Exception {
        Map<String, String[]> steps = new LinkedHashMap<>();
        Map<String, String[]> ofATenth = new HashMap<>();
        String counts = WARM_UP + "," + count + "," + count / 10;
        for (String[] figures : DrivenIde.run(checkout, "EditNodes", Map.of("DIORAMA_NODE_COUNTS", counts))) {
            // The tenth comes last, and so replaces the warm-up.
            (Integer.parseInt(figures[0]) == count ? steps : ofATenth).put(figures[1], figures);
        }
        double longest = 0;
        StringJoiner note = new StringJoiner("; ");
        for (String[] step : steps.values()) {
            String[] small = ofATenth.get(step[1]);
            if (step[1].endsWith("megabytes")) {
                note.add(step[1] + ": " + step[2]);
            } else {
                longest = Math.max(longest, Double.parseDouble(step[4]));
                note.add(String.format(
                        Locale.ROOT,
                        "%s: %s ms, %.1f times the %s of a tenth, longest hold %s ms, by the clock %s",
                        step[1],
                        step[2],
                        Double.parseDouble(step[2]) / Double.parseDouble(small[2]),
                        small[2],
                        step[4],
                        step[5]));
            }
        }
        return Result.alone("ms", longest, note.toString());
    }
}
