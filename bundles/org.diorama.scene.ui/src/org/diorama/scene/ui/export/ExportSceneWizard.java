package org.diorama.scene.ui.export;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.model.SceneFile;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.GlbExport;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.ui.editor.SceneEditor;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Texts;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;

/** Writes the selected scene, or the one being edited, as GLB. */
@NonNullByDefault({})
public final class ExportSceneWizard extends Wizard implements IExportWizard {
    private ExportScenePage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("Export Scene");
        setNeedsProgressMonitor(true);
        page = new ExportScenePage(
                OpenScenes.firstSource(workbench, selection, SceneEditor.class, SceneFile.EXTENSION));
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        SceneExport export = page.export().orElseThrow();
        ParameterForm.commitTyping(getShell().getDisplay());
        Path target = page.target().orElseThrow();
        ExportOptions options = page.options();
        String name = String.valueOf(target.getFileName());
        try {
            if (Jobs.runModal(getContainer(), "Exporting " + name, progress -> Files.exists(target))
                    && !MessageDialog.openConfirm(getShell(), getWindowTitle(), Texts.plain("Replace " + name + "?"))) {
                return false;
            }
            List<String> warnings = Jobs.runModal(getContainer(), "Exporting " + name, progress -> {
                List<String> met = new GlbExport(export, options).write(target, progress);
                WorkspaceFiles.refresh(target);
                return met;
            });
            if (!warnings.isEmpty()) {
                MessageDialog.openWarning(getShell(), "Exported " + name, Texts.plain(String.join("\n", warnings)));
            }
            return true;
        } catch (InvocationTargetException e) {
            Errors.show("Cannot export " + name, e);
            return false;
        }
    }
}
