package org.diorama.scene.ui.overlay;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.diorama.base.spline.Segment;
import org.diorama.graph.Entity;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Links;
import org.diorama.model.scene.Node;
import org.diorama.runtime.terrain.Route;
import org.diorama.scene.entity.References;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.viewport.marks.Mark;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Point;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws an arrow from an entity to each node or spline that it refers to, in the colour of its kind. */
record ReferenceLines(SceneDocument document, Viewpoint view, Point size) {
    /** The length of an arrow's head, in points. */
    private static final double HEAD = 9;

    /** @param all false for only the arrows that end at a lone selected node, which are bold too */
    void draw(Icon from, boolean all, boolean isBold, List<Mark> marks) {
        List<EObject> selection = document.selection();
        String lone = selection.size() == 1 && selection.get(0) instanceof Node node ? node.getId() : "";
        for (String target : all || !lone.isEmpty() ? targetsOf(from) : List.<String>of()) {
            boolean isToSelected = target.equals(lone) || Links.rootOf(target).equals(lone);
            if (all || isToSelected) {
                draw(from, target, isBold || isToSelected, marks);
            }
        }
    }

    private List<String> targetsOf(Icon from) {
        return from.kind().isEmpty()
                ? List.of()
                : document.compiled()
                        .runtime()
                        .node(from.id())
                        .flatMap(SceneNode::entity)
                        .map(Entity::targets)
                        .orElse(List.of());
    }

    private void draw(Icon from, String target, boolean isBold, List<Mark> marks) {
        int rgb = from.kind().orElseThrow().colour().packed();
        double width = isBold ? 2.5 : 1.25;
        placeOf(target, from.origin())
                .flatMap(to -> Mark.line(view, size, from.origin(), to, width, rgb))
                .ifPresent(line -> {
                    marks.add(line);
                    Vector2d back = line.corner(0).sub(line.corner(1), new Vector2d());
                    if (back.length() > 2 * IconPainter.DIAMETER) {
                        back.normalize();
                        Vector2d tip = new Vector2d(line.corner(1)).fma(IconPainter.DIAMETER / 2.0 + 3, back);
                        Vector2d base = new Vector2d(tip).fma(HEAD, back);
                        Vector2d side = new Vector2d(-back.y, back.x).mul(0.4 * HEAD);
                        marks.add(new Mark(List.of(tip, new Vector2d(base).add(side), base.sub(side)), width, 1, rgb));
                    }
                });
    }

    /** Returns the origin of a node, or the point of a terrain's line that is nearest to a place. */
    private Optional<Vector3d> placeOf(String path, Vector3dc near) {
        SceneGraph scene = document.compiled().runtime();
        double time = document.playback().time();
        Optional<Route> line = References.line(scene, path);
        if (line.isEmpty()) {
            return scene.node(path).map(node -> scene.worldAt(node, time).getTranslation(new Vector3d()));
        }
        Matrix4dc ground = scene.worldAt(scene.node(Links.holderOf(path)).orElseThrow(), time);
        return line.get().course().segments().stream()
                .map(Segment::from)
                .map(point -> ground.transformPosition(new Vector3d(point.x(), point.y(), point.z())))
                .min(Comparator.comparingDouble(near::distanceSquared));
    }
}
