package org.diorama.ui.tutorial;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class TutorialStepTest {
    @Test
    void eachSectionBecomesAStepWithALineForEachParagraphAndNumber() {
        String markdown = """
                # Title

                Only for the manual.

                ## First

                1. Open `a.tif` and choose **File >
                   Import**.
                2. See [the page](page.md).

                ![A picture](images/a.jpg)

                **Esc** leaves
                it.

                ## Second

                Done.
                """;
        List<TutorialStep> expected = List.of(
                new TutorialStep(
                        "First",
                        List.of(
                                "1. Open a.tif and choose ",
                                "File > Import",
                                ".\n2. See the page.\n",
                                "Esc",
                                " leaves it.")),
                new TutorialStep("Second", List.of("Done.")));
        assertEquals(expected, TutorialStep.parse(markdown));
        assertEquals(expected, TutorialStep.parse(markdown.replace("\n", "\r\n")));
    }
}
