package org.diorama.animation.ui.film;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.base.FrameRate;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.Rendering;
import org.diorama.model.Scenes;
import org.diorama.model.scene.BackgroundKind;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.FilmRange;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.RenderQuality;
import org.diorama.model.scene.RenderSettings;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.film.Ffmpeg;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Manual;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.diorama.ui.form.PathRow;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** Asks how the pictures are taken, which frames there are, and for the file. */
@NonNullByDefault({})
final class FilmPage extends WizardPage {
    private static final List<Double> USUAL_RATES = List.of(23.976, 24.0, 25.0, 29.97, 30.0, 50.0, 59.94, 60.0);

    /** The choice of camera that stands for the viewport's view. */
    private static final Object VIEWPORT = "viewport";

    private final SceneDocument document;
    private final FilmSettings settings;
    private final Viewpoint viewportView;
    private final boolean isStill;
    private final String firstOutput;
    private final Map<EStructuralFeature, Control> rows = new HashMap<>();
    private boolean usesViewport;
    private Text output;

    /** @param isStill whether it is for one picture, at the playhead */
    FilmPage(SceneDocument document, FilmSettings settings, Viewpoint viewportView, boolean isStill, String output) {
        super("film", isStill ? "Render a Picture" : "Render Frames or a Video", null);
        this.document = document;
        this.settings = settings;
        this.viewportView = viewportView;
        this.isStill = isStill;
        firstOutput = output;
        usesViewport = document.compiled().runtime().cameras().isEmpty();
    }

    @Override
    public void createControl(Composite parent) {
        ParameterForm form = new ParameterForm(parent);
        setControl(form.getControl());
        Manual.FILM.link(getControl());
        form.addSection("Picture");
        addCamera(form);
        RenderSettings values = settings.values();
        add(form, Rendering.SIZE, () -> Rendering.size(values), size -> Rendering.setSize(values, size));
        for (EStructuralFeature feature : Rendering.PICTURE) {
            Property<Object> property = Property.of(settings.values(), feature);
            rows.put(feature, add(form, property.parameter(), property::get, property::set));
        }
        if (!isStill) {
            addFrames(form);
        }
        form.addSection("Output");
        List<FilmFormat> formats = Stream.of(FilmFormat.values())
                .filter(format -> !isStill || !format.isVideo())
                .toList();
        add(form, choice("Format", formats, FilmFormat::toString), this::format, format -> {
            if (format == FilmFormat.PNG || format == FilmFormat.DEEP_PNG) {
                settings.values().setSixteenBits(format == FilmFormat.DEEP_PNG);
            }
            output.setText(FilmSettings.withFormat(output.getText(), format));
        });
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
        Film film = settings.film(output.getText(), usesViewport ? viewportView : null);
        if (isStill && film.format().isVideo()) {
            throw new IllegalArgumentException("The name of a picture must end in .png or .exr.");
        }
        return film;
    }

    private void addCamera(ParameterForm form) {
        SceneGraph scene = document.compiled().runtime();
        RenderSettings values = settings.values();
        List<Object> cameras = new ArrayList<>(scene.cameras().isEmpty() ? List.of() : List.of(Features.NONE));
        Scenes.all(document.scene(), Camera.class).stream()
                .filter(camera -> Scenes.isShown(camera) || camera == values.getCamera())
                .forEach(cameras::add);
        cameras.add(VIEWPORT);
        String usual = scene.cuts().shots().isEmpty() ? "The first camera" : "Follow the cuts";
        Function<Object, String> label = each ->
                each instanceof Camera camera ? camera.getName() : each == VIEWPORT ? "The viewport's view" : usual;
        Supplier<Object> chosen =
                () -> usesViewport ? VIEWPORT : Objects.requireNonNullElse(values.getCamera(), Features.NONE);
        add(form, choice("Camera", cameras, label), chosen, each -> {
            usesViewport = each == VIEWPORT;
            if (!usesViewport) {
                values.setCamera(each instanceof Camera camera ? camera : null);
            }
        });
    }

