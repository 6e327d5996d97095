package org.diorama.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldShape;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.Bounds;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * An immutable tree of nodes, which drawing, keys, picking and exports all read. Content that an edit leaves alone
 * keeps its identity in the next scene, so caches can key on that.
 */
public final class SceneGraph {
    /** @param end the time of the last key or actor's clip in seconds, whether or not that plays */
    public record Timebase(double frameRate, double end, Cuts cuts, Soundtrack sound) {
        public static final Timebase STILL = new Timebase(30, 0, Cuts.NONE, Soundtrack.SILENT);

        public Timebase with(Soundtrack otherSound, double otherEnd) {
            return new Timebase(frameRate, otherEnd, cuts, otherSound);
        }
    }

    /** What a scene shares with all its states over time. */
    private record Index(Map<String, Integer> byId, List<NodeDriver> drivers) {
        static Index of(List<SceneNode> nodes) {
            Map<String, Integer> byId = new HashMap<>();
            Set<NodeDriver> drivers = Collections.newSetFromMap(new IdentityHashMap<>());
            for (int i = 0; i < nodes.size(); i++) {
                byId.put(nodes.get(i).id(), i);
                drivers.addAll(nodes.get(i).drivers());
            }
            return new Index(byId, List.copyOf(drivers));
        }
    }

    /** What every frame asks, and takes a look at all objects. */
    private record Survey(Bounds bounds, boolean isRestless) {}

    private record Moment(double time, SceneGraph scene) {}

    public static final SceneGraph EMPTY = of(List.of());

    private final List<SceneNode> nodes;
    private final Timebase timebase;
    private final Index index;

    /** The ids of the objects, plants and lamps that are not visible. Only a scene {@link #at} a time has any. */
    private final Set<String> vanished;

    private final SortedContents contents;
    private final Sunlight sun;
    private final Illumination illumination;

    private volatile @Nullable Survey survey;

    /** Drawing, picking and overlays all ask for the same time. */
    private volatile @Nullable Moment last;

    /**
     * @param nodes each after its parent
     * @param fields the distance fields that are baked so far
     */
    public SceneGraph(List<SceneNode> nodes, Timebase timebase, Map<FieldShape, DistanceField> fields) {
        this(List.copyOf(nodes), timebase, fields, Index.of(nodes), Set.of());
    }

    private SceneGraph(
            List<SceneNode> nodes,
            Timebase timebase,
            Map<FieldShape, DistanceField> fields,
            Index index,
            Set<String> vanished) {
        this.nodes = nodes;
        this.timebase = timebase;
        this.index = index;
        this.vanished = vanished;
        contents = new SortedContents(nodes, vanished);
        sun = contents.sun();
        illumination = contents.illumination(fields);
    }

    /** Makes a scene in which each content is a root. Without a sun it has the default one. */
    public static SceneGraph of(List<? extends Content> contents) {
        return new SceneGraph(
                contents.stream().map(each -> SceneNode.of("", each)).toList(), Timebase.STILL, Map.of());
    }

    public static SceneGraph of(Content... contents) {
        return of(List.of(contents));
    }

    /** Returns all nodes, shown or not, each after its parent. */
    public List<SceneNode> nodes() {
        return nodes;
    }

    public Optional<SceneNode> node(String id) {
        return Optional.ofNullable(index.byId.get(id)).map(nodes::get);
    }

    /** Returns the ids of the entities and of all that they refer to. */
    public Set<String> entitiesAndTargets() {
        Set<String> ids = new HashSet<>();
        nodes.forEach(node -> node.entity().ifPresent(entity -> {
            ids.add(node.id());
            ids.addAll(entity.targets());
        }));
        return ids;
    }

    public WorldTrack track(SceneNode node) {
        return (node.parent() == SceneNode.NO_PARENT ? WorldTrack.WORLD : track(nodes.get(node.parent())))
                .child(node.local(), node.drivers());
    }

    /** Whether keys or constraints move a node or one above it. */
    public boolean isMoved(SceneNode node) {
        return track(node).moves();
    }

