package org.diorama.scene.export;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.diorama.base.Progress;
import org.diorama.graph.NavigationArea;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.navigation.NavigationBake;

/** Writes the navigation meshes of a level. It bakes what is missing of them, and waits for that. */
final class LevelNavigation {
    private LevelNavigation() {}

    /** Returns what level.json lists for them. */
    static List<Map<String, Object>> write(SceneExport export, LevelFiles files, Progress progress) throws IOException {
        SceneGraph scene = export.compiled().runtime();
        List<Map<String, Object>> entries = new ArrayList<>();
        for (NavigationBake.Mesh mesh : NavigationBake.run(scene, export.file(), progress)) {
            NavigationArea area = mesh.area();
            String path = files.navigation(
                    mesh.file(), scene.node(area.id()).orElseThrow().name());
            entries.add(new TreeMap<>(Map.of("node", area.id(), "file", path, "roadCost", area.roadCost())));
        }
        return entries;
    }
}
