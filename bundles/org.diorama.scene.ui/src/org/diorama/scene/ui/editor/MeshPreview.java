package org.diorama.scene.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.ui.Commands;
import org.diorama.ui.Manual;
import org.diorama.ui.Texts;
import org.diorama.ui.Viewers;
import org.diorama.ui.file.FileEditor;
import org.diorama.ui.file.OpenFile;
import org.diorama.viewport.Viewport;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IURIEditorInput;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Shows a mesh file, which it cannot change. */
public final class MeshPreview extends FileEditor<MeshPreview.OpenMesh> {
    static final class OpenMesh extends OpenFile<MeshFiles.Loaded> {
        private MeshFiles.@Nullable Loaded content;

        OpenMesh(IURIEditorInput input) {
            super(input);
        }

        @Override
        protected MeshFiles.Loaded read(Path file, Progress progress) throws IOException {
            MeshFiles.Loaded loaded = MeshFiles.load(file, progress);
            loaded.asset().parts().forEach(MeshAsset.Part::shadedMesh);
            return loaded;
        }

        @Override
        @NonNullByDefault({})
        protected void show(MeshFiles.Loaded loaded) {
            content = loaded;
        }

        @Override
        protected boolean isText() {
            return List.of("gltf", "obj", "dae").contains(SafeFiles.extension(path()));
        }
    }

    private @Nullable Viewport viewer;
    private @Nullable Label facts;
    private Bounds bounds = Bounds.EMPTY;

    public MeshPreview() {
        super(OpenMesh.class, OpenMesh::new);
    }

    @Override
    protected void createContent(Composite parent) {
        Manual.MESHES.link(parent);
        Composite pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .spacing(0, 3)
                .extendedMargins(0, 0, 0, 3)
                .applyTo(pane);
        Viewport created = Viewers.create(pane);
        viewer = created;
        created.setGridVisible(true);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(created.getControl());
        facts = new Label(pane, SWT.NONE);
        GridDataFactory.fillDefaults().indent(8, 0).hint(0, SWT.DEFAULT).applyTo(facts);
        Commands.bindKeysInside(getSite(), pane, Commands.VIEWPORT_CONTEXT);
        Commands.handle(getSite(), Commands.FRAME, () -> created.frame(bounds));
    }

    @Override
    protected void show() {
        MeshFiles.Loaded content = Objects.requireNonNull(file().content);
        MeshAsset mesh = content.asset();
        viewer().setScene(SceneGraph.of(new MeshObject("mesh", new Matrix4d(), mesh)));
        if (bounds.isEmpty()) {
            viewer().frame(mesh.bounds());
        }
        bounds = mesh.bounds();
        Vector3d size = bounds.size();
        String text = Numbers.count(mesh.triangles()) + " triangles · " + Numbers.rounded(size.x, 2) + " × "
                + Numbers.rounded(size.y, 2) + " × " + Numbers.rounded(size.z, 2) + " m";
        text += MeshFacts.of(mesh);
        for (String warning : content.warnings()) {
            text += " · " + warning.replace(path() + ": ", "");
        }
        Objects.requireNonNull(facts).setText(Texts.plain(text));
    }

    @Override
    protected void focusContent() {
        viewer().getControl().setFocus();
    }

    private Viewport viewer() {
        return Objects.requireNonNull(viewer);
    }
}
