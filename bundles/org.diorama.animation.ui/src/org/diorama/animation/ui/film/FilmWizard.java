package org.diorama.animation.ui.film;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.FilmRange;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.SceneInputs;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.scene.film.FilmSource;
import org.diorama.scene.ui.document.OpenPrefabs;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.OpenTerrains;
import org.diorama.ui.Texts;
import org.diorama.ui.UiThread;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.ui.form.ParameterForm;
import org.diorama.viewport.Viewport;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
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
import org.eclipse.ui.handlers.HandlerUtil;

/** Renders the active scene, as it is now, in the background: its frames, or one picture. */
@NonNullByDefault({})
public final class FilmWizard extends Wizard implements IExportWizard {
    private static final double BAKING_SHARE = 0.05;

    /** Each scene's last single picture, until the IDE closes. */
    private static final Map<SceneDocument, String> LAST_PICTURES = new WeakHashMap<>();

    /** Names the states of terrains that are open in editors, which may differ from their files. */
    private static final Map<Object, UUID> UNSAVED_NAMES = Collections.synchronizedMap(new WeakHashMap<>());

    /** @param source simulates the falls that are not baked, which can take minutes, and so is left to the job */
    private record Checked(Jobs.Work<FilmSource> source, Optional<Path> firstReplaced) {}

    private boolean isStill;
    private SceneDocument document;
    private FilmSettings settings;
    private FilmPage page;

