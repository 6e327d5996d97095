package org.diorama.terrain.ui.exchange;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Optional;
import org.diorama.terrain.io.TerrainExport;
import org.diorama.terrain.io.TerrainReader;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Texts;
import org.diorama.ui.WorkspaceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;

/** Writes the selected terrain, or the one being edited, for another program. */
@NonNullByDefault({})
public final class ExportTerrainWizard extends Wizard implements IExportWizard {
    private ExportPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("Export Terrain");
        setNeedsProgressMonitor(true);
        IEditorPart editor =
                workbench.getActiveWorkbenchWindow().getActivePage().getActiveEditor();
        Optional<Path> source = terrainFile(selection.getFirstElement())
                .or(() -> terrainFile(editor == null ? null : editor.getEditorInput()));
        page = new ExportPage(source.map(Path::toString).orElse(""));
        addPage(page);
    }

    private static Optional<Path> terrainFile(Object element) {
        return Optional.ofNullable(Adapters.adapt(element, IFile.class))
                .map(IFile::getLocation)
                .map(location -> location.toPath())
                .filter(TerrainReader::canRead);
    }

    @Override
    public boolean performFinish() {
        ExportPage.Prepared prepared = page.prepared().orElseThrow();
        String question = "Replace " + String.join(", ", prepared.replaced()) + "?";
        if (!prepared.replaced().isEmpty()
                && !MessageDialog.openConfirm(getShell(), getWindowTitle(), Texts.plain(question))) {
            return false;
        }
        TerrainExport export = prepared.export();
        String name = String.valueOf(export.files().get(0).getFileName());
        try {
            return Jobs.runModal(getContainer(), "Exporting " + name, progress -> {
                export.write(progress);
                for (Path written : export.files()) {
                    WorkspaceFiles.refresh(written);
                }
                return true;
            });
        } catch (InvocationTargetException e) {
            Errors.show("Cannot export " + name, e);
            return false;
        }
    }
}
