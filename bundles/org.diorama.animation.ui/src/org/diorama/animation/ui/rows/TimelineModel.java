package org.diorama.animation.ui.rows;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.query.Lanes;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * A scene's rows, with how they are folded and filtered, and which clips, legs, keys, markers and cuts are selected.
 */
public final class TimelineModel {
    /** The span of time and of rows that a selection of several things covers. Its sides scale them. */
    public record Box(double start, double end, int firstRow, int lastRow) {}

    private final Set<String> folded = new HashSet<>();
    private final Set<EObject> selected = new LinkedHashSet<>();
    private Scene scene = Scenes.empty();
    private String filter = "";
    private boolean onlyKeys;
    private List<TimelineRow> rows = List.of();
    private CompiledScene compiled = CompiledScene.EMPTY;
    private double end;
    private double soundEnd;

    /** Counts the changes to the rows and the selection. */
    private long revision;

    private long boxRevision = -1;
    private Optional<Box> box = Optional.empty();

    /** Rebuilds the rows from the model, and deselects whatever has left it. */
    public void update(Scene present) {
        scene = present;
        rows = RowBuilder.rows(scene, new RowBuilder.Choice(folded, filter, onlyKeys, compiled.sounds()));
        soundEnd = 0;
        end = 0;
        for (TimelineRow row : rows) {
            for (Bar bar : row.bars()) {
                soundEnd = Math.max(soundEnd, bar instanceof SoundBar ? bar.end() : 0);
                reach(bar instanceof SoundBar ? bar.start() : bar.end());
            }
            if (row.depth() == 0 && row.kind() == TimelineRow.Kind.OBJECT) {
                row.lanes().forEach(lane -> reach(Lanes.keysEnd(lane)));
            }
        }
        markers().forEach(marker -> reach(marker.getTime()));
        selected.removeIf(item -> !EcoreUtil.isAncestor(scene, item));
        revision++;
    }

    /** Takes the sounds of a compiled scene, and rebuilds the rows if they are others. */
    public void hear(CompiledScene next) {
        boolean differs = !next.sounds().equals(compiled.sounds());
        compiled = next;
        if (differs) {
            update(scene);
        }
    }

    public List<TimelineRow> rows() {
        return rows;
    }

    public List<Marker> markers() {
        return scene.getConductor().getMarkers();
    }

    /** Returns the time of the last clip's end, key or marker. A sound counts as far as the scene lasts. */
    public double end() {
        return soundEnd > end ? Math.max(end, Math.min(soundEnd, compiled.duration())) : end;
    }

    /** Folds or unfolds what is under an element. It takes effect with the next {@link #update}. */
    public void setFolded(Element element, boolean fold) {
        if (fold) {
            folded.add(element.getId());
        } else {
            folded.remove(element.getId());
        }
    }

    /** Returns the ids of the elements that are folded. */
    public Set<String> folded() {
        return Set.copyOf(folded);
    }

    /** Folds the elements with some ids, which need not be in the scene yet. */
    public void fold(Set<String> ids) {
        folded.addAll(ids);
    }

    /** Keeps only the rows that have a text in their names, from the next {@link #update} on. */
    public void setFilter(String text) {
        filter = text.strip().toLowerCase(Locale.ROOT);
    }

    public boolean isFiltered() {
        return !filter.isEmpty();
    }

    /** Keeps only the rows of tracks, and only keys selected, from the next {@link #update} on. */
    public void setOnlyKeys(boolean only) {
        onlyKeys = only;
        selected.removeIf(item -> only && !(item instanceof Key));
    }

    public Set<EObject> selected() {
        return Collections.unmodifiableSet(selected);
    }