    private void addFrames(ParameterForm form) {
        RenderSettings values = settings.values();
        form.addSection("Frames");
        Property<Object> range = Property.of(values, ScenePackage.Literals.RENDER_SETTINGS__RANGE);
        add(form, range.parameter(), range::get, chosen -> settings.setRange((FilmRange) chosen));
        add(form, FilmSettings.FIRST, settings::first, at -> settings.setFrames(at, Math.max(at, settings.last())));
        add(form, FilmSettings.LAST, settings::last, at -> settings.setFrames(Math.min(at, settings.first()), at));
        SortedSet<Double> rates = new TreeSet<>(USUAL_RATES);
        Collections.addAll(rates, 0.0, values.getRate());
        String own = "The scene's, " + FrameRate.label(document.playback().frameRate()) + " fps";
        add(
                form,
                choice("Rate", List.copyOf(rates), rate -> rate < 1 ? own : FrameRate.label(rate) + " fps"),
                values::getRate,
                values::setRate);
    }

    private <T> Control add(ParameterForm form, Parameter<T> parameter, Supplier<T> getter, Consumer<T> setter) {
        return form.add(Field.of(parameter, getter, setter.andThen(value -> validate())));
    }

    private static <T> Parameter<T> choice(String label, List<T> values, Function<T, String> names) {
        List<ParameterType.Option<T>> options = new ArrayList<>();
        values.forEach(each -> options.add(new ParameterType.Option<>("" + options.size(), names.apply(each), each)));
        return new Parameter<>(label, label, "", "", new ParameterType.Choice<>(options), values.get(0));
    }

    private FilmFormat format() {
        String name = output == null ? firstOutput : output.getText().strip().toLowerCase(Locale.ROOT);
        FilmFormat named = Stream.of(FilmFormat.values())
                .filter(format -> name.endsWith("." + format.extension()) && !(isStill && format.isVideo()))
                .findFirst()
                .orElse(FilmFormat.PNG);
        return named == FilmFormat.PNG && settings.values().isSixteenBits() ? FilmFormat.DEEP_PNG : named;
    }

    private void validate() {
        rows.forEach((feature, row) -> row.setEnabled(Features.applies(settings.values(), feature)
                || feature == ScenePackage.Literals.RENDER_SETTINGS__BACKDROP && losesAlpha()));
        try {
            Film film = film();
            setDescription(summary(film) + " The settings are kept with the scene."
                    + (isStill || Ffmpeg.find().isPresent() ? "" : " A video needs ffmpeg, which is not on the PATH."));
            setMessage(warning(), WARNING);
            setErrorMessage(null);
        } catch (IllegalArgumentException e) {
            setErrorMessage(e.getMessage());
        }
        setPageComplete(getErrorMessage() == null);
    }

    private String summary(Film film) {
        if (isStill) {
            return "Frame " + document.playback().frame() + ", at the playhead.";
        }
        return Numbers.count(film.frames()) + " frames, " + Numbers.rounded(film.frames() / film.rate(), 1)
                + " s, written as " + film.file(film.first()).getFileName()
                + (film.format().isVideo() || film.frames() == 1 ? "." : " and so on.");
    }

    private boolean losesAlpha() {
        return settings.values().getBackground() == BackgroundKind.CLEAR && !format().holdsAlpha();
    }

    private String warning() {
        if (document.compiled().problems().stream().anyMatch(Problem::isError)) {
            return "The scene has errors, so parts of it are missing or show as placeholders.";
        } else if (losesAlpha()) {
            return "MP4 has no alpha, so the background will be the colour below. QuickTime and WebM keep it clear.";
        }
        boolean isBlurred = settings.values().isMotionBlur()
                || Scenes.all(document.scene(), Camera.class).stream().anyMatch(Camera::isDepthOfField);
        if (isBlurred && settings.values().getQuality() == RenderQuality.DRAFT) {
            return "A draft has neither motion blur nor depth of field.";
        }
        Conductor conductor = document.scene().getConductor();
        return Lanes.all(conductor).stream().noneMatch(Lane::isMuted)
                ? null
                : "Some clips or keys are muted in the Timeline, and will not play.";
    }
}
