package org.diorama.terrain.ui.exchange;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.Progress;
import org.diorama.base.output.OutputGuard;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.ui.TerrainEditor;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Turns another program's file into a new terrain file, or into one undo step of the open terrain. */
@NonNullByDefault({})
public final class ImportTerrainWizard extends Wizard implements IImportWizard {
    private IWorkbenchWindow window;
    private ImportDestination destination;
    private ImportPage page;

    /** Starts from the selection, which may hold resources, or the path of a file outside the workspace. */
    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("Import Terrain");
        setNeedsProgressMonitor(true);
        window = workbench.getActiveWorkbenchWindow();
        Object selected = selection.getFirstElement();
        Optional<IResource> resource = Optional.ofNullable(Adapters.adapt(selected, IResource.class));
        List<Path> sources = selection.stream()
                .flatMap(element -> pathOf(element).stream())
                .filter(file -> TerrainImport.canRead(file) && !TerrainImport.hasLayers(file))
                .toList();
        IEditorPart editor = window.getActivePage().getActiveEditor();
        destination = new ImportDestination(resource, Optional.ofNullable(editor));
        page = new ImportPage(SourceList.format(sources), destination);
        addPage(page);
    }

    private static Optional<Path> pathOf(Object element) {
        return element instanceof Path path
                ? Optional.of(path)
                : Optional.ofNullable(Adapters.adapt(element, IFile.class))
                        .map(IResource::getLocation)
                        .map(location -> location.toPath());
    }

    @Override
    public boolean performFinish() {
        ImportSettings settings = page.settings().orElseThrow();
        String name = String.valueOf(settings.file().getFileName());
        ImportDestination.Mode mode = destination.mode();
        IFile file = mode == ImportDestination.Mode.NEW_FILE ? destination.file() : null;
        page.stopPreview();
        try {
            Optional<Composition> read = Jobs.runModal(getContainer(), "Importing " + name, progress -> {
                Optional<Composition> whole = page.readWithLayers(settings, progress.part(0, 0.6));
                if (file != null && whole.isPresent()) {
                    create(file, whole.get(), progress.part(0.6, 1));
                }
                return whole;
            });
            if (read.isEmpty()) {
                page.changed(); // Finish came before the preview, which now shows the question.
                return false;
            }
            Composition imported = read.get();
            if (file != null) {
                BasicNewResourceWizard.selectAndReveal(file, window);
                focusLater(IDE.openEditor(window.getActivePage(), file, TerrainEditor.ID));
            } else {
                TerrainDocument document = destination.editor().getAdapter(TerrainDocument.class);
                if (mode == ImportDestination.Mode.REPLACE_ALL) {
                    document.replace("Import", imported);
                } else {
                    document.apply("Import", open -> Resampling.withHeightsOf(open, imported.terrain()));
                }
                focusLater(destination.editor());
            }
            return true;
        } catch (InvocationTargetException | PartInitException e) {
            Errors.show("Cannot import " + name, e);
            page.changed();
            return false;
        }
    }

    /**
     * Focuses the editor once the dialog has closed. While the dialog is open the editor cannot take the focus, which
     * would then return to where it was.
     */
    private static void focusLater(IEditorPart editor) {
        UiThread.EXECUTOR.execute(() -> {
            editor.getSite().getPage().activate(editor);
            editor.setFocus();
        });
    }

    private static void create(IFile file, Composition terrain, Progress progress) throws IOException, CoreException {
        if (!file.getProject().exists()) {
            file.getProject().create(null);
            file.getProject().open(null);
        }
        Path location = file.getLocation().toPath();
        OutputGuard.requireNew(location);
        Files.createDirectories(location.getParent());
        TerrainFile.write(location, terrain, progress);
        file.refreshLocal(IResource.DEPTH_ZERO, null);
    }
}
