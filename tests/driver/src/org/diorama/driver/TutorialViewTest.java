package org.diorama.driver;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.diorama.testing.TestData;
import org.eclipse.swt.custom.StyledText;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TutorialViewTest {
    private static final String VIEW = "org.diorama.ui.tutorial";

    @AfterEach
    void close() {
        Bot.run(() -> Bot.page().hideView(Bot.page().findViewReference(VIEW)));
    }

    @Test
    void showsEachSectionOfEitherTutorialInTurn() throws Exception {
        Bot.ui(() -> Bot.page().showView(VIEW));
        for (var tutorial : Map.of("A Level", "level", "A Film", "film").entrySet()) {
            List<String> lines =
                    Files.readAllLines(TestData.checkout().resolve("docs/tutorial-" + tutorial.getValue() + ".md"));
            String button = tutorial.getKey();
            for (String heading :
                    lines.stream().filter(line -> line.startsWith("## ")).toList()) {
                Bot.press(button);
                Bot.find(StyledText.class, text -> text.getText().startsWith(heading.substring(3) + "\n"));
                button = "Next";
            }
            Bot.press("Done");
            Bot.find(StyledText.class, text -> text.getText().startsWith("Welcome"));
        }
    }
}
