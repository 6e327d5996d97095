package org.diorama.scene.ui.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.merge.Change;
import org.diorama.base.tick.Workers;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.merge.SceneContent;
import org.diorama.ui.Colours;
import org.diorama.ui.Errors;
import org.diorama.ui.OpenTerrains;
import org.diorama.ui.UiThread;
import org.diorama.ui.Viewers;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.marks.Mark;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A scene in a viewport. The view stays as it is from one version to the next, so that flipping shows what moves. */
final class ScenePicture implements Picture {
    private static final int MOST_DOTS = 200;

    /**
     * What the picture needs of a version's model.
     *
     * @param users the ids of the nodes that use each mesh and material
     */
    record Source(SceneDescription description, Map<String, List<String>> users) {
        static Source of(SceneContent content) {
            Map<String, List<String>> users = new HashMap<>();
            for (Drawn node : Scenes.all(content.scene(), Drawn.class)) {
                Stream.of(node.getMesh(), node.getMaterial())
                        .filter(Objects::nonNull)
                        .forEach(used -> users.computeIfAbsent(used.getId(), none -> new ArrayList<>())
                                .add(node.getId()));
            }
            return new Source(SceneDescription.of(content.scene(), content.home()), users);
        }
    }

    private final Viewport viewport;
    private final SceneCompiler compiler = new SceneCompiler();
    private CompletableFuture<?> compiling = CompletableFuture.completedFuture(null);
    private List<Source> sources = List.of();

    /** Those of the sources, once they are compiled. */
    private List<SceneGraph> graphs = List.of();

    private int version;
    private List<Change> selected = List.of();
    private List<Vector3d> dots = List.of();

    ScenePicture(Composite parent) {
        viewport = Viewers.create(parent);
        viewport.addMarks(this::marks);
    }

    @Override
    public Control control() {
        return viewport.getControl();
    }

    @Override
    public void show(Outcome outcome, int chosen) {
        version = chosen;
        if (sources == outcome.scenes()) {
            showVersion();
            return;
        }
        List<Source> wanted = outcome.scenes();
        var terrains = OpenTerrains.snapshots();
        sources = wanted;
        graphs = List.of();
        compiling = compiling
                .handleAsync(
                        (last, failure) -> wanted.stream()
                                .map(source -> compiler.compile(source.description, terrains)
                                        .runtime()
                                        .at(0))
                                .toList(),
                        Workers.INTERACTIVE)
                .whenCompleteAsync(
                        (compiled, failure) -> {
                            if (failure != null) {
                                Errors.show("Cannot show the scene", failure);
                            } else if (sources == wanted && !control().isDisposed()) {
                                graphs = compiled;
                                select(selected);
                            }
                        },
                        UiThread.EXECUTOR);
    }

    @Override
    public void select(List<Change> changes) {
        selected = changes;
        if (!graphs.isEmpty()) {
            showVersion();
            Bounds all = Bounds.EMPTY;
            for (int side = 0; side < 2; side++) {
                all = nodes(side).stream().map(ScenePicture::boundsOf).reduce(all, Bounds::union);
            }
            viewport.frame(
                    all.isEmpty()
                            ? graphs.get(version).bounds()
                            : all.grown(all.size().length() / 6));
        }
    }

    private void showVersion() {
        if (!graphs.isEmpty()) {
            List<SceneNode> nodes = nodes(version);
            viewport.setScene(graphs.get(version));
            viewport.setGridVisible(graphs.get(version).terrains().isEmpty());
            viewport.setSelection(Set.copyOf(nodes.stream().map(SceneNode::id).toList()));
            dots = nodes.stream()
                    .filter(node -> !(node.content() instanceof SceneObject))
                    .limit(MOST_DOTS)
                    .map(node -> node.world().getTranslation(new Vector3d()))
                    .toList();
        }
    }

    /** Returns the nodes of a version that the selected changes are about, and those under them. */
    private List<SceneNode> nodes(int side) {
        Set<String> ids = new HashSet<>();
        for (Change change : selected) {
            ids.add(change.subject());
            ids.addAll(sources.get(side).users.getOrDefault(change.subject(), List.of()));
        }
        List<SceneNode> all = graphs.get(side).nodes();
        for (SceneNode node : all) {
            if (node.parent() != SceneNode.NO_PARENT
                    && ids.contains(all.get(node.parent()).id())) {
                ids.add(node.id());
            }
        }
        return all.stream().filter(node -> ids.contains(node.id())).toList();
    }

    private static Bounds boundsOf(SceneNode node) {
        return node.content() instanceof SceneObject object
                ? object.bounds()
                : new Bounds(-1, -1, -1, 1, 1, 1).transformed(node.world());
    }

    /** Marks the selected nodes that have nothing to outline. */
    private List<Mark> marks(Viewpoint view) {
        Point size = control().getSize();
        return dots.stream()
                .map(dot -> view.project(dot, size.x, size.y))
                .filter(at -> at.z > 0)
                .map(at -> Mark.disc(new Vector2d(at.x, at.y), 12, Colours.rgb(Colours.accent()), null))
                .toList();
    }
}
