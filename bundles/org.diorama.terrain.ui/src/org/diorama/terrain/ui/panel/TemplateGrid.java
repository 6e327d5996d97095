package org.diorama.terrain.ui.panel;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.Template;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.terrain.ui.state.Swatches;
import org.diorama.ui.Colours;
import org.diorama.ui.FileDropTarget;
import org.diorama.ui.Texts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The terrain's templates as pictures, of which a click or the arrow keys select one. */
final class TemplateGrid {
    private static final int COLUMNS = 4;
    private static final int GAP = 4;

    private final EditorState state;
    private final Canvas canvas;
    private final int rowHeight;
    private List<Object> shown = List.of();

    TemplateGrid(Composite parent, EditorState state, TemplateSelection selection) {
        this.state = state;
        GC measure = new GC(parent);
        rowHeight = Swatches.SIZE + 2 * GAP + measure.getFontMetrics().getHeight();
        measure.dispose();
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED) {
            @Override
            @NonNullByDefault({})
            public Point computeSize(int widthHint, int heightHint, boolean changed) {
                int rows = (templates().size() + COLUMNS - 1) / COLUMNS;
                return new Point(Math.max(widthHint, COLUMNS * 2 * GAP), rows * rowHeight);
            }
        };
        canvas.setData("label", "templates");
        selection.attachMenu(canvas);
        FileDropTarget.ofFiles(canvas, (files, place) -> TemplateSection.addFrom(state, files));
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, event -> select(indexAt(event.x, event.y)));
        canvas.addListener(SWT.MouseMove, event -> {
            int index = indexAt(event.x, event.y);
            canvas.setToolTipText(
                    index < templates().size()
                            ? Texts.plain(templates().get(index).name())
                            : null);
        });
        canvas.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
        canvas.addListener(
                SWT.KeyDown,
                event -> select(state.toolbox().template()
                        + switch (event.keyCode) {
                            case SWT.ARROW_LEFT -> -1;
                            case SWT.ARROW_RIGHT -> 1;
                            case SWT.ARROW_UP -> -COLUMNS;
                            case SWT.ARROW_DOWN -> COLUMNS;
                            default -> 0;
                        }));
        Runnable follower = this::redrawIfChanged;
        state.addListener(follower);
        canvas.addDisposeListener(event -> state.removeListener(follower));
    }

    Control control() {
        return canvas;
    }

    private List<Template> templates() {
        return state.terrain().templates();
    }

    private void redrawIfChanged() {
        List<Object> now = new ArrayList<>(List.of(templates(), state.toolbox().template()));
        templates().forEach(template -> now.add(state.swatches().of(template)));
        if (!now.equals(shown)) {
            shown = now;
            canvas.redraw();
        }
    }

    private int indexAt(int x, int y) {
        return y / rowHeight * COLUMNS + Numbers.clamp(x * COLUMNS / Math.max(1, canvas.getSize().x), 0, COLUMNS - 1);
    }

    private void select(int index) {
        if (index >= 0 && index < templates().size()) {
            state.toolbox().selectTemplate(index);
        }
    }

    private void paint(GC gc) {
        int width = canvas.getSize().x / COLUMNS;
        gc.setAntialias(SWT.ON);
        gc.setBackground(canvas.getParent().getBackground());
        gc.fillRectangle(canvas.getClientArea());
        Rectangle visible = gc.getClipping();
        for (int i = 0; i < templates().size() && width > 2 * GAP; i++) {
            Template template = templates().get(i);
            Rectangle cell = new Rectangle(i % COLUMNS * width, i / COLUMNS * rowHeight, width, rowHeight);
            gc.setClipping(cell.intersection(visible));
            if (i == state.toolbox().template()) {
                gc.setBackground(Colours.mix(canvas.getParent().getBackground(), Colours.accent(), 0.45));
                gc.fillRoundRectangle(cell.x, cell.y, cell.width, cell.height, 8, 8);
            }
            Image image = new Image(gc.getDevice(), picture(template));
            gc.drawImage(
                    image,
                    0,
                    0,
                    Swatches.SIZE,
                    Swatches.SIZE,
                    cell.x + GAP,
                    cell.y + GAP,
                    width - 2 * GAP,
                    Swatches.SIZE);
            image.dispose();
            int indent = Math.max(GAP, (width - gc.stringExtent(template.name()).x) / 2);
            gc.drawString(template.name(), cell.x + indent, cell.y + GAP + Swatches.SIZE + GAP / 2, true);
        }
    }

    private ImageData picture(Template template) {
        ImageData data = new ImageData(Swatches.SIZE, Swatches.SIZE, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        int[] pixels = state.swatches().of(template).pixels().clone();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Swatches.tinted(Rgb.of(pixels[i]), template.tint()).packed();
        }
        data.setPixels(0, 0, pixels.length, pixels, 0);
        return data;
    }
}
