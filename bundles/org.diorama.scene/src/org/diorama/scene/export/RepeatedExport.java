package org.diorama.scene.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.light.ShadowBakes;
import org.diorama.scene.mesh.MeshBakes;

/**
 * Exports one scene again and again, at the cost of what has changed. It keeps the last compilation, in which whatever
 * is unchanged keeps its identity, and what each file was made of. It is for one thread at a time.
 */
public final class RepeatedExport {
    private final SceneCompiler compiler = new SceneCompiler();
    private final Map<List<Object>, KeptFiles> lastRuns = new HashMap<>();

    /** Compiles the scene as it is now. What an export would bake in memory goes into the scene's cache instead. */
    public SceneExport compile(ExportSource source, Progress progress) throws InputException {
        CompiledScene compiled = compiler.simulate(source.description(), Map.of(), progress.part(0, 0.5));
        if (MeshBakes.LEVELS.bakeForOutputs(
                compiled.runtime().at(0).withAllVisible(), source.description().file(), progress.part(0.5, 1))) {
            compiled = compiler.compile(source.description(), Map.of());
        }
        return new SceneExport(source, compiled, List.of());
    }

    /**
     * Does the same, and adds the stamps of all that it reads. Each is taken before its file is read, so a change
     * meanwhile shows.
     */
    public SceneExport compile(ExportSource source, Map<Path, FileStamp> stamps, Progress progress)
            throws InputException {
        source.files().forEach(input -> stamps.computeIfAbsent(input, FileStamp::of));
        SceneExport export = compile(source, progress);
        export.inputStamps().forEach(stamps::putIfAbsent);
        return export;
    }

    /**
     * Bakes the terrains' shadows that the scene lacks, which a level can also do without. If there were any, it
     * returns the scene compiled anew.
     */
    public Optional<SceneExport> withShadows(SceneExport scene, Progress progress) throws InputException {
        SceneGraph graph = scene.compiled().runtime();
        if (ShadowBakes.needs(graph).stream().noneMatch(ShadowBakes.Need::isMissing)) {
            return Optional.empty();
        }
        ShadowBakes.bake(graph, scene.file(), progress);
        return Optional.of(compile(scene.source(), progress.part(1, 1)));
    }

    /**
     * Does what {@link FolderExport#run} does.
     *
     * @param isHasty whether slow files, such as the maps of ground cover, may stay as they are until the next run
     */
    public FolderExport.Result run(SceneExport scene, Preset preset, Path folder, boolean isHasty, Progress progress)
            throws IOException {
        return FolderExport.run(scene, preset, folder, lastRuns, isHasty, progress);
    }
}
