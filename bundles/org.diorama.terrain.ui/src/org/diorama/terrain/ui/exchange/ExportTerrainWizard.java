package org.diorama.terrain.ui.exchange;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.terrain.io.TerrainExport;
import org.diorama.terrain.io.TerrainImport;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Texts;
import org.diorama.ui.WorkspaceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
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
                .filter(TerrainImport::canRead);
    }

    @Override
    public boolean performFinish() {
        ExportPage.Prepared prepared = page.prepared().orElseThrow();
        TerrainExport export = prepared.export();
        String name = String.valueOf(export.files().get(0).getFileName());
        if (prepared.replaces()
                && !MessageDialog.openConfirm(getShell(), getWindowTitle(), Texts.plain("Replace " + name + "?"))) {
            return false;
        }
        try {
            List<String> spared = Jobs.runModal(getContainer(), "Exporting " + name, progress -> {
                List<String> notes = export.write(progress);
                WorkspaceFiles.refreshFolder(export.files().get(0).getParent(), IResource.DEPTH_ONE);
                return notes;
            });
            if (!spared.isEmpty()) {
                MessageDialog.openInformation(getShell(), "Exported " + name, Texts.plain(String.join("\n", spared)));
            }
            return true;
        } catch (InvocationTargetException e) {
            Errors.show("Cannot export " + name, e);
            return false;
        }
    }
}
