package org.diorama.drawing.figures;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.drawing.files.Finish;
import org.diorama.drawing.files.Model;
import org.diorama.drawing.files.Shelf;
import org.diorama.drawing.gpu.Entries;
import org.diorama.drawing.gpu.Look;
import org.diorama.drawing.gpu.Piece;
import org.diorama.drawing.gpu.Program;
import org.diorama.drawing.gpu.Values;
import org.diorama.level.MeshLevel;
import org.diorama.level.Track;
import org.diorama.runtime.level.Json;
import org.diorama.runtime.level.LevelFormat;

/** Dresses the meshes of one export in their looks, and keeps those that change up to date. */
public final class Wardrobe {

    /** What the instances of a node add to each look. */
    record Extras(Set<String> defines, Values values, boolean mirrors, int vectors) {}

    private final Shelf shelf;
    private final Map<String, Track> tracks;
    private final Map<List<Object>, Look> looks = new HashMap<>();
    private final List<DoubleConsumer> players = new ArrayList<>();

    /** @param tracks the level's values */
    public Wardrobe(Shelf shelf, Map<String, Track> tracks) {
        this.shelf = shelf;
        this.tracks = tracks;
    }

    /** Sets all looks to a time of the level. */
    public void play(double time) {
        players.forEach(player -> player.accept(time));
    }

    Shelf shelf() {
        return shelf;
    }

    /** Returns a mesh with its levels of detail. */
    Forms forms(Path file, List<MeshLevel> levels, Extras extras) throws InputException {
        Model model = Model.of(file, shelf);
        Forms forms = new Forms(model.bounds());
        add(forms, 0, file, model, extras);
        for (MeshLevel level : levels) {
            add(forms, level.error(), level.mesh(), Model.of(level.mesh(), shelf), extras);
        }
        return forms;
    }

    /** Returns a mesh that plays its clips. */
    Forms actor(Json json, Extras extras) throws InputException {
        Forms forms = new Forms(NodeFigures.box(json, "bounds"));
        add(forms, 0, json.path("mesh"), Model.ofActor(json.path("mesh"), shelf), extras);
        return forms;
    }

    private void add(Forms forms, double error, Path file, Model model, Extras extras) throws InputException {
        Entries entries = new Entries(extras.vectors);
        Optional<Performer> performer = model.skeleton().map(Performer::new);
        List<Piece> pieces = new ArrayList<>();
        for (Model.Part part : model.parts()) {
            List<Object> key = List.of(part, extras, performer);
            if (!looks.containsKey(key)) {
                looks.put(key, look(part, file, forms.bounds, extras, performer));
            }
            boolean isTrue = extras.vectors == 0 && forms.all.isEmpty() && performer.isEmpty();
            pieces.add(new Piece(part.shape(), Objects.requireNonNull(looks.get(key)), entries, isTrue));
        }
        performer.ifPresent(each -> players.add(each::play));
        forms.all.add(new Forms.Form(error, entries, pieces));
    }

    private Look look(Model.Part part, Path file, Bounds mesh, Extras extras, Optional<Performer> performer)
            throws InputException {
        Finish finish = part.finish();
        Values values = finish.values(file, shelf).setAll(extras.values);
        Set<String> defines = finish.defines();
        defines.addAll(extras.defines);
        part.shape().attributes.keySet().forEach(attribute -> defines.add("HAS_" + attribute));
        if (defines.contains("LIVELY")) {
            values.set("flutters", finish.isFoliage)
                    .set("meshLeast", mesh.minX(), mesh.minY(), mesh.minZ())
                    .set("meshMost", mesh.maxX(), mesh.maxY(), mesh.maxZ());
        }
        if (defines.contains("ANIMATED") && finish.runsOn) {
            defines.add("RUNS_ON");
        }
        performer.ifPresent(each -> each.dress(part, defines, values));
        for (String name : LevelFormat.MATERIAL_VALUES) {
            Track keys = tracks.get(LevelFormat.materialValue(finish.id, name));
            if (keys != null && keys.size() == values.numbers().getOrDefault(name, new float[0]).length) {
                players.add(time -> values.set(name, keys, time));
            }
        }
        return new Look(
                finish.name,
                new Program("mesh.vert", "mesh.frag", defines),
                finish.isBlended ? Look.Layer.SEE_THROUGH : Look.Layer.SOLID,
                finish.isDoubleSided || extras.mirrors,
                values);
    }
}
