package org.diorama.scene.export.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.Rgb;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.export.CutCamera;
import org.diorama.graph.keys.Visibility;
import org.diorama.model.scene.BackgroundKind;
import org.diorama.scene.export.Carried;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.Inventory;
import org.diorama.scene.export.Losses;
import org.diorama.scene.export.Preset;
import org.diorama.scene.export.Trait;
import org.diorama.scene.mesh.MeshBakes;
import org.diorama.terrain.io.TerrainAsset;

/** Writes a page that plays the scene in three.js. */
public final class WebPreset {
    private static final int VERSION = 2;
    private static final Carried CARRIED = new Carried(
            EnumSet.of(
                    Trait.NODES,
                    Trait.TERRAINS,
                    Trait.MESHES,
                    Trait.INSTANCES,
                    Trait.PAINT_FADES,
                    Trait.PAINT_ON_ANY_MATERIAL,
                    Trait.CAMERAS,
                    Trait.CUTS,
                    Trait.EVENTS,
                    Trait.LIGHTS,
                    Trait.LIGHT_ROLES,
                    Trait.SKY,
                    Trait.FOG,
                    Trait.BACKDROP,
                    Trait.SHADOW_CATCHERS,
                    Trait.SHADOWS_AND_EXPOSURE,
                    Trait.TRANSFORM_KEYS,
                    Trait.VALUE_KEYS,
                    Trait.VISIBILITY,
                    Trait.VISIBILITY_OF_LAMPS,
                    Trait.SKELETON_CLIPS,
                    Trait.SOUND,
                    Trait.CONTINUOUS_TEXTURES,
                    Trait.INTERIOR_MAPPING),
            TerrainAsset.CARRIED);

    public static final Preset PRESET = Preset.builtIn(
            "web",
            "Web page",
            "A page that plays the scene in three.js, from a web server or from disk.",
            CARRIED,
            WebPreset::write);

    private WebPreset() {}

    /** Returns the times at which nodes vanish and appear in turn, by their keys. */
    private static Map<String, List<Double>> visibility(SceneGraph scene) {
        Map<String, List<Double>> flips = new HashMap<>();
        scene.nodes().stream()
                .filter(SceneNode::shown)
                .forEach(node -> node.driver(Visibility.class)
                        .ifPresent(keys -> flips.put(WebObjects.key(node.id()), keys.flips(scene.duration()))));
        return flips;
    }

    private static void write(FolderExport export) throws IOException {
        SceneGraph scene = CutCamera.addTo(MeshBakes.LEVELS.completed(
                export.scene().atStart(), export.progress().part(0, 0)));
        WebFiles files = new WebFiles(export);
        WebMaterials materials = new WebMaterials(files);

        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", "diorama-web");
        json.put("version", VERSION);
        json.put("name", export.name());
        json.put("duration", scene.duration());
        json.put("frameRate", scene.timebase().frameRate());
        json.put("objects", new WebObjects(export, scene, files, materials).write());
        json.put("materials", materials.describe());
        json.put(
                "cameras",
                scene.cameras().stream()
                        // The GLB has no node for a camera that is excluded.
                        .filter(camera -> scene.node(camera.id()).orElseThrow().shown())
                        .map(camera -> Map.of("node", WebObjects.key(camera.id()), "name", camera.name()))
                        .toList());
        json.put("hasCuts", scene.node(CutCamera.ID).isPresent());
        json.put("visibility", visibility(scene));
        Inventory inventory = export.scene().source().inventory();
        json.put("events", inventory.events());
        if (inventory.background() == BackgroundKind.COLOUR) {
            Rgb colour = inventory.backdrop();
            json.put("backdrop", List.of(colour.red(), colour.green(), colour.blue()));
        }
        json.put("light", WebLight.describe(scene, files));
        json.put("tracks", WebTracks.of(scene, materials, export.progress().part(0.8, 0.9)));
        WebSound.write(scene, files, export.progress().part(0.9, 1)).ifPresent(path -> json.put("sound", path));
        files.add(
                "scene.json",
                new ObjectMapper()
                        .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                        .writeValueAsBytes(json));
        files.addPage();
        Losses.ofSimplifying(scene, ExportOptions.DEFAULT).forEach(export::note);
        if (scene.illumination().volume() != null) {
            export.note("Within the voxel volume, what has a roof over it gets less sky light.");
        }
    }
}
