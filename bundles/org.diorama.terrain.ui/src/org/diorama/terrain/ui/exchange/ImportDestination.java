package org.diorama.terrain.ui.exchange;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.TerrainFile;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.dialogs.ContainerSelectionDialog;

/** Where an import goes: a new file in the workspace, or the terrain in the active editor. */
@NonNullByDefault({})
final class ImportDestination {
    /** The choices, in the order of the list that offers them. */
    enum Mode {
        NEW_FILE,
        REPLACE_ALL,
        REPLACE_HEIGHTS
    }

    private static final String NEW_PROJECT = "Terrains";

    private final IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    private final IPath firstFolder;
    private final Optional<IEditorPart> editor;
    private Mode mode = Mode.NEW_FILE;
    private Text path;
    private String suggestedName = "";

    /**
     * Suggests a folder, and offers the active editor if that shows a terrain.
     *
     * @param near the new file goes into this resource or beside it
     */
    ImportDestination(Optional<IResource> near, Optional<IEditorPart> activeEditor) {
        editor = activeEditor.filter(part -> part.getAdapter(TerrainDocument.class) != null);
        firstFolder = near.map(resource -> resource instanceof IContainer ? resource : resource.getParent())
                .filter(folder -> folder != root && folder.isAccessible())
                .or(() -> Arrays.stream(root.getProjects())
                        .filter(IProject::isOpen)
                        .findFirst())
                .map(IResource::getFullPath)
                .orElse(IPath.ROOT.append(NEW_PROJECT));
    }

    void createControls(Composite grid, Runnable changed) {
        if (editor.isPresent()) {
            String name = editor.get().getTitle();
            new Label(grid, SWT.NONE).setText("&Into:");
            Combo modes = new Combo(grid, SWT.READ_ONLY);
            modes.setItems("A new terrain", name + ", replacing everything", name + ", replacing only the heights");
            modes.select(0);
            GridDataFactory.fillDefaults().span(2, 1).applyTo(modes);
            modes.addListener(SWT.Selection, event -> {
                mode = Mode.values()[modes.getSelectionIndex()];
                Control[] rows = grid.getChildren();
                Arrays.stream(rows, rows.length - 3, rows.length)
                        .forEach(part -> part.setEnabled(mode == Mode.NEW_FILE));
                changed.run();
            });
        }
        path = PreviewPage.addPathRow(grid, "Save &as:", "Br&owse...", text -> browse());
        path.setText(firstFolder.makeRelative() + "/");
        path.addListener(SWT.Modify, event -> changed.run());
    }

    /** Names the new file after the source, unless the user has named it. */
    void suggestNameFor(Path source) {
        if (name().isEmpty() || name().equals(suggestedName)) {
            String stem = PreviewPage.stem(source);
            suggestedName = stem + "." + TerrainFile.EXTENSION;
            for (int copy = 2; root.exists(folder().append(suggestedName)); copy++) {
                suggestedName = stem + "-" + copy + "." + TerrainFile.EXTENSION;
            }
            path.setText(folder().append(suggestedName).makeRelative().toString());
        }
    }

    private void browse() {
        IContainer current = root.findMember(folder()) instanceof IContainer found ? found : root;
        var dialog = new ContainerSelectionDialog(path.getShell(), current, false, "Choose the new terrain's folder:");
        if (dialog.open() == Window.OK && dialog.getResult().length > 0) {
            path.setText(((IPath) dialog.getResult()[0]).makeRelative() + "/" + name());
        }
    }

    private String name() {
        return path.getText().substring(path.getText().lastIndexOf('/') + 1).strip();
    }

    private IPath folder() {
        return IPath.ROOT.append(
                path.getText().substring(0, path.getText().lastIndexOf('/') + 1).strip());
    }

    private IPath fullPath() {
        IPath typed = folder().append(name());
        return TerrainFile.EXTENSION.equals(typed.getFileExtension())
                ? typed
                : typed.addFileExtension(TerrainFile.EXTENSION);
    }

    Mode mode() {
        return mode;
    }

    /** Returns the editor of the open terrain, for the modes that replace it. */
    IEditorPart editor() {
        return editor.orElseThrow();
    }

    /** Returns the new file, if there is no {@link #problem}. */
    IFile file() {
        return root.getFile(fullPath());
    }

    @Nullable
    String problem() {
        if (mode != Mode.NEW_FILE) {
            return null;
        } else if (name().isEmpty() || folder().segmentCount() == 0) {
            return "Name a project and a file, such as " + NEW_PROJECT + "/ground." + TerrainFile.EXTENSION + ".";
        }
        IStatus status = root.getWorkspace().validatePath(fullPath().toString(), IResource.FILE);
        if (!status.isOK()) {
            return status.getMessage();
        } else if (file().getProject().exists() && !file().getProject().isOpen()) {
            return "The project " + file().getProject().getName() + " is closed.";
        }
        return root.exists(fullPath()) ? fullPath().lastSegment() + " exists already. Choose another name." : null;
    }

    @Nullable
    String warning() {
        boolean creates = mode == Mode.NEW_FILE
                && problem() == null
                && !file().getProject().exists();
        return creates ? "The project " + file().getProject().getName() + " will be created." : null;
    }
}
