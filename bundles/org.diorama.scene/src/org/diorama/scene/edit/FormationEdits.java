package org.diorama.scene.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.animation.formation.FillGenerator;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.Places;
import org.diorama.animation.formation.SilhouetteGenerator;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.animation.formation.SurfaceGenerator;
import org.diorama.animation.formation.TerrainGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.ParameterType;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.ColourSource;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.TerrainNode;
import org.diorama.scene.formation.Formations;
import org.diorama.scene.formation.Generators;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.formation.Visit;

/** Makes and changes generators, and the legs that lead to them. */
public final class FormationEdits {
    private static final List<Vec3> SPLINE =
            List.of(new Vec3(-4, 0.5, 0), new Vec3(-1.5, 2, -1.5), new Vec3(1.5, 0.5, 1.5), new Vec3(4, 2, 0));

    private FormationEdits() {}

    /** Returns a new generator that shows something at once, where the scene allows. It is not yet in the scene. */
    public static Generator create(Scene scene, TransformGenerator kind) {
        Generator generator = Scenes.named(SceneFactory.eINSTANCE.createGenerator(), kind.label());
        setKind(scene, generator, kind.id());
        return generator;
    }

    /**
     * Sets a generator's kind, and gives it the points or the surface that the kind needs. The settings of other kinds
     * stay.
     */
    public static void setKind(Scene scene, Generator generator, String kind) {
        if (kind.equals(TerrainGenerator.ID) && !kind.equals(generator.getKind())) {

            // An animator's instances all need a place, even if that is far from the ground that has changed.
            if (Scenes.all(scene, Animator.class).stream()
                    .flatMap(animator -> Visit.of(animator, 0).stream())
                    .noneMatch(visit -> visit.generators().contains(generator))) {
                SceneParts.set(generator, TerrainGenerator.TRIES, 1.0);
            }
        }
        Generators.find(kind)
                .filter(next ->
                        !kind.equals(generator.getKind()) && hasStockName(generator) && generator.eContainer() != null)
                .ifPresent(next -> generator.setName(SceneEdits.uniqueName(scene, next.label())));
        generator.setKind(kind);
        if (kind.equals(SplineGenerator.ID) && Formations.points(generator).isEmpty()) {
            for (Vec3 position : SPLINE) {
                Empty point =
                        Scenes.named(SceneFactory.eINSTANCE.createEmpty(), "Point " + (SPLINE.indexOf(position) + 1));
                point.setPosition(position);
                generator.getChildren().add(point);
            }
        } else if (kind.equals(TerrainGenerator.ID) && !(generator.getSurface() instanceof TerrainNode)) {
            Scenes.all(scene, TerrainNode.class).stream().findFirst().ifPresent(generator::setSurface);
        } else if ((kind.equals(SurfaceGenerator.ID) || kind.equals(FillGenerator.ID))
                && !(generator.getSurface() instanceof MeshNode)) {
            Scenes.all(scene, MeshNode.class).stream()
                    .filter(node -> kind.equals(SurfaceGenerator.ID) || !SceneParts.isPlane(node))
                    .reduce((earlier, later) -> later)
                    .ifPresent(generator::setSurface);
        }
    }

    private static boolean hasStockName(Generator generator) {
        String stem = FreeNames.stem(generator.getName());
        return Set.of("Carpet", "Block", "Formation").contains(stem)
                || Generators.find(generator.getKind())
                        .filter(kind -> kind.label().equals(stem))
                        .isPresent();
    }

    /** Returns the extensions of the file that a kind of generator needs, or none. */
    public static List<String> fileKinds(TransformGenerator kind) {
        return kind != SilhouetteGenerator.SVG && kind != SilhouetteGenerator.IMAGE
                ? List.of()
                : ((ParameterType.File) (ParameterType<?>) fileOf(SceneFactory.eINSTANCE.createGenerator(), kind.id())
                                .parameter()
                                .type())
                        .extensions();
    }

    /** Gives a new generator its drawing or image, and the legs that lead to it that file's colours. */
    public static Generator setFile(Insertion insertion, Generator generator, Path file) {
        fileOf(generator, generator.getKind()).set(insertion.storedPath(file));
        SceneEdits.animatorOf(generator).stream()
                .flatMap(animator -> animator.getLegs().stream())
                .filter(leg -> leg.getTarget() == generator)
                .forEach(leg -> leg.setColourBy(ColourSource.FORMATION));
        return generator;
    }

