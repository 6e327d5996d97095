package org.diorama.animation.ui.film;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.DoubleFunction;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.output.OutputGuard;
import org.diorama.base.parameter.Values;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.SceneInputs;
import org.diorama.scene.Stills;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.OpenTerrains;
import org.diorama.ui.Texts;
import org.diorama.ui.UiThread;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.ui.form.ParameterForm;
import org.diorama.viewport.Viewport;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;

/** Renders the active scene, as it is now, in the background. */
@NonNullByDefault({})
public final class FilmWizard extends Wizard implements IExportWizard {
    /** The last size, and each scene's last file, until the IDE closes. */
    private static Values lastValues = Values.DEFAULTS;

    private static final Map<SceneDocument, String> LAST_OUTPUTS = new WeakHashMap<>();

    private record Checked(SceneGraph scene, OutputGuard guard, Optional<Path> firstReplaced) {}

    private IEditorPart editor;
    private SceneDocument document;
    private FilmPage page;

    public static void open(IWorkbenchWindow window) {
        FilmWizard wizard = new FilmWizard();
        wizard.init(window.getWorkbench(), StructuredSelection.EMPTY);
        new WizardDialog(window.getShell(), wizard).open();
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("Render Frames");
        editor = workbench.getActiveWorkbenchWindow().getActivePage().getActiveEditor();
        document = editor == null ? null : editor.getAdapter(SceneDocument.class);
        if (document == null || !document.isLoaded() || editor.getAdapter(Viewport.class) == null) {
            addPage(new NoScenePage());
            return;
        }
        document.playback().pause();
        FilmFormat format = Ffmpeg.find().isPresent() ? FilmFormat.MP4 : FilmFormat.PNG;
        String beside = FilmSettings.withFormat(document.file().toString(), format);
        page = new FilmPage(
                document,
                document.compiled().runtime().cameras(),
                lastValues,
                LAST_OUTPUTS.getOrDefault(document, beside));
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        ParameterForm.commitTyping(getShell().getDisplay());
        if (!page.isPageComplete()) {
            return false;
        }
        Film film = page.film();
        String name = String.valueOf(film.output().getFileName());
        List<Path> named = SceneInputs.namedIn(document.scene(), document.file());
        // What the viewport shows lags the last edit, and lacks what is hidden or silenced by a solo.
        SceneDescription description = SceneDescription.of(document.scene(), document.file());
        Map<Path, Terrain> terrains = OpenTerrains.snapshots();
        Checked checked;
        try {
            checked = Jobs.runModal(getContainer(), "Preparing " + name, progress -> {
                CompiledScene compiled = new SceneCompiler().simulate(description, terrains, progress);
                OutputGuard guard = new OutputGuard(SceneInputs.of(named, compiled));
                guard.check(film.files());
                return new Checked(
                        compiled.runtime(),
                        guard,
                        film.files().filter(Files::exists).findFirst());
            });
        } catch (InvocationTargetException e) {
            Errors.show("Cannot render " + name, e);
            return false;
        }
        if (checked.firstReplaced.filter(file -> !mayReplace(film, file)).isPresent()) {
            return false;
        }
        lastValues = page.values();
        LAST_OUTPUTS.put(document, film.output().toString());
        Viewpoint view = editor.getAdapter(Viewport.class).perspective();
        DoubleFunction<Viewpoint> camera =
                page.camera() == FilmPage.VIEWPORT ? time -> view : Stills.through(checked.scene, page.camera());
        IStatusLineManager status = editor.getEditorSite().getActionBars().getStatusLineManager();
        Jobs.run("Rendering " + name, progress -> render(film, checked, camera, progress))
                .whenComplete((warnings, failure) -> {
                    if (failure != null) {
                        Errors.show("Cannot render " + name, failure);
                    } else if (warnings.isEmpty()) {
                        status.setMessage(
                                "Rendered " + (film.frames() == 1 ? "" : Numbers.count(film.frames()) + " frames to ")
                                        + film.file(film.first()));
                    } else {
                        MessageDialog.openWarning(
                                UiThread.dialogParent(), "Rendered " + name, Texts.plain(String.join("\n", warnings)));
                    }
                });
        return true;
    }

    private boolean mayReplace(Film film, Path first) {
        String question =
                "Replace " + first.getFileName() + (film.format().isVideo() ? "?" : ", and any later frames?");
        return MessageDialog.openConfirm(getShell(), getWindowTitle(), Texts.plain(question));
    }

    private List<String> render(Film film, Checked checked, DoubleFunction<Viewpoint> camera, Progress progress)
            throws IOException, CoreException {
        try {
            return film.render(checked.scene, checked.guard, camera, progress);
        } finally {
            WorkspaceFiles.refreshFolder(film.output().getParent(), IResource.DEPTH_ONE);
        }
    }

    private static final class NoScenePage extends WizardPage {
        NoScenePage() {
            super("none", "Render Frames or a Video", null);
            setDescription("Open the scene to render, and come back here.");
            setPageComplete(false);
        }

        @Override
        public void createControl(Composite parent) {
            setControl(new Composite(parent, SWT.NONE));
        }
    }
}