    /** Returns the objects that are shown, in the order of their nodes. */
    public List<SceneObject> objects() {
        return Collections.unmodifiableList(contents.objects);
    }

    public List<AnimatedObject> animators() {
        return Collections.unmodifiableList(contents.instances);
    }

    public List<TerrainObject> terrains() {
        return Collections.unmodifiableList(contents.terrains);
    }

    public List<GroundCover> covers() {
        return Collections.unmodifiableList(contents.covers);
    }

    public List<SceneCamera> cameras() {
        return Collections.unmodifiableList(contents.cameras);
    }

    public Soundtrack soundtrack() {
        return timebase.sound;
    }

    public Cuts cuts() {
        return timebase.cuts;
    }

    /** Returns the camera that the cuts choose at a time, or without cuts the first, as it then is. */
    public Optional<SceneCamera> cameraAt(double time) {
        SceneGraph now = at(time);
        return cuts().at(time)
                .flatMap(shot -> now.camera(shot.cameraId()))
                .or(() -> now.cameras().stream().findFirst());
    }

    public Optional<SceneCamera> camera(String id) {
        return cameras().stream().filter(camera -> camera.id().equals(id)).findFirst();
    }

    public Sunlight sun() {
        return sun;
    }

    public Illumination illumination() {
        return illumination;
    }

    /** Finds an object that is shown. */
    public Optional<SceneObject> find(String id) {
        return node(id).filter(node -> node.shown() && !vanished.contains(id))
                .map(SceneNode::content)
                .filter(SceneObject.class::isInstance)
                .map(SceneObject.class::cast);
    }

    /** Returns a box in world space that holds the objects over all of their own motion, but not their keys. */
    public Bounds bounds() {
        return survey().bounds;
    }

    public Timebase timebase() {
        return timebase;
    }

    /** Returns the time after which no driver changes anything, in seconds. */
    public double keysEnd() {
        return index.drivers.stream().mapToDouble(NodeDriver::end).reduce(timebase.end, Math::max);
    }

    /** Returns the end of the last clip or key, in seconds. */
    public double duration() {
        return animators().stream().mapToDouble(AnimatedObject::end).reduce(keysEnd(), Math::max);
    }

    /** Returns the scene as its drivers have it at a time. */
    public SceneGraph at(double time) {
        Moment known = last;
        if (index.drivers.isEmpty()) {
            return this;
        } else if (known != null && areDriversSameAt(time, known.time)) {
            return known.scene;
        }
        List<SceneNode> driven = new ArrayList<>(nodes.size());
        BitSet hidden = new BitSet();
        for (SceneNode node : nodes) {
            boolean isRoot = node.parent() == SceneNode.NO_PARENT;
            Matrix4dc above =
                    isRoot ? SceneNode.IDENTITY : driven.get(node.parent()).world();
            boolean isCarried = !isRoot && above != nodes.get(node.parent()).world();
            hidden.set(driven.size(), !isRoot && hidden.get(node.parent()) || node.hidesAt(time));
            driven.add(isCarried || !node.drivers().isEmpty() ? node.at(time, above) : node);
        }
        Set<String> gone = hidden.stream()
                .mapToObj(at -> nodes.get(at).content())
                .filter(each -> each instanceof SceneObject || each instanceof GroundCover || each instanceof LampLight)
                .map(Content::id)
                .collect(Collectors.toSet());
        SceneGraph result =
                new SceneGraph(Collections.unmodifiableList(driven), timebase, illumination.fields(), index, gone);
        result.last = new Moment(time, result);
        last = result.last;
        return result;
    }

    /** Returns one node's transform into world space at a time, which costs far less than {@link #at}. */
    public Matrix4d worldAt(SceneNode node, double time) {
        return track(node).apply(time);
    }

    /** Returns the sun at a time, which for a node's costs far less than {@link #at}. */
    public Sunlight sunAt(double time) {
        if (sun.isMeasured()) {
            return at(time).sun;
        }
        return node(sun.id())
                .filter(node -> node.content() == sun)
                .map(node -> (Sunlight) node.contentAt(time))
                .orElse(sun);
    }

