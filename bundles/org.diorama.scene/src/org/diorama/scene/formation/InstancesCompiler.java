package org.diorama.scene.formation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.diorama.animation.bake.BakeFile;
import org.diorama.animation.bake.BakeKey;
import org.diorama.animation.bake.Baker;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.Surface;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Bounds;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.RelativePaths;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.SampledProgress;
import org.diorama.scene.CompiledAnimator;
import org.diorama.scene.Place;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.compile.FileCache;
import org.diorama.scene.compile.Memo;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.formation.InstancesDescription.AnimatorItem;
import org.diorama.scene.formation.InstancesDescription.StillItem;
import org.diorama.scene.material.Looks;

/** Builds a scene's animators and still copies, redoing only those whose inputs changed. */
public final class InstancesCompiler {
    private static final double HIGHEST_RATE = 240;

    /** @param copies those that are shown */
    public record Result(List<CompiledAnimator> animators, List<AnimatedObject> copies, List<Ghost> ghosts) {}

    private record FlightInput(FlightPlan animator, FormationInputs inputs) {}

    private record BakeInput(FlightInput flight, MeshAsset mesh, double rate) {}

    /** @param failure why there is no flight */
    private record Built(Optional<Flight<Tween>> flight, Bounds bounds, String failure) {}

    private record Planned(AnimatorItem item, Flight<Tween> live, Bounds bounds, BakePlan plan) {}

    private record BakePlan(String key, Baker baker, double sufficientRate, boolean lacksTime) {}

    private final Looks looks;
    private final Collection<Problem> problems;
    private final FileCache<Pixels> images;
    private final FileCache<Flight<SampledProgress>> bakes;
    private final Memo<FlightInput, Built> flights = new Memo<>();
    private final Memo<BakeInput, BakePlan> plans = new Memo<>();

    /** A bake outlives its live flight when only the anchors change. */
    private final Memo<List<Motion>, Motion> rebased = new Memo<>();

    public InstancesCompiler(Looks looks, Map<Path, FileStamp> seen, Collection<Problem> problems) {
        this.looks = looks;
        this.problems = problems;
        images = new FileCache<>(seen, image -> List.of());
        bakes = new FileCache<>(seen, bake -> List.of());
    }

