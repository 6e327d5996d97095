package org.diorama.drawing;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.diorama.drawing.files.Shelf;
import org.diorama.level.LevelNode;
import org.diorama.level.LiveLevel;
import org.diorama.level.Timeline;
import org.diorama.level.Track;
import org.joml.Matrix4dc;

/** A level that is being played, and that follows its files. An engine's library gives it bodies and draws them. */
public final class Show implements Closeable {
    private static final float USUAL_FIELD_OF_VIEW = 45;

    private final LiveLevel<Stage> live;
    private final Timeline timeline;
    private final List<Runnable> listeners = new ArrayList<>();

    /** The names that the game has asked for in this frame, and so will in the next. */
    private final Set<String> foundLately = new HashSet<>();

    private Stage stage;

    /** The seconds by which wind and water are ahead of the timeline, which ends or starts again while they go on. */
    private double ahead;

    private Show(String location) throws IOException {
        Shelf shelf = new Shelf();
        live = LiveLevel.open(location, path -> new Stage(path, shelf));
        stage = live.current();
        timeline = new Timeline(stage().level());
    }

    /** @param location as for {@link LiveLevel#open} */
    public static Show open(String location) {
        try {
            return new Show(location);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    public static NoSuchElementException outdated(LevelNode node) {
        return new NoSuchElementException("'" + node.name() + "' is not of the level's newest export.");
    }

    public Stage stage() {
        return stage;
    }

    public Timeline timeline() {
        return timeline;
    }

    public LevelNode find(String name) {
        LevelNode node = find(stage, name);
        foundLately.add(name);
        return node;
    }

    public List<LevelNode> ofKind(String kind) {
        return stage().level().nodes().stream()
                .filter(node -> node.kind().equals(kind)
                        || node.entity()
                                .filter(entity -> entity.kind().equals(kind))
                                .isPresent())
                .toList();
    }

    /** Returns the degrees from the bottom of a camera's picture to its top. */
    public float fieldOfView(LevelNode camera) {
        Track track = camera.values().get("fieldOfView");
        return track == null ? USUAL_FIELD_OF_VIEW : (float) track.at(timeline.time());
    }

    /** Returns the level's lamps as they are now, each at the place that the engine gives its node. */
    public Map<LevelNode, Lamp> lamps(Function<LevelNode, Matrix4dc> toWorld) {
        return stage().lamps().stream()
                .collect(Collectors.toMap(node -> node, node -> Lamp.of(node, toWorld.apply(node), timeline.time())));
    }

    public void onReload(Runnable listener) {
        listeners.add(listener);
    }

    /**
     * Takes a newer export if one is ready. A game that cannot work with it, as after a renaming, keeps the older one.
     *
     * @param rebuild gives the {@link #stage} its bodies
     */
    public void takeNewer(Runnable rebuild) {
        Stage older = stage;
        Optional<Stage> newer = live.poll();
        try {
            newer.ifPresent(each -> foundLately.forEach(name -> find(each, name)));
            newer.ifPresent(each -> change(each, rebuild));
        } catch (RuntimeException e) {
            System.getLogger(Show.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            "The game keeps its older level. Build it again for the new one.",
                            e);
            if (stage != older) {
                change(older, rebuild);
            }
        }
        foundLately.clear();
    }

    public void advance(double seconds) {
        double before = timeline.time();
        boolean plays = timeline.isPlaying();
        timeline.advance(seconds);
        ahead += plays ? seconds - (timeline.time() - before) : 0;
        stage().play(timeline.time(), timeline.time() + ahead);
    }

    @Override
    public void close() {
        live.close();
    }

    private void change(Stage other, Runnable rebuild) {
        stage = other;
        timeline.setLevel(other.level());
        rebuild.run();
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private static LevelNode find(Stage stage, String name) {
        return stage.level()
                .find(name)
                .orElseThrow(() -> new NoSuchElementException("The level has no node '" + name + "'."));
    }
}
