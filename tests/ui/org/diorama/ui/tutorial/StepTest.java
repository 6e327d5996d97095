package org.diorama.ui.tutorial;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class StepTest {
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
        List<Step> expected = List.of(
                new Step(
                        "First",
                        List.of(
                                "1. Open a.tif and choose ",
                                "File > Import",
                                ".\n2. See the page.\n",
                                "Esc",
                                " leaves it.")),
                new Step("Second", List.of("Done.")));
        assertEquals(expected, Step.parse(markdown));
        assertEquals(expected, Step.parse(markdown.replace("\n", "\r\n")));
    }
}
