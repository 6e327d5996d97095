package org.diorama.terrain.ui.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.ui.Colours;
import org.diorama.viewport.input.Scroll;
import org.diorama.viewport.marks.Mark;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** A map of one version of a terrain, tinted where it differs from another, with the lines of the layers that do. */
public final class ChangeMap {
    private static final int OWN_LINE = 0xffffff;
    private static final int OTHER_LINE = 0x303030;
    private static final int STEPS_PER_SPAN = 12;

    private final Composite area;
    private final MapSurface surface;
    private Composition shown = Composition.flattened(
            Terrain.of(HeightField.flat(HeightField.MIN_SIZE, HeightField.MIN_SIZE, GridScale.UNIT, 0)));
    private Composition other = shown;
    private List<Terrain> disputed = List.of();
    private Bounds selected = Bounds.EMPTY;

    public ChangeMap(Composite parent) {
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(area);
        surface = new MapSurface(area, () -> shown.terrain(), () -> new MapStyle.Changes(other.terrain(), disputed));
        GridDataFactory.fillDefaults().grab(true, true).applyTo(surface.control());
        surface.control().addListener(SWT.MouseDown, surface::grab);
        surface.control().addListener(SWT.Paint, event -> paint(event.gc));
        Scroll.listen(surface.control(), surface::zoom);

        Composite legend = new Composite(area, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(legend);
        RowLayoutFactory.swtDefaults().spacing(8).applyTo(legend);
        addKey(legend, MapStyle.Changes.HIGHER, "Higher");
        addKey(legend, MapStyle.Changes.LOWER, "Lower");
        addKey(legend, MapStyle.Changes.PAINTED, "Painted");
        addKey(legend, MapStyle.Changes.CONFLICT, "Conflict");
        addKey(legend, OWN_LINE, "Line");
        addKey(legend, OTHER_LINE, "Other line");
    }

    public Control control() {
        return area;
    }

    /** @param sides none, or the two results of a merge, which differ only by its conflicts */
    public void show(Composition version, Composition comparedWith, List<Terrain> sides) {
        shown = version;
        other = comparedWith;
        disputed = sides;
        surface.control().redraw();
    }

    /** Outlines an area and goes there. An empty one shows the whole terrain. */
    public void select(Bounds place) {
        selected = place;
        if (place.isEmpty()) {
            surface.frame();
        } else {
            surface.frame(place);
        }
    }

    /** Returns the area of a layer's points that differ between the versions, or else of all its points. */
    public Bounds placeOf(String layer) {
        List<SplinePoint> own = pointsOf(shown, layer);
        List<SplinePoint> their = pointsOf(other, layer);
        List<SplinePoint> differing = Stream.concat(own.stream(), their.stream())
                .filter(point -> !own.contains(point) || !their.contains(point))
                .toList();
        return (differing.isEmpty() ? own : differing)
                .stream()
                        .map(at -> new Bounds(at.x(), 0, at.z(), at.x(), 0, at.z()).grown(Math.max(4, at.width())))
                        .reduce(Bounds.EMPTY, Bounds::union);
    }

    private static List<SplinePoint> pointsOf(Composition version, String layer) {
        return version.source().layer(layer).map(Layer::points).orElse(List.of());
    }

    private void paint(GC gc) {
        paintLines(gc, other, shown, OTHER_LINE);
        paintLines(gc, shown, other, OWN_LINE);
        if (!selected.isEmpty()) {
            Vector2dc first = onScreen(selected.minX(), selected.minZ());
            Vector2dc last = onScreen(selected.maxX(), selected.maxZ());
            List<Vector2dc> corners =
                    List.of(first, new Vector2d(last.x(), first.y()), last, new Vector2d(first.x(), last.y()), first);
            MapSurface.paint(gc, new Mark(corners, 2, 0, Colours.rgb(Colours.accent())));
        }
    }

    private void paintLines(GC gc, Composition version, Composition comparedWith, int colour) {
        for (Layer layer : version.source().layers()) {
            if (!comparedWith.source().layer(layer.id()).equals(Optional.of(layer))) {
                List<Vector2dc> line = new ArrayList<>();
                var spline = layer.spline();
                for (int span = 0; span < spline.spans(); span++) {
                    for (int step = 0; step <= STEPS_PER_SPAN; step++) {
                        SplinePoint at = spline.at(span, (double) step / STEPS_PER_SPAN);
                        line.add(onScreen(at.x(), at.z()));
                    }
                }
                if (!line.isEmpty()) {
                    MapSurface.paint(gc, new Mark(line, 1.5, 0, colour));
                }
                layer.points()
                        .forEach(at -> MapSurface.paint(gc, Mark.disc(onScreen(at.x(), at.z()), 6, colour, null)));
            }
        }
    }

    private Vector2dc onScreen(double x, double z) {
        MapWindow window = surface.window();
        return new Vector2d(window.screenX(x), window.screenY(z));
    }

    private static void addKey(Composite legend, int rgb, String text) {
        Composite key = new Composite(legend, SWT.NONE);
        RowLayoutFactory.fillDefaults().center(true).wrap(false).spacing(4).applyTo(key);
        Label swatch = new Label(key, SWT.NONE);
        swatch.setLayoutData(new RowData(12, 12));
        swatch.addListener(SWT.Paint, event -> {
            event.gc.setBackground(new Color(rgb >> 16, rgb >> 8 & 255, rgb & 255));
            event.gc.fillRectangle(0, 0, 11, 11);
            event.gc.drawRectangle(0, 0, 11, 11);
        });
        new Label(key, SWT.NONE).setText(text);
    }
}