    private static Property<Object> fileOf(Generator generator, String kind) {
        return Property.of(
                generator,
                kind.equals(SilhouetteGenerator.SVG.id())
                        ? ScenePackage.Literals.GENERATOR__DRAWING
                        : ScenePackage.Literals.GENERATOR__IMAGE);
    }

    /** Leaves a place out, or brings it back. */
    public static void toggle(Generator generator, String placeName) {
        Set<String> names = Formations.leftOut(generator);
        if (!names.remove(placeName)) {
            names.add(placeName);
        }
        generator.setLeftOut(String.join(" ", names));
    }

    /**
     * Leaves one of all the places of a part out, or brings it back. A scatter on a terrain is settled first: its tries
     * are fixed, and its places are named by their ids, so that edits to the ground elsewhere cannot undo the choice.
     */
    public static void toggle(Generator generator, FormationPart part, Places all, int index) {
        if (part.generator() instanceof TerrainGenerator) {
            SceneParts.set(generator, TerrainGenerator.TRIES, TerrainGenerator.triesPerPlace(part.values(), all));
            generator.setLeftOut(Formations.leftOut(generator).stream()
                    .map(name -> name.matches("\\d{1,9}") && Integer.parseInt(name) < all.count()
                            ? part.placeName(all, Integer.parseInt(name))
                            : name)
                    .collect(Collectors.joining(" ")));
        }
        toggle(generator, part.placeName(all, index));
    }

    /**
     * Adds a leg to a new formation of the kind, and returns that.
     *
     * @param compiled knows how many instances the animator has once places are left out
     */
    public static Generator extend(Scene scene, SceneGraph compiled, Animator animator, TransformGenerator kind) {
        int count = compiled.node(animator.getId())
                .flatMap(node -> node.content() instanceof AnimatedObject built
                        ? Optional.of(built.motion().count())
                        : Optional.<Integer>empty())
                .orElseGet(() -> mostInstances(animator));
        if (kind instanceof GridGenerator) {
            return extendToCube(animator, count);
        }
        Generator generator =
                Scenes.named(SceneFactory.eINSTANCE.createGenerator(), SceneEdits.uniqueName(scene, kind.label()));
        animator.getChildren().add(generator);
        // A word or a picture has to stand for a moment to be read.
        SceneParts.addLeg(animator, generator).setHold(kind instanceof SilhouetteGenerator ? 1 : 0);
        setKind(scene, generator, kind.id());
        if (count > 0
                && kind.parameters().stream()
                        .anyMatch(parameter ->
                                parameter.id().equals("count") && parameter.type() instanceof ParameterType.Whole)) {
            Property.of(generator, TransformGenerator.countOf(0)).set(count);
        }
        return generator;
    }

    /** Adds a leg to a new formation, a loose cube with a place for every instance, and returns that. */
    private static Generator extendToCube(Animator animator, int count) {
        int side = (int) Math.max(2, Math.ceil(Math.cbrt(count)));
        int layers = (int) Math.max(1, Math.ceil((double) count / side / side));
        Generator cube = SceneParts.grid("Formation " + (animator.getLegs().size() + 2), side, side, layers);
        SceneParts.set(cube, GridGenerator.PADDING, new Vec3(0.3, 0.3, 0.3));
        if (count > 0 && places(cube) > count) {
            // The cube's spare places must not add instances, which would stack in the other formations.
            animator.setCount(count);
        }
        animator.getChildren().add(cube);
        SceneParts.addLeg(animator, cube);
        return cube;
    }

    /**
     * Estimates the instances of an animator that cannot be built: its own count, or else the most that its largest
     * formation can have.
     */
    private static int mostInstances(Animator animator) {
        long most = animator.getCount() > 0
                ? animator.getCount()
                : Stream.concat(
                                Stream.of(animator.getStart()),
                                animator.getLegs().stream().map(Legs::target))
                        .filter(Objects::nonNull)
                        .mapToLong(formation -> Scenes.all(formation, Generator.class).stream()
                                .mapToLong(FormationEdits::places)
                                .sum())
                        .max()
                        .orElse(0);
        return (int) Math.min(most, Formation.MOST_PLACES);
    }

    /** Returns how many places a generator gives, or 0 if it is not installed or its settings are wrong. */
    public static long places(Generator generator) {
        try {
            return Generators.find(generator.getKind())
                    .map(kind -> kind.count(Scenes.settings(generator)))
                    .orElse(0L);
        } catch (IllegalArgumentException reportedAsAProblem) {
            return 0;
        }
    }

    /** Whether the node draws instances in formations, which it usually holds as its children. */
    public static boolean hasInstances(Node node) {
        return node instanceof Animator || node instanceof Copies;
    }
}
