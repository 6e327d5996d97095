package org.diorama.scene.ui.overlay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.Locator;
import org.diorama.graph.Viewpoint;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.EmptyShape;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.entity.EntityIcons;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.scene.ui.kind.NodeUis;
import org.diorama.scene.ui.kind.Wires;
import org.diorama.ui.Icons;
import org.diorama.ui.Preference;
import org.diorama.viewport.marks.ImagePixels;
import org.diorama.viewport.marks.Mark;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * Turns icons into marks. So that hundreds of markers stay legible, the selected and the nearer ones come first: one
 * that they would cover shrinks to a dot, and a label shows only where it covers nothing.
 */
final class IconPainter {
    /** The diameter of an icon's disc, in points. */
    static final int DIAMETER = 24;

    /** Icons nearer than this many metres are left out, such as that of the camera which is being looked through. */
    static final double NEAREST = 0.05;

    private static final int DOT = 7;
    private static final int DISC = 0xf4f5f7;
    private static final int WIRE = 0x7fd4ff;
    private static final int SELECTED = 0xff9a2e;

    /** How many markers have their icons, their wires and references, and their labels. The rest are dots. */
    private static final int MOST_ICONS = 80;

    private static final int MOST_WIRED = 40;
    private static final int MOST_LABELS = 25;

    /** @param at on the screen, with its depth */
    private record Seen(Icon icon, Vector3d at, boolean isSelected) {
        int x() {
            return (int) Math.round(at.x);
        }

        int y() {
            return (int) Math.round(at.y);
        }
    }

    private final SceneDocument document;
    private final Control canvas;
    private final Labels labels;
    private final Map<String, Pixels> pictures = new HashMap<>();

    IconPainter(SceneDocument document, Control canvas) {
        this.document = document;
        this.canvas = canvas;
        labels = new Labels(canvas);
    }

    List<Mark> marks(Stream<Icon> icons, Set<EObject> selected, Viewpoint view) {
        Point size = canvas.getSize();
        Rectangle screen = new Rectangle(-DIAMETER, -DIAMETER, size.x + 2 * DIAMETER, size.y + 2 * DIAMETER);
        List<Seen> all = icons.map(icon -> new Seen(
                        icon, view.project(icon.origin(), size.x, size.y), selected.contains(icon.node())))
                .sorted(Comparator.comparing((Seen seen) -> !seen.isSelected)
                        .thenComparingDouble(seen -> seen.icon.origin().distanceSquared(view.position())))
                .toList();
        ReferenceLines references = new ReferenceLines(document, view, size);
        List<Mark> marks = new ArrayList<>();
        List<Mark> dots = new ArrayList<>();
        List<Seen> whole = new ArrayList<>();
        Room room = new Room();
        Room dotRoom = new Room();
        int wired = 0;
        int markers = 0;
        for (Seen seen : all) {
            Icon icon = seen.icon;
            boolean isInSight = seen.at.z > NEAREST && screen.contains(seen.x(), seen.y());
            if (!icon.isMarker() || seen.isSelected && selected.size() <= MOST_ICONS) {
                drawWires(seen, view, marks);
                references.draw(icon, true, marks);
            } else if (isInSight && wired++ < MOST_WIRED || !isInSight && reachesNear(icon, view)) {
                drawWires(seen, view, marks);
                references.draw(icon, false, marks);
            } else {
                references.drawTo(icon, selected, marks);
            }
            if (!isInSight) {
                continue;
            } else if (markers < MOST_ICONS && room.take(square(seen, DIAMETER - 6)) || !icon.isMarker()) {
                whole.add(seen);
                markers += icon.isMarker() ? 1 : 0;
            } else if (dotRoom.take(square(seen, DOT - 2))) {
                dots.add(Mark.disc(new Vector2d(seen.x(), seen.y()), DOT, seen.isSelected ? SELECTED : colour(icon, DISC), null));
            }
        }
        marks.addAll(dots);
        for (int i = whole.size() - 1; i >= 0; i--) {
            drawDisc(whole.get(i), marks);
        }
        drawLabels(whole, room, marks);
        document.picking().hint().ifPresent(hint -> marks.add(labels.of(hint).at(size.x / 2, DIAMETER)));
        return marks;
    }

    /** Whether a marker is so large or so near that its wires may show although its origin does not. */
    private static boolean reachesNear(Icon icon, Viewpoint view) {
        return icon.origin().distance(view.position()) < 3 * icon.toWorld().getScale(new Vector3d()).length();
    }

    private void drawWires(Seen seen, Viewpoint view, List<Mark> marks) {
        Icon icon = seen.icon;
        Wires wires = new Wires(view, canvas.getSize(), icon.toWorld(), seen.isSelected ? SELECTED : colour(icon, WIRE), marks);
        if (icon.kind().isEmpty() || !(icon.isPart() || icon.node() instanceof Empty)) {
            NodeUis.of(icon.node()).drawWires(wires, seen.isSelected);
        } else if (!icon.isPart() || isLocator(icon.id())) {
            wires.marker(EmptyShape.get(icon.kind().get().shape()));
        }
    }

    private boolean isLocator(String id) {
        return document.compiled().runtime().node(id).filter(node -> node.content() instanceof Locator).isPresent();
    }

    private void drawDisc(Seen seen, List<Mark> marks) {
        Vector2d centre = new Vector2d(seen.x(), seen.y());
        if (seen.isSelected) {
            marks.add(Mark.disc(centre, DIAMETER + 5, SELECTED, null));
        }
        marks.add(Mark.disc(centre, DIAMETER, colour(seen.icon, DISC), picture(seen.icon)));
    }

    private void drawLabels(List<Seen> whole, Room room, List<Mark> marks) {
        int left = Preference.LABELS.isOn() ? MOST_LABELS : 0;
        for (Seen seen : whole) {
            if (left > 0 && seen.icon.isMarker() && !seen.icon.name().isBlank()) {
                Labels.Label label = labels.ofName(seen.icon.name());
                int y = seen.y() + (DIAMETER + label.height()) / 2 + 3;
                if (room.take(label.around(seen.x(), y))) {
                    marks.add(label.at(seen.x(), y));
                    left--;
                }
            }
        }
    }

    private Pixels picture(Icon icon) {
        int zoom = canvas.getMonitor().getZoom();
        EntityKind kind = icon.kind().orElse(null);
        if (kind == null) {
            String name = ElementIcons.name(icon.node());
            return pictures.computeIfAbsent(
                    name + "@" + zoom,
                    key -> ImagePixels.of(Icons.image(IconPainter.class, name).getImageData(zoom)));
        }
        Vec3 light = kind.colour().linear();
        Rgb ink = 0.21 * light.x() + 0.72 * light.y() + 0.07 * light.z() > 0.45 ? Rgb.BLACK : Rgb.WHITE;
        return pictures.computeIfAbsent(
                kind.icon() + ink + "@" + zoom, key -> ImagePixels.of(EntityIcons.tinted(kind.icon(), ink, zoom)));
    }

    private static int colour(Icon icon, int otherwise) {
        return icon.kind().map(kind -> kind.colour().packed()).orElse(otherwise);
    }

    private static Rectangle square(Seen seen, int side) {
        return new Rectangle(seen.x() - side / 2, seen.y() - side / 2, side, side);
    }
}
