package org.diorama.scene.ui.kind;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.model.Features;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.runtime.terrain.Route;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.Insertion;
import org.diorama.scene.edit.MeshAdditions;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.props.Lineup;
import org.diorama.scene.props.Props;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.add.Additions;
import org.diorama.scene.ui.add.FileAdditions;
import org.diorama.scene.ui.rows.FormRows;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;

/** A fence is made of a mesh file, one of the scene's meshes or a shape. Properties offers the lines of its terrain. */
final class FenceUi extends DrawnUi<Fence> {
    FenceUi(Fence node) {
        super(node, "fence", AddSection.FENCES);
    }

    @Override
    public void fillAddMenu(IMenuManager menu, Additions additions) {
        PropUi.fillMeshMenu(
                menu,
                additions,
                "A fence needs a terrain",
                mesh -> new FileAdditions(additions)
                        .measure(mesh, size -> add(additions, mesh, Lineup.spacingFor(size))));
        if (MeshAdditions.terrainForProps(additions.insertion()).isPresent()) {
            menu.add(new Separator());
            menu.add(Menus.action(
                    "A Plain &Wall",
                    true,
                    () -> add(
                            additions,
                            insertion -> SceneParts.addShape(
                                    insertion.scene(), "Wall", ShapeKind.BOX, new Vec3(2, 1.2, 0.3)),
                            0)));
            menu.add(Menus.action(
                    "Plain &Posts",
                    true,
                    () -> add(
                            additions,
                            insertion -> SceneParts.addShape(
                                    insertion.scene(), "Post", ShapeKind.CYLINDER, new Vec3(0.15, 1.2, 0.15)),
                            3)));
        }
    }

    private static void add(Additions additions, Function<Insertion, MeshSource> mesh, double spacing) {
        additions.add("Fence", insertion -> {
            Fence fence = MeshAdditions.fence(
                    insertion,
                    mesh.apply(insertion),
                    additions.document().compiled().runtime());
            fence.setSpacing(spacing);
            return fence;
        });
    }

    /** A fence is long, and the user is looking at its road already. */
    @Override
    public Framing framingWhenAdded() {
        return new Framing(0, 0);
    }

    @Override
    public OptionalLong instanceCount(CompiledScene compiled) {
        return stillInstances(compiled);
    }

    @Override
    public void addRowsBefore(EStructuralFeature feature, FormRows rows) {
        if (feature != ScenePackage.Literals.FENCE__SIDE) {
            return;
        }
        List<Route> routes = Props.routesOf(node, rows.document().compiled().runtime());
        List<ParameterType.Option<String>> options = new ArrayList<>();
        routes.forEach(route -> options.add(new ParameterType.Option<>(route.id(), route.name(), route.id())));
        if (routes.stream().noneMatch(route -> route.id().equals(node.getLine()))) {
            options.add(new ParameterType.Option<>(node.getLine(), "None", node.getLine()));
        }
        rows.startSection(Features.section(feature));
        rows.add(
                new Parameter<>(
                        "line",
                        "Line",
                        "A road, a river or a line of the terrain.",
                        "",
                        new ParameterType.Choice<>(options),
                        options.get(0).value()),
                rows.document().selected(Fence.class),
                Fence::getLine,
                (fence, id) -> routes.stream()
                        .filter(route -> route.id().equals(id))
                        .forEach(route -> Props.follow(fence, route)));
    }
}
