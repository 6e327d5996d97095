package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.testing.TestData;
import org.diorama.ui.Manual;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

/** Runs in the ready-made IDE, whose caller has each file that the web browser is to open listed in another. */
class AskingForHelp {
    private static final Path OPENED = Path.of(System.getProperty("diorama.driver.opened"));
    private static final String SCENE = """
            <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:diorama="urn:diorama:scene" formatVersion="2">
              <nodes xsi:type="diorama:Camera" id="c" name="Overlook"/>
              <nodes xsi:type="diorama:Lamp" id="l" name="Lantern"/>
            </diorama:Scene>""";

    @Test
    void f1OpensThePageOnWhatIsSelectedOrHasTheFocus() throws Exception {
        IFile file = Bot.freshProject("Help").getFile("a.diorama");
        Files.writeString(file.getLocation().toPath(), SCENE);
        Bot.open(file);
        SceneDocument document = Bot.adapter(SceneDocument.class);
        for (List<String> asked : List.of(List.of("Overlook", "cameras"), List.of("Lantern", "light"))) {
            Input.click(Bot.cell(asked.get(0), 0));
            Bot.await("the selection", () -> document.selection().toString().contains(asked.get(0)));
            assertShows(asked.get(1), opened(() -> Input.keys("F1")));
        }
        Shell wizard = Bot.openWizard("export", "org.diorama.ui.exportForWeb");
        assertShows("web", opened(() -> Input.keys("F1")));
        Bot.run(wizard::close);
    }

    @Test
    void everyPageThatTheUiLeadsToIsThere() throws Exception {
        for (Manual page : Manual.values()) {
            assertShows(page == Manual.INDEX ? "README" : page.fileName(), opened(() -> Bot.run(page::open)));
        }
        assertShows("README", opened(() -> Bot.command("org.eclipse.ui.help.helpContents")));
    }

    @Test
    void aSearchPassesItsWordsOnAsText() throws Exception {
        String relay = opened(
                () -> Bot.run(() -> PlatformUI.getWorkbench().getHelpSystem().search("\"><b> é")));
        assertTrue(relay.endsWith("/pages/index.html?search=%22%3E%3Cb%3E+%C3%A9\">"), relay);
    }

    private static String opened(Runnable asking) throws Exception {
        Files.writeString(OPENED, "");
        asking.run();
        Bot.await("the browser", () -> Files.readString(OPENED).endsWith("\n"));
        return Files.readString(Path.of(Files.readString(OPENED).strip()));
    }

    private static void assertShows(String page, String html) throws Exception {
        String heading = Files.readAllLines(TestData.checkout().resolve("docs/" + page + ".md"))
                .get(0);
        assertEquals(heading, html.replaceAll("(?s).*<title>(.*)</title>.*", "# $1"));
    }
}