    public <T> List<T> selected(Class<T> type) {
        return selected.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public void select(Collection<? extends EObject> items) {
        List<EObject> copy = List.copyOf(items);
        selected.clear();
        selected.addAll(copy);
        revision++;
    }

    /** Returns the selection with the items added, or with them taken out if they are all in it. */
    public Set<EObject> toggled(Collection<? extends EObject> items) {
        Set<EObject> result = new LinkedHashSet<>(selected);
        if (!result.addAll(items)) {
            items.forEach(result::remove);
        }
        return result;
    }

    /** Counts the selection as the user sees it: a key of a vector or a colour is one, not three. */
    public long selectedCount() {
        return selected.stream()
                .map(item -> item instanceof Key key && key.eContainer() instanceof Track track
                        ? List.of(track.getTarget(), track.getProperty(), key.getTime())
                        : item)
                .distinct()
                .count();
    }

    /** Returns what retiming the selection acts on. If everything is selected, that is the scene itself. */
    public Set<EObject> retimed() {
        return selected.containsAll(Retiming.itemsOf(scene)) ? Set.of(scene) : new LinkedHashSet<>(selected);
    }

    /** Returns the selection in the order of the rows. What has no row of its own comes last. */
    public Set<EObject> selectedInOrder() {
        Set<EObject> ordered = new LinkedHashSet<>();
        rows.stream()
                .filter(row -> row.kind() != TimelineRow.Kind.SCENE)
                .flatMap(row -> row.items().stream())
                .filter(selected::contains)
                .forEach(ordered::add);
        ordered.addAll(selected);
        return ordered;
    }

    /** Returns the selected legs, but for those whose whole clip is selected. */
    public List<Leg> selectedLegs() {
        Set<EObject> whole =
                selected(Clip.class).stream().map(Clip::getAnimator).collect(Collectors.toSet());
        return selected(Leg.class).stream()
                .filter(leg -> !whole.contains(leg.eContainer()))
                .toList();
    }

    /** Returns what the selection stands for in the rest of the IDE: legs, sounds, and the elements of all else. */
    public List<EObject> subjects() {
        Set<EObject> legs = new HashSet<>(selectedLegs());
        return selected.stream()
                .filter(item -> !(item instanceof Marker || item instanceof Cut))
                .map(item -> legs.contains(item) ? item : Retiming.ownerOf(item))
                .distinct()
                .toList();
    }

    /** Returns the box around a selection that has a length, unless that is one bar, which has ends of its own. */
    public Optional<Box> box() {
        if (boxRevision != revision) {
            boxRevision = revision;
            box = selected.size() < 2 ? Optional.empty() : findBox();
        }
        return box;
    }

    /**
     * Follows a selection made elsewhere: selects the legs and clips among the objects and the clips of the others, and
     * keeps only their keys selected.
     *
     * @return the first row of one of them, or else of the folded group that holds one, or -1
     */
    public int follow(List<? extends EObject> objects) {
        Set<EObject> chosen = new HashSet<>(objects);
        selected.removeIf(item -> !(item instanceof Key) || !chosen.contains(Retiming.ownerOf(item)));
        if (!onlyKeys) {
            objects.stream()
                    .filter(object -> object instanceof Leg || object instanceof Lane)
                    .forEach(selected::add);
            Lanes.all(scene.getConductor()).stream()
                    .filter(lane -> !(lane instanceof Track) && chosen.contains(Retiming.ownerOf(lane)))
                    .forEach(selected::add);
        }
        revision++;
        Set<EObject> subjects = rowSubjects(objects);
        Set<EObject> holders = new HashSet<>();
        objects.forEach(object -> Stream.<EObject>iterate(object, Objects::nonNull, EObject::eContainer)
                .forEach(holders::add));
        return IntStream.range(0, rows.size())
                .filter(i -> (rows.get(i).fold() == TimelineRow.Fold.FOLDED ? holders : subjects)
                        .contains(rows.get(i).subject()))
                .findFirst()
                .orElse(-1);
    }

    /** Returns the objects, together with the elements that hold the legs, formations and actors' clips among them. */
    public static Set<EObject> rowSubjects(List<? extends EObject> objects) {
        Set<EObject> subjects = new HashSet<>(objects);
        for (EObject object : objects) {
            SceneEdits.animatorOfPart(object).ifPresent(subjects::add);
            if (object instanceof ActorClip) {
                subjects.add(object.eContainer());
            }
        }
        return subjects;
    }

    private Optional<Box> findBox() {
        Retiming span = new Retiming(scene, selected);
        int first = 0;
        int last = rows.size() - 1;
        while (first <= last && !showsSelected(rows.get(first))) {
            first++;
        }
        while (last > first && !showsSelected(rows.get(last))) {
            last--;
        }
        return span.end() > span.start() && first <= last
                ? Optional.of(new Box(span.start(), span.end(), first, last))
                : Optional.empty();
    }

    private boolean showsSelected(TimelineRow row) {
        return row.keys().stream().anyMatch(selected::contains)
                || row.bars().stream().anyMatch(bar -> selected.containsAll(bar.items()));
    }

    private void reach(double time) {
        end = time > end ? Math.min(time, 2 * KeyTimes.LATEST) : end;
    }
}
