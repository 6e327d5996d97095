package org.diorama.scene.ui.handles;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Node;
import org.diorama.scene.edit.NodePose;
import org.diorama.scene.edit.TransformChange;
import org.diorama.scene.place.Arrangement;
import org.diorama.scene.place.Body;
import org.diorama.scene.place.Box;
import org.diorama.scene.place.GroundDrop;
import org.diorama.scene.place.Grounding;
import org.diorama.scene.place.Pivots;
import org.diorama.scene.place.SnapGrid;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Widget;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The commands that move the selection, or its pivots, by what the scene shows. */
final class Arranging {
    static final String MOVE_PIVOT = "Move Pivot";

    private final SceneDocument document;
    private final HandleTool handles;
    private final Searches searches;

    Arranging(SceneDocument document, HandleTool handles, Widget owner) {
        this.document = document;
        this.handles = handles;
        searches = new Searches(owner);
    }

    /** The part of an instance has none, since its keys belong to the prefab. */
    static boolean hasPivot(SceneDocument document, Node node) {
        return Pivots.suits(node) && !document.entered().holds(node);
    }

    /** Moves the pivot of each node to its point in the world, as one undo step. */
    static void movePivots(SceneDocument document, List<Node> nodes, List<Vector3dc> points) {
        document.history().editDirectly(MOVE_PIVOT, false, () -> {
            Pivots pivots = new Pivots(
                    document.scene(),
                    document.space(),
                    document.compiled().runtime(),
                    document.playback().time());
            for (int index = 0; index < nodes.size(); index++) {
                pivots.move(nodes.get(index), points.get(index));
            }
        });
    }

    void dropToGround() {
        move("Drop to the Ground", scene -> GroundDrop.offsets(scene.bodies(), scene.others()));
    }

    /** @param pivotTool chooses the tool that moves a pivot by hand */
    void fill(IMenuManager menu, IAction pivotTool) {
        List<Node> nodes = handles.nodes();
        if (!nodes.isEmpty()) {
            MenuManager align = Menus.submenu(menu, "Align and Di&stribute", "");
            IAction drop = Menus.action("&Drop to the Ground", "drop", this::dropToGround);
            drop.setActionDefinitionId("org.diorama.ui.handles.drop");
            align.add(drop);
            fillAlign(align, nodes.size());
        }
        List<Node> pivoted =
                nodes.stream().filter(node -> hasPivot(document, node)).toList();
        if (!pivoted.isEmpty()) {
            MenuManager pivot = Menus.submenu(menu, "Pi&vot", "pivot");
            pivot.add(pivotTool);
            pivot.add(Menus.action("To the &Centre", "", () -> movePivots(pivoted, Box::centre)));
            pivot.add(Menus.action("To the &Bottom", "", () -> movePivots(pivoted, Box::bottom)));
            pivot.add(Menus.action(
                    "&Reset",
                    pivoted.stream().anyMatch(node -> !NodeSpace.pivot(node).equals(Vec3.ZERO)),
                    () -> movePivots(
                            document,
                            pivoted,
                            pivoted.stream()
                                    .<Vector3dc>map(node -> document.space()
                                            .contentToWorld(node)
                                            .getTranslation(new Vector3d()))
                                    .toList())));
        }
    }

    private void fillAlign(IMenuManager menu, int count) {
        SnapGrid grid = handles.grid();
        for (int axis = 0; axis < 3 && count > 1; axis++) {
            MenuManager along = Menus.submenu(menu, "Along &" + "XYZ".charAt(axis), "");
            Vector3d direction = grid.axis(axis);
            for (Arrangement arrangement : Arrangement.values()) {
                if (arrangement == Arrangement.EVEN_CENTRES) {
                    along.add(new Separator());
                }
                along.add(Menus.action(
                        label(arrangement, axis),
                        count >= arrangement.fewest(),
                        () -> move(
                                arrangement.fewest() > 2 ? "Distribute" : "Align",
                                scene -> arrangement.offsets(scene.bodies(), direction))));
            }
        }
        menu.add(Menus.action(
                "To the &Grid of " + SnapOptions.label(grid.step()),
                "",
                () -> move(
                        "Align",
                        scene -> scene.bodies().stream()
                                .<Vector3dc>map(
                                        body -> grid.nearest(body.origin()).sub(body.origin()))
                                .toList())));
    }

    private static String label(Arrangement arrangement, int axis) {
        return switch (arrangement) {
            case LOWEST ->
                List.of("&Left Sides (-X)", "&Bottoms", "&Backs (-Z)").get(axis);
            case CENTRES -> "&Centres";
            case HIGHEST ->
                List.of("&Right Sides (+X)", "&Tops", "&Fronts (+Z)").get(axis);
            case ORIGINS -> "&Pivots";
            case EVEN_CENTRES -> "&Distribute Centres";
            case EVEN_GAPS -> "Distribute with Even &Gaps";
        };
    }

    private void movePivots(List<Node> nodes, Function<Box, Vector3dc> point) {
        search(
                nodes,
                scene -> scene.bodies().stream().map(Body::box).map(point).toList(),
                points -> movePivots(document, nodes, points));
    }

    private void move(String label, Function<Surroundings, List<Vector3dc>> offsets) {
        List<Node> nodes = handles.nodes();
        search(nodes, offsets, found -> {
            NodeSpace space = document.space();
            document.edit(label, () -> {
                for (int index = 0; index < nodes.size(); index++) {
                    Node node = nodes.get(index);
                    Vector3dc offset = found.get(index);
                    new Grounding(
                                    node,
                                    NodePose.of(node, space),
                                    document.compiled().runtime())
                            .move(new TransformChange.Move(offset), Math.hypot(offset.x(), offset.z()) < 1e-9);
                }
            });
        });
    }

    /** Waits for the compiled scene, searches on a worker, and then edits unless the scene has changed meanwhile. */
    private void search(
            List<Node> nodes, Function<Surroundings, List<Vector3dc>> question, Consumer<List<Vector3dc>> edit) {
        if (nodes.isEmpty()) {
            return;
        }
        document.compilation().whenCurrent(() -> {
            Surroundings scene = new Surroundings(document, nodes);
            long state = document.history().state();
            searches.each(() -> question.apply(scene), found -> {
                if (document.history().state() == state) {
                    edit.accept(found);
                }
            });
        });
    }
}
