package org.diorama.driver;

import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.testing.TestData;
import org.diorama.ui.file.FileEditor;
import org.diorama.viewport.Viewport;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Looks at the running IDE from the test's thread. {@link Input} acts on it. */
final class Bot {
    private static final long PATIENCE_SECONDS = 90;

    private Bot() {}

    static Display display() {
        return PlatformUI.getWorkbench().getDisplay();
    }

    static IWorkbenchWindow window() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    }

    static IWorkbenchPage page() {
        return window().getActivePage();
    }

    /** Asks the UI thread, and waits for the answer. */
    static <T> T ui(Callable<T> question) {
        if (Display.getCurrent() != null) {
            return call(question);
        }
        return CompletableFuture.supplyAsync(() -> call(question), display()::asyncExec)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    static void run(Runnable action) {
        ui(() -> {
            action.run();
            return null;
        });
    }

    /** For what opens a dialog, and so does not return. */
    static void later(Runnable action) {
        display().asyncExec(action);
    }

    /** Waits until the condition holds on the UI thread. If it never does, the screen is saved. */
    static void await(String what, Callable<Boolean> condition) {
        awaitOutside(what, () -> ui(condition));
    }

    /** As {@link #await}, for a condition that is tried on the test's thread. */
    static void awaitOutside(String what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!call(condition)) {
            if (System.nanoTime() > deadline) {
                fail("Gave up waiting for " + what + ". The screen is in " + saveScreen(what));
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }

    /**
     * Waits until the IDE has handled the input that was sent. Asking the X server anything brings all its earlier
     * events in, and SWT runs queued work only when no event waits.
     */
    static void catchUp() {
        ui(display()::getCursorLocation);
        run(() -> {});
    }

    static void prepareWindow() {
        ui(() -> PlatformUI.getWorkbench().showPerspective("org.diorama.ui.perspective", window()));
        run(() -> window().getShell().setMaximized(true));
        await("a full window", () -> window().getShell().getSize().x > display().getBounds().width - 50);
    }

    /** Closes every editor without saving, and selects a new empty project. */
    static IProject freshProject(String name) throws CoreException {
        run(Bot::closeDialogs);
        closeEditors();
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
        project.delete(true, true, null);
        project.create(null);
        project.open(null);
        ui(() -> page().showView("org.eclipse.ui.navigator.ProjectExplorer"));
        run(() -> BasicNewResourceWizard.selectAndReveal(project, window()));
        return project;
    }

    /** Closes every editor, as if the user had answered Don't Save. */
    static void closeEditors() {
        run(() -> discard(page().getEditorReferences()));
    }

    /** Belongs to the UI thread. */
    static void discard(IEditorReference[] editors) {
        for (IEditorReference editor : editors) {
            if (editor.getEditor(false) != null) {
                editor.getEditor(false).isSaveOnCloseNeeded();
            }
        }
        page().closeEditors(editors, false);
    }

    static void open(IFile file) throws CoreException {
        file.getProject().refreshLocal(IResource.DEPTH_INFINITE, null);
        ui(() -> IDE.openEditor(page(), file));
    }

    /** Waits until the active editor has read its file and offers the adapter. */
    static <T> T adapter(Class<T> type) {
        await(
                "an editor with a " + type.getSimpleName(),
                () -> page().getActiveEditor() instanceof FileEditor<?> editor
                        && editor.isLoaded()
                        && editor.getAdapter(type) != null);
        return ui(() -> page().getActiveEditor().getAdapter(type));
    }

    /** @param kind "new", "import" or "export" */
    static Shell openWizard(String kind, String id) {
        String commandId = kind.equals("new") ? "org.eclipse.ui.newWizard" : "org.eclipse.ui.file." + kind;
        later(() -> call(() -> {
            var command = window().getService(ICommandService.class).getCommand(commandId);
            var call = ParameterizedCommand.generateCommand(command, Map.of(kind + "WizardId", id));
            return window().getService(IHandlerService.class).executeCommand(call, null);
        }));
        return dialog();
    }

    /** Waits for a dialog to have the focus. */
    static Shell dialog() {
        await(
                "a dialog",
                () -> display().getActiveShell() != null && display().getActiveShell() != window().getShell());
        catchUp();
        return ui(() -> display().getActiveShell());
    }

    static void closeDialogs() {
        for (Shell shell : window().getShell().getShells()) {
            if (!shell.isDisposed() && shell.isVisible()) {
                shell.close();
            }
        }
    }

    /** Waits for a visible control in any window. A form's field has its label as the data "label". */
    static <T extends Control> T find(Class<T> type, Predicate<T> test) {
        await("a " + type.getSimpleName(), () -> search(type, test).isPresent());
        return ui(() -> search(type, test).orElseThrow());
    }

    static Control field(String label) {
        return find(Control.class, control -> label.equals(control.getData("label")));
    }

    /** The middle of the tool item whose text or tooltip starts so, on the screen. */
    static Point toolItem(String start) {
        Predicate<ToolItem> named = item -> item.getText().startsWith(start)
                || String.valueOf(item.getToolTipText()).startsWith(start);
        ToolBar bar = find(
                ToolBar.class,
                candidate -> List.of(candidate.getItems()).stream().anyMatch(named));
        return ui(() -> {
            Rectangle place = List.of(bar.getItems()).stream()
                    .filter(named)
                    .findFirst()
                    .orElseThrow()
                    .getBounds();
            return bar.toDisplay(place.x + place.width / 2, place.y + place.height / 2);
        });
    }

    /** Waits for a row of any tree whose text is the name, alone or before a count. */
    static TreeItem row(String name) {
        Function<Tree, Optional<TreeItem>> search = tree -> rows(tree.getItems())
                .filter(item -> item.getText().equals(name) || item.getText().startsWith(name + "  "))
                .findFirst();
        Tree tree = find(Tree.class, candidate -> search.apply(candidate).isPresent());
        return ui(() -> search.apply(tree).orElseThrow());
    }

    /** A point in a column of that row, on the screen. */
    static Point cell(String name, int column) {
        TreeItem row = row(name);
        Rectangle[] last = {new Rectangle(0, 0, 0, 0)};
        run(() -> row.getParent().showItem(row));
        // GTK scrolls to it smoothly.
        await("the row " + name + " to rest in view", () -> {
            Rectangle before = last[0];
            last[0] = row.getBounds(column);
            int middle = last[0].y + last[0].height / 2;
            return last[0].equals(before)
                    && middle >= 0
                    && middle < row.getParent().getSize().y;
        });
        Rectangle place = last[0];
        return ui(() -> row.getParent().toDisplay(place.x + Math.min(40, place.width / 2), place.y + place.height / 2));
    }

    private static Stream<TreeItem> rows(TreeItem[] items) {
        return Stream.of(items)
                .flatMap(item ->
                        Stream.concat(Stream.of(item), item.getExpanded() ? rows(item.getItems()) : Stream.empty()));
    }

    /** Clicks the button of that text, mnemonic left out. */
    static void press(String text) {
        Button button = find(
                Button.class,
                each -> each.isEnabled() && each.getText().replace("&", "").equals(text));
        await("the window of " + text, () -> display().getActiveShell() == button.getShell());
        Input.click(button);
    }

    /** Starts a command, and does not wait for it. */
    static void command(String id) {
        later(() -> call(() -> window().getService(IHandlerService.class).executeCommand(id, null)));
    }

    /** A point of a control on the screen, by fractions of its size. */
    static Point in(Control control, double x, double y) {
        return ui(() -> control.toDisplay((int) (control.getSize().x * x), (int) (control.getSize().y * y)));
    }

    /** Where a point of the world shows on the screen, once the picture has followed the camera. */
    static Point onScreen(Viewport viewer, Vector3dc world) {
        if (Display.getCurrent() == null) {
            await(
                    "the picture to follow the camera",
                    () -> viewer.shownViewpoint().equals(viewer.viewpoint()));
        }
        return ui(() -> {
            Point size = viewer.getControl().getSize();
            Vector3d pixel = viewer.viewpoint().project(world, size.x, size.y);
            return viewer.getControl().toDisplay((int) pixel.x, (int) pixel.y);
        });
    }

    /** The whole screen, once the viewport shows its final frame. */
    static Pixels settledScreen(Viewport viewer) {
        await("the viewport to settle", viewer::isSettled);
        run(() -> viewer.getControl().update());
        return screen();
    }

    private static ImageData screenData() {
        return ui(() -> {
            Image image =
                    new Image(display(), display().getBounds().width, display().getBounds().height);
            GC gc = new GC(display());
            gc.copyArea(image, 0, 0);
            gc.dispose();
            ImageData copy = image.getImageData();
            image.dispose();
            return copy;
        });
    }

    static Pixels screen() {
        ImageData data = screenData();
        byte[] rgba = new byte[4 * data.width * data.height];
        for (int i = 0; i < data.width * data.height; i++) {
            RGB colour = data.palette.getRGB(data.getPixel(i % data.width, i / data.width));
            rgba[4 * i] = (byte) colour.red;
            rgba[4 * i + 1] = (byte) colour.green;
            rgba[4 * i + 2] = (byte) colour.blue;
            rgba[4 * i + 3] = -1;
        }
        return new Pixels(data.width, data.height, rgba);
    }

    /** The mean difference of the channels, from 0 to 255, in a square round a point. */
    static double difference(Pixels first, Pixels second, Point centre, int radius) {
        double sum = 0;
        for (int y = centre.y - radius; y < centre.y + radius; y++) {
            for (int at = 4 * (y * first.width() + centre.x - radius), end = at + 8 * radius; at < end; at++) {
                sum += Math.abs((first.rgba()[at] & 255) - (second.rgba()[at] & 255));
            }
        }
        return sum / (12.0 * radius * radius);
    }

    static Path saveScreen(String name) {
        Path file = TestData.checkout().resolve("target/acceptance/" + name.replaceAll("\\W+", "-") + ".png");
        // Diorama may not be installed.
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {screenData()};
        loader.save(file.toString(), SWT.IMAGE_PNG);
        return file;
    }

    private static <T extends Control> Optional<T> search(Class<T> type, Predicate<T> test) {
        List<Control> controls = new ArrayList<>(List.of(display().getShells()));
        for (int i = 0; i < controls.size(); i++) {
            if (controls.get(i) instanceof Composite parent && parent.isVisible()) {
                controls.addAll(List.of(parent.getChildren()));
            }
        }
        return controls.stream()
                .filter(Control::isVisible)
                .filter(type::isInstance)
                .map(type::cast)
                .filter(test)
                .findFirst();
    }

    private static <T> T call(Callable<T> question) {
        try {
            return question.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
