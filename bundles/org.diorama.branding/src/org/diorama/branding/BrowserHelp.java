package org.diorama.branding;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.diorama.base.SafeFiles;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.StateFolder;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.help.IContext;
import org.eclipse.help.IHelpResource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.help.AbstractHelpUI;

/** Shows the manual in the user's web browser, since this IDE lacks Eclipse's help window. */
@NonNullByDefault({})
public final class BrowserHelp extends AbstractHelpUI {
    private static final String FIRST_PAGE = "index.html";

    @Override
    public void displayHelp() {
        displayHelpResource(FIRST_PAGE);
    }

    @Override
    public void displaySearch() {
        displayHelp();
    }

    @Override
    public void displayDynamicHelp() {
        displayHelp();
    }

    @Override
    public void displayContext(IContext context, int x, int y) {
        IHelpResource[] topics = context.getRelatedTopics();
        displayHelpResource(topics.length == 0 ? FIRST_PAGE : topics[0].getHref());
    }

    @Override
    public void displayHelpResource(String href) {
        show(page(href.substring(href.lastIndexOf('/') + 1)));
    }

    /** A desktop drops the query from the address of a file that it opens, so a small page passes it on. */
    @Override
    public void search(String words) {
        Path relay = StateFolder.resolve("search.html");
        String html = "<!DOCTYPE html><meta http-equiv=\"refresh\" content=\"0;url=%s?search=%s\">"
                .formatted(page(FIRST_PAGE).toUri(), URLEncoder.encode(words, StandardCharsets.UTF_8));
        Jobs.run("Searching the manual", progress -> {
                    SafeFiles.write(relay, html.getBytes(StandardCharsets.UTF_8));
                    return relay;
                })
                .whenComplete((written, failure) -> {
                    if (failure == null) {
                        show(written);
                    } else {
                        Errors.show("Cannot search the manual", failure);
                    }
                });
    }

    @Override
    public boolean isContextHelpDisplayed() {
        return false;
    }

    private static Path page(String name) {
        return FileLocator.getBundleFileLocation(Platform.getBundle("org.diorama.help"))
                .orElseThrow()
                .toPath()
                .toAbsolutePath()
                .resolve("pages")
                .resolve(name);
    }

    private static void show(Path page) {
        if (!Program.launch(page.toString())) {
            Errors.show("Cannot show the manual", new IOException("No web browser was found for " + page));
        }
    }
}
