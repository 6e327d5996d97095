package org.diorama.scene.ui.overlay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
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

    /** With more markers in sight than this, those that have icons keep far apart, and are at most half as many. */
    private static final int CROWD = 60;

    private static final int APART_IN_CROWD = 64;

    /** @param at on the screen, with its depth */
    private record Seen(Icon icon, Vector3d at, double distance, boolean isSelected) {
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
                        icon,
                        view.project(icon.origin(), size.x, size.y),
                        icon.origin().distance(view.position()),
                        selected.contains(icon.node())))
                .sorted(Comparator.comparing((Seen seen) -> !seen.isSelected).thenComparingDouble(Seen::distance))
                .toList();
        Predicate<Seen> inSight = seen -> seen.at.z > NEAREST && screen.contains(seen.x(), seen.y());
        boolean isCrowd = all.stream()
                        .filter(inSight)
                        .filter(seen -> seen.icon.isMarker())
                        .count()
                > CROWD;
        ReferenceLines references = new ReferenceLines(document, view, size);
        List<Mark> marks = new ArrayList<>();
        List<Mark> dots = new ArrayList<>();
        List<Seen> whole = new ArrayList<>();
        Room room = new Room();
        Room dotRoom = new Room();
        int left = isCrowd ? CROWD / 2 : CROWD;
        for (Seen seen : all) {
            Icon icon = seen.icon;
            boolean isDetailed = !icon.isMarker() || seen.isSelected && selected.size() <= CROWD || reachesNear(seen);
            if (inSight.test(seen)) {
                if (!icon.isMarker() || left > 0 && room.take(square(seen, isCrowd ? APART_IN_CROWD : DIAMETER - 6))) {
                    whole.add(seen);
                    left -= icon.isMarker() ? 1 : 0;
                } else if (dotRoom.take(square(seen, DOT))) {
                    dots.add(Mark.disc(
                            new Vector2d(seen.x(), seen.y()),
                            DOT,
                            seen.isSelected ? SELECTED : colour(icon, DISC),
                            null));
                }
                isDetailed |= !isCrowd;
            }
            if (isDetailed) {
                drawWires(seen, view, marks);
            }
            references.draw(icon, isDetailed, seen.isSelected, marks);
        }
        marks.addAll(dots);
        for (int i = whole.size() - 1; i >= 0; i--) {
            drawDisc(whole.get(i), marks);
        }
        if (Preference.LABELS.isOn()) {
            drawLabels(whole, marks);
        }
        document.picking().hint().ifPresent(hint -> marks.add(labels.of(hint).at(size.x / 2, DIAMETER)));
        return marks;
    }

    /** Whether a marker is so large or so near that its wires matter in a crowd, or with its origin out of sight. */
    private static boolean reachesNear(Seen seen) {
        return seen.distance < 3 * seen.icon.toWorld().getScale(new Vector3d()).length();
    }

    private void drawWires(Seen seen, Viewpoint view, List<Mark> marks) {
        Icon icon = seen.icon;
        Wires wires = new Wires(
                view, canvas.getSize(), icon.toWorld(), seen.isSelected ? SELECTED : colour(icon, WIRE), marks);
        if (icon.kind().isEmpty() || !(icon.isPart() || icon.node() instanceof Empty)) {
            NodeUis.of(icon.node()).drawWires(wires, seen.isSelected);
        } else if (!icon.isPart() || isLocator(icon.id())) {
            wires.marker(EmptyShape.get(icon.kind().get().shape()));
        }
    }

    private boolean isLocator(String id) {
        return document.compiled()
                .runtime()
                .node(id)
                .filter(node -> node.content() instanceof Locator)
                .isPresent();
    }

    private void drawDisc(Seen seen, List<Mark> marks) {
        Vector2d centre = new Vector2d(seen.x(), seen.y());
        if (seen.isSelected) {
            marks.add(Mark.disc(centre, DIAMETER + 5, SELECTED, null));
        }
        marks.add(Mark.disc(centre, DIAMETER, colour(seen.icon, DISC), picture(seen.icon)));
    }

    /** The label of the first selected marker may cover an icon. */
    private void drawLabels(List<Seen> whole, List<Mark> marks) {
        Room room = new Room();
        whole.forEach(seen -> room.fill(square(seen, DIAMETER - 6)));
        for (Seen seen : whole) {
            if (seen.icon.isMarker() && !seen.icon.name().isBlank()) {
                Labels.Label label = labels.ofName(seen.icon.name());
                int y = seen.y() + (DIAMETER + label.height()) / 2 + 3;
                Rectangle area = label.around(seen.x(), y);
                if (room.isFree(area) || seen.isSelected && seen == whole.get(0)) {
                    room.fill(area);
                    marks.add(label.at(seen.x(), y));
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
