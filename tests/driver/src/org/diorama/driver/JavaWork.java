package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.help.HelpSystem;
import org.eclipse.help.IToc;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What a user of the Java tools does who has no 3D work today. The caller checks which classes that loads. */
class JavaWork {
    private static final int CLASSES = 5000;
    private static IProject project;

    @BeforeAll
    static void buildALargeProject() throws Exception {
        Bot.ui(() -> PlatformUI.getWorkbench().showPerspective("org.eclipse.jdt.ui.JavaPerspective", Bot.window()));
        project = Bot.freshProject("Large");
        Path folder = project.getLocation().toPath();
        for (int i = 0; i < CLASSES; i++) {
            Files.writeString(
                    Files.createDirectories(folder.resolve("src/p" + i / 50)).resolve("C" + i + ".java"),
                    "package p%d;\npublic class C%d { p%d.C%d before; }\n".formatted(i / 50, i, i / 100, i / 2));
        }
        Files.writeString(folder.resolve(".classpath"), """
                <classpath>
                  <classpathentry kind="src" path="src"/>
                  <classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>
                  <classpathentry kind="output" path="bin"/>
                </classpath>""");
        for (String name : List.of("closed.diorama", "logo.png", "sources.zip", "notes.txt")) {
            Files.writeString(folder.resolve(name), "");
        }
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        IProjectDescription description = project.getDescription();
        description.setNatureIds(new String[] {"org.eclipse.jdt.core.javanature"});
        project.setDescription(description, null);
        project.build(IncrementalProjectBuilder.FULL_BUILD, null);
        assertTrue(project.getFile("bin/p99/C4999.class").exists());
    }

    @Test
    void typesTheLettersThatAreKeysInASceneAndRenamesAClass() throws Exception {
        IFile source = project.getFile("src/p0/C7.java");
        Bot.open(source);
        Bot.await("the editor", () -> Bot.display().getFocusControl() instanceof StyledText);
        Input.keys("ctrl+End", "slash", "slash", "w", "f", "space", "shift+a", "1", "ctrl+s");
        Bot.await(
                "the save",
                () -> Files.readString(source.getLocation().toPath()).endsWith("//wf A1"));

        reveal(source);
        Input.keys("F2");
        Shell dialog = Bot.dialog();
        Text name = Bot.find(Text.class, text -> text.getText().equals("C7"));
        Bot.run(() -> name.setText("Seven"));
        Bot.press("Finish");
        Bot.await("the renaming", dialog::isDisposed);
        assertTrue(Files.readString(
                        project.getFile("src/p0/C14.java").getLocation().toPath())
                .contains("Seven"));
        assertEquals(
                List.of("org.eclipse.jdt.core.javabuilder"),
                Stream.of(project.getDescription().getBuildSpec())
                        .map(ICommand::getBuilderName)
                        .toList());
    }

    @Test
    void theMenusOfCommonFilesHaveNothingOfOurs() {
        for (String name : List.of("logo.png", "sources.zip", "notes.txt")) {
            Tree files = reveal(project.getFile(name));
            Input.keys("shift+F10");
            Bot.await("the menu", () -> files.getMenu().isVisible());
            String items = Bot.ui(() -> Stream.of(files.getMenu().getItems())
                            .map(MenuItem::getText)
                            .toList())
                    .toString()
                    .replace("&", "");
            Input.keys("Escape");
            assertTrue(items.contains("Refresh") && !items.matches(".*(Terrain|Uses|Logo|Diorama).*"), items);
        }
    }

    @Test
    void allOurKeysHoldOnlyWithinOurEditors() {
        List<Binding> ours = Stream.of(Bot.ui(
                        () -> Bot.window().getService(IBindingService.class).getBindings()))
                .filter(key -> key.getParameterizedCommand() != null
                        && key.getParameterizedCommand().getId().matches("org\\.diorama\\.(?!driver).*"))
                .toList();
        assertTrue(ours.size() > 50);
        assertEquals(
                List.of(),
                ours.stream()
                        .filter(key -> !key.getContextId().startsWith("org.diorama."))
                        .toList());
    }

    @Test
    void theManualIsInTheHelp() throws Exception {
        IToc manual = Stream.of(HelpSystem.getTocs())
                .filter(toc -> toc.getLabel().equals("Diorama"))
                .findFirst()
                .orElseThrow();
        String href = HelpSystem.getContext("org.diorama.help.layers")
                .getRelatedTopics()[0]
                .getHref();
        try (var page = HelpSystem.getHelpContent(href)) {
            String title = "<title>" + manual.getTopic(href).getLabel() + "</title>";
            assertTrue(new String(page.readAllBytes(), StandardCharsets.UTF_8).contains(title));
        }
    }

    private static Tree reveal(IFile file) {
        Bot.run(() -> BasicNewResourceWizard.selectAndReveal(file, Bot.window()));
        Input.click(Bot.cell(file.getName(), 0));
        return Bot.ui(Bot.row(file.getName())::getParent);
    }
}
