package org.diorama.scene.ui.editor;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.RelativePaths;
import org.diorama.model.Scenes;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Errors;
import org.diorama.ui.Texts;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.ui.file.FileEditor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;

/**
 * A line that names a scene's problems. A click selects the element of the first, or shows the renderer's warnings in
 * full.
 */
final class ProblemBanner {
    private final SceneDocument document;
    private final Composite row;
    private final CLabel label;
    private final Button settle;
    private List<String> viewportWarnings = List.of();

    ProblemBanner(Composite parent, SceneDocument document) {
        this.document = document;
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        label = new CLabel(row, SWT.NONE);
        label.setMargins(8, 4, 8, 4);
        label.setImage(PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_WARN_TSK));
        label.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        GridDataFactory.fillDefaults().hint(0, SWT.DEFAULT).grab(true, false).applyTo(label);
        settle = new Button(row, SWT.PUSH);
        settle.setText("Settle Conflicts");
        settle.setLayoutData(new GridData());
        settle.addListener(SWT.Selection, event -> conflicted().ifPresent(this::settle));
        GridDataFactory.fillDefaults().hint(0, SWT.DEFAULT).exclude(true).applyTo(row);
        row.setVisible(false);
        label.addListener(SWT.MouseUp, event -> clicked());
        document.compilation().changed().add(label, this::refresh);
    }

    void setViewportWarnings(List<String> warnings) {
        viewportWarnings = warnings;
        refresh();
    }

    private void clicked() {
        if (viewportWarnings.isEmpty() || problems().anyMatch(Problem::isError)) {
            problems()
                    .min(Comparator.comparing(problem -> !problem.isError()))
                    .flatMap(problem -> Scenes.find(document.scene(), problem.elementId()))
                    .ifPresent(element -> document.select(List.of(element)));
        } else {
            showInFull(String.join("\n\n", viewportWarnings));
        }
    }

    /** Shows messages in a dialog from which they can be copied, since a shader's error has many lines. */
    private void showInFull(String messages) {
        new MessageDialog(
                label.getShell(),
                "Viewport",
                null,
                "Not everything can be drawn as it should.",
                MessageDialog.WARNING,
                0,
                IDialogConstants.CLOSE_LABEL) {
            @Override
            @NonNullByDefault({})
            protected Control createCustomArea(Composite parent) {
                Text text = new Text(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
                text.setFont(JFaceResources.getTextFont());
                text.setText(messages);
                GridDataFactory.fillDefaults().hint(720, 240).grab(true, true).applyTo(text);
                return text;
            }
        }.open();
    }

    /** The scene's own conflicts have a banner of their own. */
    private Stream<Problem> problems() {
        return document.compiled().problems().stream().filter(problem -> !problem.equals(Problem.CONFLICTS));
    }

    private void refresh() {
        List<String> messages = Stream.of(
                        problems().filter(Problem::isError).map(Problem::message),
                        viewportWarnings.stream(),
                        problems().filter(problem -> !problem.isError()).map(Problem::message))
                .flatMap(each -> each)
                .distinct()
                .toList();
        if (!messages.isEmpty()) {
            String more = messages.size() > 1 ? " (and " + (messages.size() - 1) + " more)" : "";
            label.setText(Texts.plain(messages.get(0).lines().limit(2).collect(Collectors.joining(" "))) + more);
            label.setToolTipText(Texts.plain(String.join("\n", messages)));
        }
        show(settle, conflicted().isPresent());
        show(row, !messages.isEmpty());
    }

    private static void show(Control control, boolean isShown) {
        if (control.getVisible() != isShown) {
            control.setVisible(isShown);
            ((GridData) control.getLayoutData()).exclude = !isShown;
            control.requestLayout();
        }
    }

    /** Returns the path of a terrain or a prefab of the scene that has conflicts. */
    private Optional<String> conflicted() {
        return problems()
                .filter(problem -> problem.severity() == Problem.Severity.CONFLICT)
                .flatMap(problem -> Scenes.find(document.scene(), problem.elementId()).stream())
                .flatMap(user -> Optional.ofNullable(user.eClass().getEStructuralFeature("file")).stream()
                        .map(file -> String.valueOf(user.eGet(file))))
                .findFirst();
    }

    /** Conflicts are settled in the undo history of the file's own editor. */
    private void settle(String path) {
        try {
            IWorkbenchPage page =
                    PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
            Path file = RelativePaths.find(document.folder(), path);
            String id = IDE.getEditorDescriptor(String.valueOf(file.getFileName()), true, false)
                    .getId();
            if (page.openEditor(WorkspaceFiles.inputFor(file), id) instanceof FileEditor<?> editor) {
                editor.settleConflicts();
            }
        } catch (InputException | PartInitException e) {
            Errors.show("Cannot show the conflicts", e);
        }
    }
}
