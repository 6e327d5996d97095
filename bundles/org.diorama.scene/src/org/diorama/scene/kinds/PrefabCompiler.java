package org.diorama.scene.kinds;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.animation.flight.Tween;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.Links;
import org.diorama.model.SceneFile;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.runtime.motion.Flight;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.fall.FallFinder;
import org.diorama.scene.prefab.Prefab;
import org.diorama.scene.prefab.Variant;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.query.Lanes;

/** Compiles the prefabs of a scene, each variant once. */
public final class PrefabCompiler {
    public static final int DEEPEST_NESTING = 16;

    /** A prefab, with what the scene needs to go on with its animators. */
    record Compiled(Prefab prefab, Map<String, Flight<Tween>> flights, Map<String, FallFinder.Faller> fallers) {}

    /** @param problems those within the prefab */
    private record Outcome(Optional<Compiled> compiled, List<Problem> problems) {}

    private PrefabCompiler() {}

    /** Returns a scene file as one mesh, or reports on an element why it has none. */
    public static Optional<MeshAsset> meshOf(String path, String elementId, CompileContext context) {
        return compile(Variant.plain(path), elementId, context)
                .map(compiled -> context.cached(MeshAsset.class, compiled.prefab, compiled.prefab::whole));
    }

    /** Reports what is wrong with the prefab or in it on an element. */
    static Optional<Compiled> compile(Variant variant, String elementId, CompileContext context) {
        return compile(variant, elementId, "", context);
    }

    /** @param name of the instance, which is named in the problems of the parts that it overrides */
    static Optional<Compiled> compile(Variant variant, String elementId, String name, CompileContext context) {
        if (variant.path().isBlank()) {
            context.report(Problem.error(elementId, "An instance has no prefab"));
            return Optional.empty();
        }
        Outcome outcome = context.once(Outcome.class, variant, () -> {
            try {
                Path file = RelativePaths.find(context.sceneFile().getParent(), variant.path());
                return context.nested(Outcome.class, variant, file, inner -> outcome(variant, file, inner));
            } catch (InputException e) {
                return failed(e.reason());
            }
        });
        for (Problem problem : outcome.problems) {
            boolean isOverridden = variant.overrides().stream()
                    .anyMatch(value -> Links.rootOf(value.part()).equals(problem.elementId()));
            context.report(problem.passedOn(
                    elementId, variant.path() + (isOverridden ? ", as '" + name + "' overrides it: " : ": ")));
        }
        return outcome.compiled;
    }

    private static Outcome outcome(Variant variant, Path file, CompileContext context) {
        List<Path> chain = context.enclosingFiles();
        if (chain.indexOf(file) < chain.size() - 1) {
            return failed("it contains itself");
        } else if (chain.size() > DEEPEST_NESTING + 1) {
            return failed("prefabs are nested more than " + DEEPEST_NESTING + " deep");
        }
        Scene scene;
        try {
            Optional<SceneSnapshot> open = context.openScene(file);
            scene = (open.isPresent()
                            ? open.get()
                            : context.read(file, SceneSnapshot.class, same -> SceneSnapshot.of(SceneFile.read(file))))
                    .toScene();
        } catch (InputException e) {
            return failed(e.reason());
        }
        Variant.Applied applied =
                variant.applyTo(scene, file.getParent(), context.sceneFile().getParent());
        applied.stray().stream()
                .map(stray -> Problem.warning(
                        Links.rootOf(stray.part()), "an override of " + stray.property() + " no longer finds its part"))
                .forEach(context::report);
        SceneSnapshot content = SceneSnapshot.of(scene);
        Map<String, String> names =
                Scenes.all(scene, Element.class).stream().collect(Collectors.toMap(Element::getId, Element::getName));

        Set<String> staging = Scenes.all(scene, Node.class).stream()
                .filter(Prefab::isStaging)
                .map(Node::getId)
                .collect(Collectors.toSet());
        List<NodeDescription> nodes = Describer.describe(scene, EditingAids.NONE, context::report).stream()
                .map(node -> staging.contains(node.id()) ? node.withoutContent() : node)
                .toList();
        TreeCompiler tree = new TreeCompiler(nodes, context);
        List<SceneNode> compiled = tree.compile(new CompiledNodes());
        double end = Math.max(Lanes.keysEnd(scene.getConductor()), tree.grafts().end());
        SceneGraph graph = new SceneGraph(compiled, SceneGraph.Timebase.STILL.with(Soundtrack.SILENT, end), Map.of());
        Prefab prefab = new Prefab(
                file, content, applied.untimed(), names, graph, tree.grafts().prefabs());
        return new Outcome(Optional.of(new Compiled(prefab, tree.flights(), tree.fallers())), context.problems());
    }

    private static Outcome failed(String reason) {
        return new Outcome(Optional.empty(), List.of(Problem.error("", reason)));
    }
}
