package org.diorama.animation.ui.rows;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.animation.ui.rows.TimelineRow.Fold;
import org.diorama.animation.ui.rows.TimelineRow.Kind;
import org.diorama.assets.sound.Sound;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SoundClip;
import org.diorama.model.scene.Track;
import org.diorama.scene.formation.InfluenceReader;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.sound.SoundClips;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/**
 * Makes a scene's rows: one for all of it, one for its cuts, those of its sounds, and then the elements that have clips
 * or keys, in the Outline's order and under their groups.
 */
public final class RowBuilder {
    /**
     * Which rows are wanted.
     *
     * @param folded the ids of elements
     * @param filter in lower case. Unless it is empty, a row needs it in its name, or in one above or under it.
     * @param onlyKeys whether all but tracks is left out, as in the curve editor
     * @param sounds those that have been read, by their paths
     */
    public record Choice(Set<String> folded, String filter, boolean onlyKeys, Map<String, Sound> sounds) {
        public static Choice all(Map<String, Sound> sounds) {
            return new Choice(Set.of(), "", false, sounds);
        }
    }

    /** The rows of an element and of all under it, with the span of time that their lanes cover. */
    private static final class Branch {
        final List<TimelineRow> rows = new ArrayList<>();
        final List<Lane> lanes = new ArrayList<>();
        double start = Double.POSITIVE_INFINITY;
        double end;

        void add(Lane lane, double from, double to) {
            lanes.add(lane);
            start = Math.min(start, from);
            end = Math.max(end, to);
        }

        void add(Branch other) {
            rows.addAll(other.rows);
            lanes.addAll(other.lanes);
            start = Math.min(start, other.start);
            end = Math.max(end, other.end);
        }
    }

    private final Scene scene;
    private final Choice choice;
    private final List<SoundBar> sounds = new ArrayList<>();
    private final Map<EObject, List<ClipBar>> clips = new HashMap<>();
    private final Map<EObject, List<Track>> tracks = new HashMap<>();

    /** The elements that have lanes, and all above them. */
    private final Set<EObject> animated = new HashSet<>();

    private double end;

    private RowBuilder(Scene scene, Choice choice) {
        this.scene = scene;
        this.choice = choice;
        Conductor conductor = scene.getConductor();
        for (Lane lane : Lanes.all(conductor)) {
            if (lane instanceof Track track
                    && track.getTarget() != null
                    && !track.getKeys().isEmpty()) {
                file(tracks, track.getTarget(), track, Lanes.keysEnd(track));
            } else if (lane instanceof Clip clip && clip.getAnimator() != null) {
                AnimatorBar bar = new AnimatorBar(clip);
                file(clips, clip.getAnimator(), bar, bar.end());
            } else if (lane instanceof ActorClip clip && clip.eContainer() instanceof Drawn actor) {
                file(clips, actor, new ActorBar(clip, actor), Lanes.keysEnd(clip));
            } else if (lane instanceof SoundClip) {
                end = Math.max(end, Lanes.keysEnd(lane));
            }
        }
        conductor.getSounds().forEach(clip -> sounds.add(SoundBar.of(clip, choice.sounds)));
        if (end == 0 || InfluenceReader.isDancedTo(scene)) {
            sounds.stream().filter(bar -> !bar.clip().isMuted()).forEach(bar -> end = Math.max(end, bar.end()));
        }
        conductor.getMarkers().forEach(marker -> end = Math.max(end, marker.getTime()));
        conductor.getCuts().forEach(cut -> end = Math.max(end, cut.getTime()));
    }

    public static List<TimelineRow> rows(Scene scene, Choice choice) {
        return new RowBuilder(scene, choice).rows();
    }

    private List<TimelineRow> rows() {
        List<TimelineRow> rows = new ArrayList<>(choice.onlyKeys ? List.of() : topRows());
        rows.removeIf(row -> !matches(row.label()));
        Stream.of(scene.getNodes(), scene.getMaterials(), scene.getMeshes())
                .flatMap(List::stream)
                .filter(animated::contains)
                .forEach(element -> rows.addAll(branch(element, 0, false).rows));
        return rows;
    }

    /** Returns the rows that belong to no element. A new kind of row joins the Timeline here. */
    private List<TimelineRow> topRows() {
        List<TimelineRow> rows = new ArrayList<>();
        if (end > 0 || !animated.isEmpty()) {
            List<Bar> bars = end > 0 ? List.of(new Bar.Whole(scene, end)) : List.of();
            rows.add(TimelineRow.plain(Kind.SCENE, scene, "Scene", bars, List.of()));
        }
        if (!scene.getConductor().getCuts().isEmpty()
                || Scenes.all(scene, Camera.class).size() > 1) {
            rows.add(TimelineRow.plain(Kind.CUTS, scene.getConductor(), "Cuts", shots(), List.of()));
        }
        for (SoundBar bar : sounds) {
            SoundClip clip = bar.clip();
            rows.add(TimelineRow.plain(Kind.OBJECT, clip, SoundClips.name(clip), List.of(bar), List.of(clip)));
            if (bar.beats().isPresent()
                    && (clip.isCorrected() || !bar.beatTimes().isEmpty())) {
                rows.add(new TimelineRow(Kind.BEATS, clip, "Beats", 1, Fold.NONE, List.of(bar), List.of(), List.of()));
            }
        }
        return rows;
    }