    /** @param surfaces by the ids of their nodes, the hidden ones too */
    public Result compile(InstancesDescription scene, Map<String, Surface> surfaces, Path file) {
        Path folder = file.getParent();
        Result result = new Result(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<Planned> planned = new ArrayList<>();
        for (AnimatorItem item : scene.animators()) {
            MeshAsset mesh = looks.mesh(item.look().geometry(), folder);
            FlightInput input = input(item.place(), item.animator(), mesh, surfaces, folder);
            Built built = built(item.place(), input);
            BakeInput bake = new BakeInput(input, mesh, item.sampleRate());
            built.flight()
                    .ifPresent(live -> planned.add(
                            new Planned(item, live, built.bounds(), plans.get(bake, () -> plan(bake, live)))));
        }
        BakeCache cache = new BakeCache(
                file, "bake", planned.stream().map(each -> each.plan().key()).collect(Collectors.toSet()));
        cache.keepExisting();
        planned.forEach(each -> result.animators().add(animator(each, cache, folder)));
        for (StillItem item : scene.copies()) {
            Place place = item.place();
            MeshAsset mesh = looks.painted(item.look(), folder);
            Built built =
                    built(place, input(place, new FlightPlan(0, item.formation(), List.of()), mesh, surfaces, folder));
            built.flight()
                    .filter(still -> place.shown())
                    .ifPresent(still -> result.copies()
                            .add(new AnimatedObject(
                                    place.id(), place.name(), place.transform(), mesh, still, 0, built.bounds())));
        }
        for (StillItem item : scene.generators()) {
            MeshAsset mesh = looks.mesh(item.look().geometry(), folder);
            FormationInputs inputs = input(item.place(), new FlightPlan(0, item.formation(), List.of()), mesh, surfaces, folder)
                    .inputs();
            result.ghosts()
                    .add(new Ghost(item.place(), mesh, item.formation().parts().get(0), inputs));
        }
        images.endCompilation();
        bakes.endCompilation();
        flights.endCompilation();
        plans.endCompilation();
        rebased.endCompilation();
        return result;
    }

    private FlightInput input(
            Place place, FlightPlan animator, MeshAsset mesh, Map<String, Surface> surfaces, Path folder) {
        Map<String, Pixels> loaded = new HashMap<>();
        for (String path : new TreeSet<>(animator.images())) {
            try {
                loaded.put(path, images.get(RelativePaths.find(folder, path), ImageFiles::read));
            } catch (InputException e) {
                problems.add(Problem.error(place.id(), path + ": " + e.reason()));
            }
        }
        Map<String, Surface> used = animator.surfaces().stream()
                .filter(surfaces::containsKey)
                .collect(Collectors.toMap(id -> id, surfaces::get));
        return new FlightInput(animator, new FormationInputs(mesh.bounds(), loaded, used));
    }

    private Built built(Place place, FlightInput input) {
        Built built = flights.get(input, () -> build(input));
        if (built.flight().isEmpty()) {
            problems.add(Problem.error(place.id(), "'" + place.name() + "' cannot be shown: " + built.failure()));
        }
        return built;
    }

    private static Built build(FlightInput input) {
        FlightPlan animator = input.animator();
        String failure;
        try {
            String size = "with " + Numbers.count(animator.mostPlaces()) + " instances it ";
            if (animator.mostPlaces() > Formation.MOST_PLACES) {
                failure = size + "is over the limit of " + Numbers.count(Formation.MOST_PLACES);
            } else if (!Limits.fitsInMemory(animator.bytesNeeded())) {
                failure = size + Limits.memoryAdvice(animator.bytesNeeded());
            } else {
                Flight<Tween> live = animator.build(input.inputs());
                return new Built(Optional.of(live), live.bounds(input.inputs().mesh()), "");
            }
        } catch (FormationException e) {
            failure = e.getMessage();
        }
        return new Built(Optional.empty(), Bounds.EMPTY, failure);
    }

    private CompiledAnimator animator(Planned planned, BakeCache cache, Path folder) {
        AnimatorItem item = planned.item();
        Place place = item.place();
        Flight<Tween> live = planned.live();
        BakePlan plan = planned.plan();
        if (plan.lacksTime()) {
            problems.add(Problem.warning(
                    place.id(),
                    "Some instances of '" + place.name()
                            + "' jump, because their late start and early finish add up to 1 or more"));
        } else if (plan.sufficientRate() > item.sampleRate()) {
            String advice = plan.sufficientRate() > HIGHEST_RATE
                    ? "Give its instances more time"
                    : Numbers.exact(plan.sufficientRate()) + " Hz would do";
            problems.add(Problem.warning(
                    place.id(),
                    "'" + place.name() + "' moves too fast for its sample rate of " + Numbers.exact(item.sampleRate())
                            + " Hz. " + advice));
        }
        Motion flight;
        try {
            Flight<SampledProgress> baked =
                    bakes.get(cache.file(plan.key()), file -> BakeFile.read(file, plan.key(), plan.baker()));
            flight = rebased.get(
                    List.of(baked, live),
                    () -> live.withProgress(
                            baked.stages().stream().map(Flight.Stage::progress).toList()));
        } catch (InputException notBakedOrDamaged) {
            flight = live;
        }
        var object = new AnimatedObject(
                place.id(),
                place.name(),
                place.transform(),
                looks.painted(item.look(), folder),
                flight,
                item.delay(),
                planned.bounds(),
                item.plays());
        return new CompiledAnimator(object, place.shown(), live, plan.baker(), plan.key(), cache);
    }

    private static BakePlan plan(BakeInput input, Flight<Tween> live) {
        Baker baker = new Baker(live, input.rate(), input.mesh().bounds().reach());
        String key = BakeKey.of(input.flight().animator(), live, input.mesh(), input.rate());
        return new BakePlan(
                key,
                baker,
                baker.sufficientRate(HIGHEST_RATE),
                live.stages().stream().anyMatch(stage -> stage.progress().leavesSomeNoTime()));
    }
}
