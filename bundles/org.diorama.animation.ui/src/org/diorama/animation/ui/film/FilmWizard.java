package org.diorama.animation.ui.film;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.RuntimeScene;
import org.diorama.runtime.Viewpoint;
import org.diorama.scene.Stills;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Texts;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.ui.form.ParameterForm;
import org.diorama.ui.scene.SceneDocument;
import org.diorama.viewport.SceneViewer;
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
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Renders the active scene, as it is now, in the background. */
@NonNullByDefault({})
public final class FilmWizard extends Wizard implements IExportWizard {
    /** The last size, and each scene's last file, until the IDE closes. */
    private static Values lastValues = Values.DEFAULTS;

    private static final Map<SceneDocument, String> LAST_OUTPUTS = new WeakHashMap<>();

    private IEditorPart editor;
    private SceneDocument document;
    private RuntimeScene scene;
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
        if (document == null || !document.isLoaded() || editor.getAdapter(SceneViewer.class) == null) {
            addPage(new NoScenePage());
            return;
        }
        document.playback().pause();
        scene = document.compiled().runtime();
        FilmFormat format = Ffmpeg.find().isPresent() ? FilmFormat.MP4 : FilmFormat.PNG;
        String beside = FilmSettings.withFormat(
                document.folder().resolve(editor.getEditorInput().getName()).toString(), format);
        page = new FilmPage(document, scene.cameras(), lastValues, LAST_OUTPUTS.getOrDefault(document, beside));
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        ParameterForm.commitTyping(getShell().getDisplay());
        if (!page.isPageComplete()) {
            return false;
        }
        Film film = page.film();
        if (!mayReplace(film)) {
            return false;
        }
        lastValues = page.values();
        LAST_OUTPUTS.put(document, film.output().toString());
        Viewpoint view = editor.getAdapter(SceneViewer.class).perspective();
        DoubleFunction<Viewpoint> camera =
                page.camera() == FilmPage.VIEWPORT ? time -> view : Stills.through(scene, page.camera());
        String name = String.valueOf(film.output().getFileName());
        IStatusLineManager status = editor.getEditorSite().getActionBars().getStatusLineManager();
        Jobs.run("Rendering " + name, progress -> render(film, camera, progress))
                .whenComplete((warnings, failure) -> {
                    if (failure != null) {
                        Errors.show("Cannot render " + name, failure);
                    } else if (warnings.isEmpty()) {
                        status.setMessage("Rendered " + Numbers.count(film.frames()) + " frames to " + film.output());
                    } else {
                        Shell shell = PlatformUI.getWorkbench()
                                .getModalDialogShellProvider()
                                .getShell();
                        MessageDialog.openWarning(shell, "Rendered " + name, Texts.plain(String.join("\n", warnings)));
                    }
                });
        return true;
    }

    private boolean mayReplace(Film film) {
        String[] names = film.output().getParent().toFile().list();
        Set<String> present = names == null ? Set.of() : Set.of(names);
        return IntStream.rangeClosed(film.first(), film.format().isVideo() ? film.first() : film.last())
                .mapToObj(frame -> String.valueOf(film.file(frame).getFileName()))
                .filter(present::contains)
                .findFirst()
                .map(name -> "Replace " + name + (film.format().isVideo() ? "?" : ", and any later frames?"))
                .map(question -> MessageDialog.openConfirm(getShell(), getWindowTitle(), Texts.plain(question)))
                .orElse(true);
    }

    private List<String> render(Film film, DoubleFunction<Viewpoint> camera, Progress progress)
            throws IOException, CoreException {
        try {
            return film.render(scene, camera, progress);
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
