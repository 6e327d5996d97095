package org.diorama.terrain.ui;

import static org.diorama.runtime.terrain.TerrainParameters.DEPTH;
import static org.diorama.runtime.terrain.TerrainParameters.WIDTH;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.util.List;
import org.diorama.base.Limits;
import org.diorama.base.output.OutputGuard;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.operation.Landscape;
import org.diorama.terrain.source.Composition;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Manual;
import org.diorama.ui.WizardSelection;
import org.diorama.ui.form.Field;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Creates a terrain file and opens it. */
@NonNullByDefault({})
public final class NewTerrainWizard extends Wizard implements INewWizard {
    private static final Parameter<Landscape> LANDSCAPE = Parameter.choice("landscape", "Start with", Landscape.FLAT);

    private Values values = Values.DEFAULTS;
    private WizardNewFileCreationPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("New Terrain");
        setNeedsProgressMonitor(true);
        page = new Page(WizardSelection.orEditedFile(workbench, selection));
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        IFile file = ResourcesPlugin.getWorkspace()
                .getRoot()
                .getFile(page.getContainerFullPath().append(page.getFileName()));
        Values chosen = values;
        try {
            Jobs.runModal(getContainer(), "Creating " + file.getName(), progress -> {
                OutputGuard.requireNew(file.getLocation().toPath());
                Composition terrain = chosen.get(LANDSCAPE).create(chosen, progress.part(0, 0.8));
                Files.createDirectories(file.getLocation().toPath().getParent());
                TerrainFile.write(file.getLocation().toPath(), terrain, progress.part(0.8, 1));
                file.refreshLocal(IResource.DEPTH_ZERO, null);
                return file;
            });
            var window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
            BasicNewResourceWizard.selectAndReveal(file, window);
            IDE.openEditor(window.getActivePage(), file, TerrainEditor.ID);
            return true;
        } catch (InvocationTargetException | PartInitException e) {
            Errors.show("Cannot create " + file.getName(), e);
            return false;
        }
    }

    private final class Page extends WizardNewFileCreationPage {
        Page(IStructuredSelection selection) {
            super("terrain", selection);
            setTitle("Terrain");
            setDescription("Create a terrain to sculpt and paint.");
            setFileExtension(TerrainFile.EXTENSION);
            setFileName("ground." + TerrainFile.EXTENSION);
        }

        @Override
        protected void createAdvancedControls(Composite parent) {
            Manual.TERRAIN.link(parent);
            ParameterForm form = new ParameterForm(parent);
            GridDataFactory.fillDefaults().grab(true, false).applyTo(form.getControl());
            for (Parameter<?> parameter : List.of(
                    LANDSCAPE,
                    WIDTH,
                    DEPTH,
                    TerrainParameters.SPACING_X,
                    TerrainParameters.SPACING_Z,
                    TerrainParameters.COARSE_TEXTURES)) {
                form.add(Field.among(parameter, () -> values, changed -> {
                    values = changed;
                    setPageComplete(validatePage());
                }));
            }
        }

        @Override
        protected IStatus validateLinkedResource() {
            return Status.OK_STATUS;
        }

        @Override
        protected boolean validatePage() {
            if (!super.validatePage()) {
                return false;
            }
            long bytes = Terrain.bytesFor(values.get(WIDTH), values.get(DEPTH));
            setErrorMessage(Limits.fitsInMemory(bytes) ? null : "This size " + Limits.memoryAdvice(bytes) + ".");
            return Limits.fitsInMemory(bytes);
        }
    }
}
