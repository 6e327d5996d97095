package org.diorama.terrain.ui.exchange;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.terrain.io.TerrainFormat;
import org.diorama.ui.Colours;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Manual;
import org.diorama.ui.Texts;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A wizard page with a source at the top, options beside a picture in the middle, and a destination below. */
@NonNullByDefault({})
abstract class PreviewPage extends WizardPage {
    static final int PICTURE_SIZE = 340;

    private static final int OPTIONS_WIDTH = 330;
    /** This leaves room for the summary under a long form. */
    private static final int EXTRA_HEIGHT = 40;

    private static final int MILLIS_AFTER_TYPING = 200;

    /**
     * A finished preview.
     *
     * @param accept runs on the UI thread, unless the settings have changed meanwhile
     */
    record Preview(ImageData picture, String summary, Runnable accept) {}

    private final Runnable startPreview = this::startPreview;
    private ParameterForm form;
    private Canvas canvas;
    private Text summary;
    private List<Parameter<?>> shownParameters = List.of();
    private Values values = Values.DEFAULTS;
    private CompletableFuture<Preview> running = new CompletableFuture<>();
    private @Nullable Image picture;
    private @Nullable String failure;
    private String placeholder = "";
    /** Where a drag of the picture began, while one goes on. */
    private @Nullable Point grip;
    /** The pixels by which the picture has been dragged, until the next one is shown. */
    private Point shift = new Point(0, 0);

    PreviewPage(String title, String description) {
        super(title, title, null);
        setDescription(description);
    }

    /** Adds the rows for the source to a grid of three columns. */
    abstract void createSource(Composite grid);

    abstract void createDestination(Composite grid);

    /** Returns the work that previews the current settings on another thread, or null if they are incomplete. */
    abstract Jobs.@Nullable Work<Preview> previewWork();

    /** Runs after the user has changed an option. */
    void optionsEdited() {}

    /** Returns whether the picture shows a part of something larger, and can be dragged. */
    boolean isPannable() {
        return false;
    }

    /** Runs after the picture was dragged to the right and down, by these shares of its width and height. */
    void panned(double right, double down) {}

    /** Checks what has been entered, and reports the result through {@link #showStatus}. */
    abstract void validate();

