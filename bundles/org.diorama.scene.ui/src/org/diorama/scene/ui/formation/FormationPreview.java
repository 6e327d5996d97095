package org.diorama.scene.ui.formation;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.diorama.base.tick.Workers;
import org.diorama.graph.Picker;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Generator;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.formation.Formations;
import org.diorama.scene.formation.Ghost;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.UiThread;
import org.diorama.viewport.Viewport;
import org.diorama.viewport.input.PickEvent;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;

/** Shows ghosts in the places of the selected formations, and lets clicks leave places out. */
public final class FormationPreview {
    private record Wanted(List<Ghost> ghosts, boolean picking) {}

    private final SceneDocument document;
    private final Viewport viewer;
    private Wanted wanted = new Wanted(List.of(), false);
    private List<GhostObjects> shown = List.of();
    private boolean making;

    private FormationPreview(SceneDocument document, Viewport viewer) {
        this.document = document;
        this.viewer = viewer;
    }

    /** Gives a viewer a preview, which lives as long as the viewer does. */
    public static void attach(SceneDocument document, Viewport viewer) {
        FormationPreview preview = new FormationPreview(document, viewer);
        document.selectionChanged().add(viewer.getControl(), preview::update);
        document.compilation().changed().add(viewer.getControl(), preview::update);
        viewer.getControl().addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ESC && document.isPickingPlaces()) {
                document.setPickingPlaces(false);
            }
        });
    }

    private void update() {
        Set<String> ids = document.selection().stream()
                .flatMap(object -> Formations.concerning(object).stream())
                .map(Generator::getId)
                .collect(Collectors.toSet());
        Wanted next = new Wanted(
                document.compiled().ghosts().stream()
                        .filter(ghost -> ids.contains(ghost.id()))
                        .toList(),
                document.isPickingPlaces());
        if (next.picking() != wanted.picking()) {
            viewer.takeClicks(next.picking() ? this::clicked : null);
        }
        if (!next.equals(wanted)) {
            wanted = next;
            make();
        }
    }

    /** Makes the wanted ghosts on a worker. If others are wanted meanwhile, those are made afterwards. */
    private void make() {
        if (making) {
            return;
        }
        making = true;
        Wanted made = wanted;
        CompletableFuture.supplyAsync(
                        () -> made.ghosts().stream()
                                .map(ghost -> GhostObjects.of(ghost, made.picking()))
                                .toList(),
                        Workers.INTERACTIVE)
                .exceptionally(failure -> {
                    ILog.get().error("Cannot preview a formation", failure);
                    return List.of();
                })
                .thenAcceptAsync(objects -> show(made, objects), UiThread.EXECUTOR);
    }

    private void show(Wanted made, List<GhostObjects> objects) {
        making = false;
        if (!viewer.getControl().isDisposed()) {
            shown = objects;
            viewer.setExtras(extras(objects));
            if (made != wanted) {
                make();
            }
        }
    }

    /** Toggles the place under a click. Only ghosts are picked, so other objects do not stand in the way. */
    private void clicked(PickEvent event) {
        List<GhostObjects> seen = shown;
        CompletableFuture.supplyAsync(
                        () -> Picker.pick(SceneGraph.of(extras(seen)), 0, event.ray()), Workers.INTERACTIVE)
                .thenAcceptAsync(
                        found -> found.ifPresent(hit -> seen.forEach(
                                objects -> objects.placesOf(hit).ifPresent(places -> toggle(places, hit)))),
                        UiThread.EXECUTOR);
    }

    private void toggle(GhostObjects.Shown places, RayHit hit) {
        Ghost ghost = places.ghost();
        if (Scenes.find(document.scene(), ghost.id()).orElse(null) instanceof Generator generator) {
            int index = places.indices()[hit.instance()];
            document.edit(
                    places.leftOut() ? "Bring Back Place" : "Leave Out Place",
                    () -> FormationEdits.toggle(generator, ghost.part(), places.all(), index));
        }
    }

    private static List<SceneObject> extras(List<GhostObjects> objects) {
        return objects.stream()
                .<SceneObject>flatMap(each -> each.places().keySet().stream())
                .toList();
    }
}