    /** Returns times from 0 on, between which straight lines follow a node in the world. A still node has only 0. */
    public SortedSet<Double> sampleTimes(SceneNode node, double rate) {
        SortedSet<Double> times = new TreeSet<>(Set.of(0.0));
        double end = duration();
        track(node).addSampleTimes(rate, end, times);
        return times;
    }

    /** Whether nothing differs between two times. */
    public boolean isSameAt(double time, double otherTime) {
        return (time == otherTime || !isRestless())
                && areDriversSameAt(time, otherTime)
                && animators().stream().allMatch(each -> each.localTime(time) == each.localTime(otherTime));
    }

    /** Returns the scene with each content in place of the shown one that has its id, or else as a new root. */
    public SceneGraph with(Collection<? extends Content> others) {
        if (others.isEmpty()) {
            return this;
        }
        List<SceneNode> changed = new ArrayList<>(nodes);
        for (Content content : others) {
            Integer at = content.id().isEmpty() ? null : index.byId.get(content.id());
            if (at == null || !nodes.get(at).shown()) {
                changed.add(SceneNode.of("", content));
            } else {
                changed.set(at, nodes.get(at).withContent(content));
            }
        }
        return withNodes(changed);
    }

    /** Returns the scene without the contents of some nodes. Their children stay. */
    public SceneGraph without(Set<String> ids) {
        return withNodes(nodes.stream()
                .map(node -> ids.contains(node.id()) ? node.withContent(new NoContent(node.id())) : node)
                .toList());
    }

    public SceneGraph withNodes(List<SceneNode> others) {
        return new SceneGraph(List.copyOf(others), timebase, illumination.fields(), Index.of(others), vanished);
    }

    /** Returns the scene at a time, but with those things visible that are so at another. */
    public SceneGraph at(double time, double visibleAt) {
        if (time == visibleAt
                || index.drivers.stream().allMatch(driver -> driver.hides(time) == driver.hides(visibleAt))) {
            return at(time);
        }
        return new SceneGraph(at(time).nodes, timebase, illumination.fields(), index, at(visibleAt).vanished);
    }

    /** Returns this state of the scene with what is not visible in it too, which exports and framing need. */
    public SceneGraph withAllVisible() {
        return vanished.isEmpty() ? this : new SceneGraph(nodes, timebase, illumination.fields(), index, Set.of());
    }

    public SceneGraph withFields(Map<FieldShape, DistanceField> fields) {
        return new SceneGraph(nodes, timebase, fields, index, vanished);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SceneGraph scene
                && nodes.equals(scene.nodes)
                && vanished.equals(scene.vanished)
                && timebase.equals(scene.timebase)
                && illumination.fields().equals(scene.illumination.fields());
    }

    @Override
    public int hashCode() {
        return nodes.hashCode();
    }

    /** Returns whether water, wind or a material changes with the time, even where nothing is keyed. */
    public boolean isRestless() {
        return survey().isRestless;
    }

    private Survey survey() {
        Survey known = survey;
        if (known == null) {
            known = new Survey(
                    objects().stream().map(SceneObject::bounds).reduce(Bounds.EMPTY, Bounds::union),
                    objects().stream().anyMatch(SceneGraph::hasAnimatedMaterial)
                            || terrains().stream()
                                    .anyMatch(ground ->
                                            ground.terrain().settings().hasWater())
                            || animators().stream()
                                    .anyMatch(plants -> plants.liveliness().sways())
                            || covers().stream()
                                    .anyMatch(cover -> cover.liveliness().sways()));
            survey = known;
        }
        return known;
    }

    private boolean areDriversSameAt(double time, double otherTime) {
        return time == otherTime || index.drivers.stream().allMatch(driver -> driver.isSameAt(time, otherTime));
    }

    private static boolean hasAnimatedMaterial(SceneObject object) {
        return object.parts().stream()
                .map(part -> part.material().technique())
                .anyMatch(technique -> technique != null && technique.isAnimated());
    }
}