    private List<Bar> shots() {
        List<Cut> cuts = new ArrayList<>(scene.getConductor().getCuts());
        cuts.sort(Comparator.comparingDouble(Cut::getTime));
        List<Bar> shots = new ArrayList<>();
        for (int i = 0; i < cuts.size(); i++) {
            double start = cuts.get(i).getTime();
            shots.add(new Bar.Shot(
                    cuts.get(i), start, i + 1 < cuts.size() ? cuts.get(i + 1).getTime() : Math.max(end, start + 1)));
        }
        return shots;
    }

    /** @param isNamed whether the filter has matched a row above */
    private Branch branch(Element element, int depth, boolean isNamed) {
        boolean isWanted = isNamed || matches(element.getName());
        Branch under = new Branch();
        List<Bar> bars = new ArrayList<>();
        for (ClipBar bar : choice.onlyKeys ? List.<ClipBar>of() : clips.getOrDefault(element, List.of())) {
            List<Bar.LegBlock> legs = bar instanceof AnimatorBar own ? own.legs() : List.of();
            if (isWanted || legs.stream().anyMatch(block -> matches(Legs.label(block.leg())))) {
                bars.add(bar);
                under.add(bar.lane(), bar.start(), bar.end());
                if (legs.size() > 1) {
                    under.rows.add(new TimelineRow(
                            Kind.LEGS,
                            element,
                            "Legs",
                            depth + 1,
                            Fold.NONE,
                            List.copyOf(legs),
                            List.of(),
                            List.of(bar.lane())));
                }
            }
        }
        List<Track> keyed = addProperties(element, depth + 1, isWanted, under);
        int ownLanes = under.lanes.size();
        for (Node child : element instanceof Node node ? node.getChildren() : List.<Node>of()) {
            if (animated.contains(child)) {
                under.add(branch(child, depth + 1, isWanted));
            }
        }
        boolean isFolded = choice.filter.isEmpty() && choice.folded.contains(element.getId());
        Fold fold = under.rows.isEmpty() ? Fold.NONE : isFolded ? Fold.FOLDED : Fold.OPEN;
        if (bars.isEmpty() && under.lanes.size() > ownLanes && (keyed.isEmpty() || isFolded)) {
            bars.add(new Bar.Summary(under.lanes, under.start, under.end));
        }
        if (isFolded) {
            under.rows.clear();
        }
        if (!under.lanes.isEmpty()) {
            // Keys would cover a bar, so it gets them only while they show nowhere else.
            List<Track> shown = bars.isEmpty() || isFolded ? keyed : List.of();
            under.rows.add(
                    0, new TimelineRow(Kind.OBJECT, element, element.getName(), depth, fold, bars, shown, under.lanes));
        }
        return under;
    }

    /** Adds a row for each keyed property, and returns their tracks. */
    private List<Track> addProperties(Element element, int depth, boolean isNamed, Branch branch) {
        List<Track> all = tracks.getOrDefault(element, new ArrayList<>());
        all.sort(Comparator.comparingInt(RowBuilder::placeInProperties)
                .thenComparing(Track::getProperty)
                .thenComparingInt(Track::getComponent));
        List<Track> kept = new ArrayList<>();
        for (int first = 0, next = 0; first < all.size(); first = next) {
            while (next < all.size()
                    && all.get(next).getProperty().equals(all.get(first).getProperty())) {
                next++;
            }
            List<Track> components = all.subList(first, next);
            String label = KeyTracks.label(all.get(first));
            if (isNamed || matches(label)) {
                branch.rows.add(new TimelineRow(
                        Kind.PROPERTY,
                        element,
                        label,
                        depth,
                        Fold.NONE,
                        List.of(),
                        components,
                        List.copyOf(components)));
                components.forEach(
                        track -> branch.add(track, track.getKeys().get(0).getTime(), Lanes.keysEnd(track)));
                kept.addAll(components);
            }
        }
        return kept;
    }

    private <T> void file(Map<EObject, List<T>> byElement, Element element, T lane, double laneEnd) {
        byElement.computeIfAbsent(element, none -> new ArrayList<>()).add(lane);
        end = Math.max(end, laneEnd);
        EObject above = element;
        while (above != null && animated.add(above)) {
            above = above.eContainer();
        }
    }

    private boolean matches(String name) {
        return choice.filter.isEmpty() || name.toLowerCase(Locale.ROOT).contains(choice.filter);
    }

    private static int placeInProperties(Track track) {
        EClass type = track.getTarget().eClass();
        EStructuralFeature feature = type.getEStructuralFeature(track.getProperty());
        return feature == null ? Integer.MAX_VALUE : type.getFeatureID(feature);
    }
}