    @Override
    public void createControl(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(3).applyTo(grid);
        setControl(grid);
        Manual.TERRAIN_FILES.link(grid);
        createSource(grid);
        Composite middle = new Composite(grid, SWT.NONE);
        GridDataFactory.fillDefaults().span(3, 1).grab(true, true).applyTo(middle);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(0, 6).applyTo(middle);
        canvas = new Canvas(middle, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        GridDataFactory.fillDefaults()
                .span(1, 2)
                .hint(PICTURE_SIZE, PICTURE_SIZE + EXTRA_HEIGHT)
                .grab(true, true)
                .applyTo(canvas);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        for (int type : new int[] {SWT.MouseDown, SWT.MouseMove, SWT.MouseUp}) {
            canvas.addListener(type, this::drag);
        }
        form = new ParameterForm(middle);
        GridDataFactory.fillDefaults().hint(OPTIONS_WIDTH, SWT.DEFAULT).applyTo(form.getControl());
        summary = new Text(middle, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
        summary.setBackground(middle.getBackground());
        GridDataFactory.fillDefaults()
                .hint(OPTIONS_WIDTH - 30, 0)
                .indent(8, 0)
                .grab(false, true)
                .applyTo(summary);
        middle.setTabList(new Control[] {form.getControl()});
        createDestination(grid);
        grid.addListener(SWT.Dispose, event -> {
            stopPreview();
            setPicture(null);
        });
        changed();
    }

    /** Adds a labelled path with a button that browses for it. */
    static Text addPathRow(Composite grid, String label, String button, Consumer<Text> browse) {
        new Label(grid, SWT.NONE).setText(label);
        Text text = new Text(grid, SWT.BORDER);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .hint(200, SWT.DEFAULT)
                .grab(true, false)
                .applyTo(text);
        Button push = new Button(grid, SWT.PUSH);
        push.setText(button);
        GridDataFactory.fillDefaults().applyTo(push);
        push.addListener(SWT.Selection, event -> browse.accept(text));
        return text;
    }

    /** Asks for a terrain file, or with the style {@link SWT#MULTI} for several. */
    final List<Path> browseForTerrains(int style) {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN | style);
        String patterns = Arrays.stream(TerrainFormat.values())
                .flatMap(format -> format.extensions().stream())
                .flatMap(extension -> Stream.of(extension, extension.toUpperCase(Locale.ROOT)))
                .collect(Collectors.joining(";*.", "*.", ""));
        dialog.setFilterExtensions(new String[] {patterns, "*"});
        dialog.setFilterNames(new String[] {"Terrain files", "All files"});
        return dialog.open() == null
                ? List.of()
                : Arrays.stream(dialog.getFileNames())
                        .map(Path.of(dialog.getFilterPath())::resolve)
                        .toList();
    }

    /** Returns the file's name without its extension. */
    static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.[a-z]\\w{1,3}(?=\\.(zip|gz)$))?\\.[^.]*$", "");
    }

    final Values values() {
        return values;
    }

    /** Replaces the options, and the form's rows if they differ. */
    final void setOptions(Values newValues, List<Parameter<?>> parameters) {
        values = newValues;
        if (!parameters.equals(shownParameters)) {
            shownParameters = parameters;
            form.clear();
            parameters.forEach(parameter -> form.add(Field.among(parameter, this::values, edited -> {
                values = edited;
                changed();
                // The edited control is still handling its event, and may be among those that get replaced.
                canvas.getDisplay().asyncExec(() -> {
                    if (!canvas.isDisposed()) {
                        optionsEdited();
                    }
                });
            })));
            form.getControl().getParent().layout(true, true);
        }
        form.refresh();
    }

    /** Drops the preview in progress, and starts another once the user pauses. */
    final void changed() {
        stopPreview();
        failure = null;
        getControl().getDisplay().timerExec(MILLIS_AFTER_TYPING, startPreview);
        validate();
    }

    /** Returns whether the preview shows the current settings. */
    final boolean isPreviewCurrent() {
        return running.isDone() && !running.isCompletedExceptionally();
    }

    final void stopPreview() {
        getControl().getDisplay().timerExec(-1, startPreview);
        running.cancel(false);
        running = new CompletableFuture<>();
    }

    /**
     * Shows the page's message, and enables Finish if nothing stands in its way.
     *
     * @param ready whether everything needed has been entered
     * @param problem shown unless the preview has failed, which comes first
     */
    final void showStatus(boolean ready, @Nullable String problem, @Nullable String warning) {
        setErrorMessage(failure == null ? problem : failure);
        setMessage(warning, WARNING);
        setPageComplete(ready && failure == null && problem == null);
    }

    private void startPreview() {
        Jobs.Work<Preview> work = previewWork();
        placeholder = work == null ? "" : "Working...";
        canvas.redraw();
        if (work == null) {
            show(null, "");
            return;
        }
        summary.setText(picture == null ? "" : placeholder);
        running = Jobs.run("Previewing a terrain", work);
        running.whenComplete((preview, thrown) -> {
            if (thrown == null) {
                preview.accept.run();
                show(preview.picture, preview.summary);
            } else if (!Errors.isCancellation(thrown)) {
                String cause = thrown instanceof InputException input ? sentenceOf(input) : Errors.explain(thrown);
                failure = Character.toUpperCase(cause.charAt(0)) + cause.substring(1);
                placeholder = "";
                show(null, "");
            }
        });
    }

    /** Ends a reason with a full stop, unless it ends in a quoted name, as a command to be copied does. */
    private static String sentenceOf(InputException refusal) {
        return refusal.reason() + (refusal.reason().endsWith("\"") ? "" : ".");
    }

    private void show(@Nullable ImageData data, String text) {
        setPicture(data == null ? null : new Image(canvas.getDisplay(), data));
        summary.setText(Texts.plain(text));
        canvas.redraw();
        validate();
    }

    private void setPicture(@Nullable Image newPicture) {
        shift = new Point(0, 0);
        Image old = picture;
        picture = newPicture;
        if (old != null) {
            old.dispose();
        }
    }

    private void drag(Event event) {
        Image image = picture;
        Point start = grip;
        boolean pannable = image != null && isPannable();
        canvas.setCursor(pannable ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZEALL) : null);
        if (event.type == SWT.MouseDown && event.button == 1 && pannable && isPreviewCurrent()) {
            grip = new Point(event.x, event.y);
        } else if (start != null && image != null) {
            shift = new Point(event.x - start.x, event.y - start.y);
            canvas.redraw();
            if (event.type == SWT.MouseUp) {
                grip = null;
                panned((double) shift.x / drawnSize(image).x, (double) shift.y / drawnSize(image).y);
            }
        }
    }

    private Point drawnSize(Image image) {
        Rectangle size = image.getBounds();
        double scale = Math.min((double) canvas.getSize().x / size.width, (double) canvas.getSize().y / size.height);
        return new Point((int) Math.ceil(size.width * scale), (int) Math.ceil(size.height * scale));
    }

    private void paint(GC gc) {
        Point area = canvas.getSize();
        gc.setBackground(Colours.shade(canvas, 0.08));
        gc.fillRectangle(0, 0, area.x, area.y);
        Image image = picture;
        if (image == null) {
            String text = placeholder.isEmpty() ? "No preview" : placeholder;
            Point extent = gc.textExtent(text);
            gc.setForeground(Colours.shade(canvas, 0.6));
            gc.drawText(text, (area.x - extent.x) / 2, (area.y - extent.y) / 2);
            return;
        }
        Rectangle size = image.getBounds();
        Point drawn = drawnSize(image);
        int left = (area.x - drawn.x) / 2 + shift.x;
        int top = (area.y - drawn.y) / 2 + shift.y;
        gc.drawImage(image, 0, 0, size.width, size.height, left, top, drawn.x, drawn.y);
    }
}