    /** Opens the wizard for one picture. */
    public static final class PictureHandler extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) throws ExecutionException {
            open(HandlerUtil.getActiveWorkbenchWindowChecked(event), true);
            return null;
        }
    }

    public static void open(IWorkbenchWindow window) {
        open(window, false);
    }

    private static void open(IWorkbenchWindow window, boolean isStill) {
        FilmWizard wizard = new FilmWizard();
        wizard.isStill = isStill;
        wizard.init(window.getWorkbench(), StructuredSelection.EMPTY);
        new WizardDialog(window.getShell(), wizard).open();
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("Render");
        IEditorPart editor =
                workbench.getActiveWorkbenchWindow().getActivePage().getActiveEditor();
        document = editor == null ? null : editor.getAdapter(SceneDocument.class);
        if (editor == null || document == null || !document.isLoaded() || editor.getAdapter(Viewport.class) == null) {
            addPage(new NoScenePage());
            return;
        }
        document.playback().pause();
        settings = new FilmSettings(document.scene(), document.compiled().duration());
        Conductor conductor = document.scene().getConductor();
        boolean isFirst = !isStill && settings.values().getOutput().isEmpty();
        if (isFirst && (conductor.getLoopStart() > 0 || conductor.getLoopEnd() > 0)) {
            settings.setRange(FilmRange.LOOP);
        }
        page = new FilmPage(
                document, settings, editor.getAdapter(Viewport.class).perspective(), isStill, output());
        addPage(page);
    }

    private String output() {
        FilmFormat format = !isStill && Ffmpeg.find().isPresent() ? FilmFormat.MP4 : FilmFormat.PNG;
        String beside = FilmSettings.withFormat(document.file().toString(), format);
        String saved = settings.values().getOutput();
        if (isStill || saved.isBlank()) {
            return isStill ? LAST_PICTURES.getOrDefault(document, beside) : beside;
        }
        try {
            return RelativePaths.resolve(document.folder(), saved).toString();
        } catch (InputException notALocalPath) {
            return beside;
        }
    }

    @Override
    public boolean performFinish() {
        ParameterForm.commitTyping(getShell().getDisplay());
        if (!page.isPageComplete()) {
            return false;
        }
        Film film = page.film();
        String name = String.valueOf(film.output().getFileName());
        Checked checked;
        try {
            checked = check(film);
        } catch (InvocationTargetException e) {
            Errors.show("Cannot render " + name, e);
            return false;
        }
        if (checked.firstReplaced.filter(file -> !mayReplace(film, file)).isPresent()) {
            return false;
        }
        if (isStill) {
            LAST_PICTURES.put(document, film.output().toString());
        } else {
            settings.values().setOutput(RelativePaths.from(document.folder(), film.output()));
        }
        document.edit("Set Render Settings", settings::store);
        double time = document.playback().time();
        Jobs.run("Rendering " + name, progress -> render(film, checked.source, time, progress))
                .whenComplete((outcome, failure) -> {
                    if (failure != null && Errors.isCancellation(failure)) {
                        RenderNotice.show("Stopped " + name, "Render again to go on.", Optional.empty());
                    } else if (failure != null) {
                        Errors.show("Cannot render " + name, failure);
                    } else if (outcome.warnings().isEmpty()) {
                        report(film, outcome);
                    } else {
                        String warnings = Texts.plain(String.join("\n", outcome.warnings()));
                        MessageDialog.openWarning(UiThread.dialogParent(), "Rendered " + name, warnings);
                    }
                });
        return true;
    }

    private Checked check(Film film) throws InvocationTargetException {
        List<Path> named = SceneInputs.namedIn(document.scene(), document.file());
        // What the viewport shows lags the last edit, and lacks what is hidden or silenced by a solo.
        SceneDescription description = SceneDescription.of(document.scene(), document.file())
                .withOpenScenes(OpenPrefabs.besides(document.file()));
        SceneSnapshot snapshot = SceneSnapshot.of(document.scene());
        Map<Path, Terrain> terrains = OpenTerrains.snapshots();
        return Jobs.runModal(getContainer(), "Preparing " + film.output().getFileName(), progress -> {
            SceneCompiler compiler = new SceneCompiler();
            CompiledScene compiled = compiler.compile(description, terrains);
            List<Path> inputs = SceneInputs.of(named, compiled);
            String unsaved = inputs.stream()
                    .flatMap(file -> Stream.<Object>concat(
                            Stream.ofNullable(terrains.get(file)),
                            Stream.ofNullable(description.openScenes().get(file))))
                    .map(content -> UNSAVED_NAMES.computeIfAbsent(content, unnamed -> UUID.randomUUID()))
                    .map(UUID::toString)
                    .collect(Collectors.joining());
            FilmSource source = FilmSource.of(snapshot.toScene(), compiled, inputs, unsaved);
            Files.createDirectories(film.output().getParent());
            source.guard().check(isStill ? Stream.of(film.output()) : film.files());
            return new Checked(
                    baking -> source.showing(
                            compiler.simulate(description, terrains, baking).runtime()),
                    isStill ? Optional.of(film.output()).filter(Files::exists) : film.firstReplaced(source));
        });
    }

    private boolean mayReplace(Film film, Path first) {
        boolean isAlone = isStill || film.format().isVideo();
        String question = "Replace " + first.getFileName() + (isAlone ? "?" : ", and any later frames?");
        return MessageDialog.openConfirm(getShell(), getWindowTitle(), Texts.plain(question));
    }

    private Film.Outcome render(Film film, Jobs.Work<FilmSource> baked, double time, Progress whole)
            throws IOException, CoreException {
        try {
            FilmSource source = baked.run(whole.part(0, BAKING_SHARE));
            Progress progress = whole.part(BAKING_SHARE, 1);
            return isStill ? film.renderStill(source, time, progress) : film.render(source, true, progress);
        } finally {
            WorkspaceFiles.refreshFolder(film.output().getParent(), IResource.DEPTH_ONE);
        }
    }

    private void report(Film film, Film.Outcome outcome) {
        Path folder = film.output().getParent();
        String frames = isStill || film.frames() == 1 ? "It is" : Numbers.count(film.frames()) + " frames are";
        String kept = outcome.kept() == 0 ? "" : " An earlier run had drawn " + Numbers.count(outcome.kept()) + ".";
        RenderNotice.show(
                "Rendered " + film.output().getFileName(),
                frames + " in " + folder + "." + kept,
                Optional.of(isStill || film.format().isVideo() ? film.output() : folder));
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
