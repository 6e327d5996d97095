package org.diorama.scene.ui.export;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.diorama.base.RelativePaths;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.ExportTarget;
import org.diorama.model.scene.SceneFactory;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.FolderExport;
import org.diorama.scene.export.Preset;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.OpenTerrains;
import org.diorama.ui.Texts;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.ui.file.FileEditor;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;

/** Writes a scene or terrain into a folder by a preset, and can keep that choice in the scene. */
@NonNullByDefault({})
public final class ExportPresetWizard extends Wizard implements IExportWizard, IExecutableExtension {
    private String firstPreset = "";
    private ExportPresetPage page;

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        firstPreset = Objects.toString(data, "");
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("Export");
        setNeedsProgressMonitor(true);
        String source = OpenScenes.firstSource(
                workbench, selection, FileEditor.class, SceneFile.EXTENSION, TerrainFile.EXTENSION);
        page = new ExportPresetPage(source, firstPreset);
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        Path file = page.source().orElseThrow();
        Path folder = page.folder().orElseThrow();
        Preset preset = page.preset();
        Optional<SceneDocument> document = OpenScenes.document(file);
        Optional<ExportSource> edited = OpenScenes.edited(file);
        Map<Path, Terrain> terrains = OpenTerrains.snapshots();
        try {
            FolderExport.Result result = Jobs.runModal(getContainer(), "Exporting " + file.getFileName(), progress -> {
                SceneExport export = edited.isPresent()
                        ? new SceneExport(edited.get(), terrains, progress.part(0, 0))
                        : SceneExport.read(file, terrains, progress.part(0, 0));
                FolderExport.Result written = FolderExport.run(export, preset, folder, progress);
                WorkspaceFiles.refreshFolder(folder, IResource.DEPTH_INFINITE);
                return written;
            });
            document.ifPresent(open -> open.edit("Export Settings", () -> remember(open, preset, folder)));
            report(result, folder, preset.id().equals("web"));
            return true;
        } catch (InvocationTargetException e) {
            Errors.show("Cannot export " + file.getFileName(), e);
            return false;
        }
    }

    private void report(FolderExport.Result result, Path folder, boolean isPage) {
        String text = result.summary() + "\n" + folder + "\n"
                + result.notes().stream().map(note -> "\n\u2022 " + note).collect(Collectors.joining());
        Path shown = isPage ? folder.resolve("index.html") : folder;
        String open = isPage ? "Open &Page" : "Open &Folder";
        int answer = MessageDialog.open(
                MessageDialog.INFORMATION, getShell(), "Exported", Texts.plain(text), SWT.NONE, "OK", open);
        if (answer == 1 && !Program.launch(shown.toString())) {
            MessageDialog.openError(getShell(), "Exported", "No program is set up to open " + shown);
        }
    }

    private void remember(SceneDocument document, Preset preset, Path folder) {
        Optional<ExportTarget> earlier = ExportPresetPage.remembered(document, preset);
        if (!page.isRemembered()) {
            earlier.ifPresent(EcoreUtil::remove);
            return;
        }
        ExportTarget target = earlier.orElseGet(SceneFactory.eINSTANCE::createExportTarget);
        target.setPreset(preset.id());
        target.setFolder(RelativePaths.from(document.folder(), folder));
        target.setOnSave(page.isOnSave());
        document.scene().getExports().add(target);
    }
}
