package org.diorama.scene.ui.export;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.diorama.base.InputException;
import org.diorama.base.SafeFiles;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.SceneFile;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.GlbExport;
import org.diorama.scene.export.SceneExport;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Manual;
import org.diorama.ui.OpenTerrains;
import org.diorama.ui.Texts;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.diorama.ui.form.PathRow;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** Asks for the scene, the file to write and the accuracy, and lists what glTF cannot carry of that scene. */
@NonNullByDefault({})
final class ExportScenePage extends WizardPage {
    private static final int MILLIS_AFTER_TYPING = 200;
    private static final double MILLIMETRES = 1000;
    private static final Parameter<Double> ACCURACY = Parameter.number(
                    "accuracy",
                    "Accuracy",
                    MILLIMETRES * ExportOptions.DEFAULT.accuracy(),
                    MILLIMETRES * ExportOptions.FINEST,
                    MILLIMETRES * ExportOptions.COARSEST)
            .in("mm")
            .describedAs("By how much a moving point may be off. Four times the number halves the keys.");

    private static final Parameter<Boolean> INSTANCING = Parameter.toggle("instancing", "GPU instancing", false)
            .describedAs("Still copies and props become one node each, by EXT_mesh_gpu_instancing. "
                    + "The file is far smaller, and not every program reads it.");

    private record Prepared(SceneExport export, String summary) {}

    private final String firstSource;
    private final Runnable prepare = this::prepare;
    private Text source;
    private Text target;
    private Text summary;
    private double accuracy = ACCURACY.defaultValue();
    private boolean instancing;
    private CompletableFuture<Prepared> preparing = new CompletableFuture<>();
    private @Nullable String failure;
    private CompletableFuture<?> checking = new CompletableFuture<>();

    /** The reason why the output guard refuses the target file, if it does. */
    private @Nullable String refusal;

    ExportScenePage(String firstSource) {
        super("scene", "Export a Scene as GLB", null);
        setDescription("One file with the meshes, materials, lights, cameras and animation.");
        this.firstSource = firstSource;
    }

    @Override
    public void createControl(Composite parent) {
        ParameterForm form = new ParameterForm(parent);
        Composite grid = form.getControl();
        setControl(grid);
        Manual.EXPORT.link(grid);
        source = PathRow.add(grid, "&Scene", "B&rowse...", SWT.OPEN, "*." + SceneFile.EXTENSION);
        target = PathRow.add(grid, "Save &as", "Br&owse...", SWT.SAVE, "*." + GlbExport.EXTENSION);
        Control number = form.add(Field.of(ACCURACY, () -> accuracy, value -> {
            accuracy = value;
            prepareSoon();
        }));
        GridDataFactory.swtDefaults().hint(140, SWT.DEFAULT).applyTo(number);
        form.add(Field.of(INSTANCING, () -> instancing, value -> {
            instancing = value;
            prepareSoon();
        }));
        summary = new Text(grid, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL | SWT.BORDER);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .indent(0, 8)
                .hint(480, 200)
                .grab(true, true)
                .applyTo(summary);

        target.addListener(SWT.Modify, event -> checkTarget());
        source.addListener(SWT.Modify, event -> sourceChanged());
        grid.addListener(SWT.Dispose, event -> stopPreparing());
        source.setText(firstSource);
        validate();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            (firstSource.isEmpty() ? source : target).setFocus();
        }
    }

    /** Returns the export, once the scene has been compiled. */
    Optional<SceneExport> export() {
        return preparing.isDone() && !preparing.isCompletedExceptionally()
                ? Optional.of(preparing.join().export)
                : Optional.empty();
    }

    Optional<Path> target() {
        return PathRow.pathIn(target);
    }

    ExportOptions options() {
        return new ExportOptions(accuracy / MILLIMETRES, OptionalDouble.empty(), OptionalInt.empty(), instancing);
    }

    private void sourceChanged() {
        summary.setText("");
        target.setText(PathRow.pathIn(source)
                .map(file -> file.toString().replaceFirst("(\\.\\w*)?$", "." + GlbExport.EXTENSION))
                .orElse(""));
        prepareSoon();
    }

    private void prepareSoon() {
        stopPreparing();
        failure = null;
        source.getDisplay().timerExec(MILLIS_AFTER_TYPING, prepare);
        validate();
    }

    private void stopPreparing() {
        getControl().getDisplay().timerExec(-1, prepare);
        checking.cancel(false);
        preparing.cancel(false);
        preparing = new CompletableFuture<>();
    }

    private void prepare() {
        Path file = PathRow.pathIn(source).orElse(null);
        if (file == null) {
            return;
        }
        Optional<ExportSource> edited = OpenScenes.edited(file);
        Map<Path, Terrain> terrains = OpenTerrains.snapshots();
        summary.setText("Reading the scene...");
        ExportOptions options = options();
        preparing = Jobs.run("Reading " + file.getFileName(), progress -> {
            SceneExport export =
                    new SceneExport(edited.isPresent() ? edited.get() : ExportSource.read(file), terrains, progress);
            GlbExport glb = new GlbExport(export, options);
            String losses = String.join("\n\u2022 ", glb.losses());
            return new Prepared(export, glb.summary() + "\n\nWhat glTF cannot carry:\n\u2022 " + losses);
        });
        preparing.whenComplete((prepared, thrown) -> {
            if (thrown == null) {
                summary.setText(Texts.plain(prepared.summary));
                checkTarget();
            } else if (!Errors.isCancellation(thrown)) {
                failure = "The scene cannot be exported.";
                summary.setText(Texts.plain(Errors.explain(thrown)));
                validate();
            }
        });
    }

    private void checkTarget() {
        checking.cancel(false);
        refusal = null;
        validate();
        SceneExport export = export().orElse(null);
        Path file = target().orElse(null);
        if (export == null || file == null) {
            return;
        }
        checking = Jobs.run("Checking " + file.getFileName(), progress -> {
            export.guard().check(file);
            return file;
        });
        checking.whenComplete((allowed, thrown) -> {
            if (thrown instanceof InputException refused) {
                refusal = Texts.plain(file.getFileName() + ": " + refused.reason() + ".");
                validate();
            }
        });
    }

    private void validate() {
        Optional<Path> file = target();
        String problem = failure;
        if (problem == null
                && file.isPresent()
                && !SafeFiles.extension(file.get()).equals(GlbExport.EXTENSION)) {
            problem = "The name must end in ." + GlbExport.EXTENSION + ".";
        } else if (problem == null && refusal != null) {
            problem = refusal;
        }
        setErrorMessage(problem);
        setPageComplete(problem == null && file.isPresent() && export().isPresent());
    }
}
