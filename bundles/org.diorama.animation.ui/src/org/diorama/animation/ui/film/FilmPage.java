package org.diorama.animation.ui.film;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;
import org.diorama.graph.SceneCamera;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Lane;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.diorama.ui.form.PathRow;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Asks for the range, the rate, the size, the camera and the file. */
@NonNullByDefault({})
final class FilmPage extends WizardPage {
    /** The choice of camera that stands for the viewport's view. */
    static final int VIEWPORT = -1;

    private final SceneDocument document;
    private final List<SceneCamera> cameras;
    private final String firstOutput;
    private Values values;
    private int camera;
    private Text output;

    FilmPage(SceneDocument document, List<SceneCamera> cameras, Values remembered, String firstOutput) {
        super("film", "Render Frames or a Video", null);
        this.document = document;
        this.cameras = cameras;
        this.firstOutput = firstOutput;
        values = FilmSettings.covering(
                remembered, document.playback().range(), (int) Math.round(document.playback().frameRate()));
        camera = cameras.isEmpty() ? VIEWPORT : 0;
        for (int i = 0; i < cameras.size(); i++) {
            String id = cameras.get(i).id();
            if (document.selection().stream()
                    .anyMatch(each -> each instanceof Element element && id.equals(element.getId()))) {
                camera = i;
            }
        }
    }

    @Override
    public void createControl(Composite parent) {
        ParameterForm form = new ParameterForm(parent);
        setControl(form.getControl());
        form.addSection("Picture");
        form.add(Field.of(cameraChoice(), () -> camera, chosen -> camera = chosen));
        List.of(FilmSettings.WIDTH, FilmSettings.HEIGHT)
                .forEach(side -> form.add(Field.among(side, () -> values, this::set)));
        form.addSection("Frames");
        List.of(FilmSettings.FIRST, FilmSettings.LAST)
                .forEach(end -> form.add(Field.among(end, () -> values, this::set)));
        form.add(Field.of(
                FilmSettings.RATE,
                () -> values.get(FilmSettings.RATE),
                rate -> set(FilmSettings.atRate(values, rate))));
        form.addSection("Output");
        form.add(Field.of(
                Parameter.choice("format", "Format", FilmFormat.PNG),
                this::format,
                format -> output.setText(FilmSettings.withFormat(output.getText(), format))));
        output = PathRow.add(form.getControl(), "Save as", "B&rowse...", SWT.SAVE, "*");
        ((GridData) output.getLayoutData()).widthHint = 320;
        output.addListener(SWT.Modify, event -> {
            form.refresh();
            validate();
        });
        output.setText(firstOutput);
    }

    /** @throws IllegalArgumentException while the page is not complete */
    Film film() {
        return FilmSettings.film(values, output.getText());
    }

    Values values() {
        return values;
    }

    int camera() {
        return camera;
    }

    private Parameter<Integer> cameraChoice() {
        List<ParameterType.Option<Integer>> options = new ArrayList<>();
        cameras.forEach(each -> options.add(new ParameterType.Option<>(each.id(), each.name(), options.size())));
        options.add(new ParameterType.Option<>("", "The viewport's view", VIEWPORT));
        return new Parameter<>("camera", "Camera", "", "", new ParameterType.Choice<>(options), camera);
    }

    private FilmFormat format() {
        String name = output == null ? firstOutput : output.getText().strip().toLowerCase(Locale.ROOT);
        return Arrays.stream(FilmFormat.values())
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst()
                .orElse(FilmFormat.PNG);
    }

    private void set(Values changed) {
        values = changed;
        validate();
    }

    private void validate() {
        try {
            Film film = film();
            String files = film.file(film.first()).getFileName()
                    + (film.format().isVideo() || film.frames() == 1 ? "" : " and so on");
            setDescription(Numbers.count(film.frames()) + " frames, "
                    + Numbers.rounded((double) film.frames() / film.rate(), 1) + " s, written as " + files + "."
                    + (Ffmpeg.find().isEmpty() ? " A video needs ffmpeg, which is not on the PATH." : ""));
            setMessage(warning(), WARNING);
            setErrorMessage(null);
        } catch (IllegalArgumentException e) {
            setErrorMessage(e.getMessage());
        }
        setPageComplete(getErrorMessage() == null);
    }

    private String warning() {
        if (document.compiled().problems().stream().anyMatch(Problem::isError)) {
            return "The scene has errors, so parts of it are missing or show as placeholders.";
        }
        Conductor conductor = document.scene().getConductor();
        return Lanes.all(conductor).stream().noneMatch(Lane::isMuted)
                ? null
                : "Some clips or keys are muted in the Timeline, and will not play.";
    }
}
