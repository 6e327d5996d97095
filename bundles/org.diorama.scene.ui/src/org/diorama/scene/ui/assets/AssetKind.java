package org.diorama.scene.ui.assets;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.sound.SoundFiles;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.MeshFiles;
import org.diorama.model.SceneFile;
import org.diorama.scene.ui.add.FileAdditions;
import org.diorama.terrain.file.TerrainFile;

/** The kinds of file that a scene can take. */
enum AssetKind {
    MESH("Meshes", "mesh", MeshFiles.EXTENSIONS),
    PREFAB("Prefabs", "scene", List.of(SceneFile.EXTENSION)),
    IMAGE("Images", "image", ImageFiles.EXTENSIONS),
    TERRAIN("Terrains", "terrain", List.of(TerrainFile.EXTENSION)),
    PANORAMA("Panoramas", "environment", List.of(FileAdditions.PANORAMA)),
    DRAWING("Drawings", "svgmesh", List.of(FileAdditions.DRAWING)),
    SOUND("Sounds", "soundclip", SoundFiles.EXTENSIONS);

    final String label;
    final String icon;
    private final List<String> extensions;

    AssetKind(String label, String icon, List<String> extensions) {
        this.label = label;
        this.icon = icon;
        this.extensions = extensions;
    }

    static List<String> allExtensions() {
        return Stream.of(values()).flatMap(kind -> kind.extensions.stream()).toList();
    }

    /** Returns the kind of a file that has one of {@link #allExtensions}. */
    static AssetKind of(Path file) {
        String extension = SafeFiles.extension(file);
        return Stream.of(values())
                .filter(kind -> kind.extensions.contains(extension))
                .findFirst()
                .orElse(MESH);
    }
}
