package org.diorama.animation.ui.rows;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.keys.KeyTimes;
import org.eclipse.emf.ecore.EObject;

/** A scene's rows, with which of them are folded and which clips, keys and markers are selected. */
public final class TimelineModel {
    private final Set<String> folded = new HashSet<>();
    private final Set<EObject> selected = new LinkedHashSet<>();
    /** The element of each clip and track. */
    private final Map<EObject, Element> owners = new HashMap<>();

    /**
     * The legs and formations that are selected elsewhere, and because of which their animators' clips are selected.
     */
    private List<EObject> parts = List.of();

    private List<TimelineRow> rows = List.of();
    private List<Marker> markers = List.of();
    private double end;

    /** Rebuilds the rows from the model, and deselects whatever has left it. */
    public void update(Scene scene) {
        rows = TimelineRow.of(scene, folded);
        markers = scene.getConductor().getMarkers().stream()
                .filter(marker -> Double.isFinite(marker.getTime()))
                .toList();
        owners.clear();
        end = 0;
        for (TimelineRow row : rows) {
            if (row.kind() != TimelineRow.Kind.TRACK) {
                row.lanes().forEach(lane -> owners.put(lane, row.element()));
                row.bars().forEach(bar -> reach(bar.end()));
                row.tracks().forEach(track -> track.getKeys().forEach(key -> reach(key.getTime())));
            }
        }
        markers.forEach(marker -> reach(marker.getTime()));
        selected.removeIf(item -> owner(item).isEmpty() && !markers.contains(item));
    }

    public List<TimelineRow> rows() {
        return rows;
    }

    public List<Marker> markers() {
        return markers;
    }

    /** Returns the time of the last clip's end, key or marker. */
    public double end() {
        return end;
    }

    /** Folds or unfolds an element's tracks. It takes effect with the next {@link #update}. */
    public void setFolded(Element element, boolean fold) {
        if (fold) {
            folded.add(element.getId());
        } else {
            folded.remove(element.getId());
        }
    }

    public Set<EObject> selected() {
        return Collections.unmodifiableSet(selected);
    }

    public <T> List<T> selected(Class<T> type) {
        return selected.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public void select(Collection<? extends EObject> items) {
        List<EObject> copy = List.copyOf(items);
        parts = List.of();
        selected.clear();
        selected.addAll(copy);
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

    /** Returns the elements whose clips or keys are selected. */
    public List<Element> selectedElements() {
        return selected.stream()
                .flatMap(item -> owner(item).stream())
                .distinct()
                .toList();
    }

    /** Returns the selected legs. Their clips count as selected too, so that they can be dragged. */
    public List<Leg> selectedLegs() {
        return parts.stream().filter(Leg.class::isInstance).map(Leg.class::cast).toList();
    }

    /**
     * Returns what the selection stands for in the scene: its elements, or of an animator only the legs and formations
     * that were chosen.
     */
    public List<EObject> subjects() {
        List<EObject> subjects = new ArrayList<>(selectedElements());
        parts.forEach(part -> SceneEdits.animatorOf(part).ifPresent(subjects::remove));
        subjects.addAll(parts);
        return subjects;
    }

    /**
     * Follows a selection made elsewhere: selects the objects' clips, and keeps only their keys selected.
     *
     * @return the first row of one of them, or -1
     */
    public int follow(List<? extends EObject> objects) {
        List<Element> actors = objects.stream()
                .filter(ActorClip.class::isInstance)
                .map(owners::get)
                .filter(Objects::nonNull)
                .toList();
        Set<EObject> elements = rowElements(objects);
        parts = objects.stream()
                .filter(object -> SceneEdits.animatorOfPart(object)
                        .filter(animator -> !objects.contains(animator))
                        .isPresent())
                .map(EObject.class::cast)
                .toList();
        selected.removeIf(item -> !(item instanceof Key) || !elements.contains(owners.get(item.eContainer())));
        objects.stream().filter(ActorClip.class::isInstance).forEach(selected::add);
        int first = -1;
        for (int i = 0; i < rows.size(); i++) {
            if (actors.contains(rows.get(i).element())) {
                first = first < 0 ? i : first;
            } else if (elements.contains(rows.get(i).element())) {
                first = first < 0 ? i : first;
                rows.get(i).bars().forEach(bar -> selected.add(bar.lane()));
            }
        }
        return first;
    }

    /** Returns the objects, together with the animators that hold the legs and formations among them. */
    public static Set<EObject> rowElements(List<? extends EObject> objects) {
        Set<EObject> elements = new HashSet<>(objects);
        objects.forEach(object -> SceneEdits.animatorOfPart(object).ifPresent(elements::add));
        return elements;
    }

    private Optional<Element> owner(EObject item) {
        return Optional.ofNullable(owners.get(item instanceof Key ? item.eContainer() : item));
    }

    private void reach(double time) {
        end = time > end ? Math.min(time, 2 * KeyTimes.LATEST) : end;
    }
}
