package org.diorama.ui.file;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.diorama.ui.Preference;
import org.diorama.ui.UiThread;
import org.diorama.ui.tutorial.TutorialView;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PlatformUI;

/**
 * Switches between Diorama's two perspectives as scene and terrain editors come to the front. Any other perspective is
 * left alone.
 */
final class PerspectiveSwitcher implements IPartListener2 {
    private static final Map<String, String> BY_EDITOR = Map.of(
            "org.diorama.ui.sceneEditor",
            "org.diorama.ui.perspective",
            "org.diorama.terrain.ui.editor",
            "org.diorama.terrain.ui.perspective");

    private final IWorkbenchPage page;
    /**
     * The id of the Diorama editor that was active last. A perspective that the user chooses holds until this changes.
     */
    private String lastEditor = "";

    private PerspectiveSwitcher(IWorkbenchPage page) {
        this.page = page;
    }

    /** Starts switching perspectives in a page. Further calls for the same page do nothing. */
    static void followEditors(IWorkbenchPage page) {
        var shell = page.getWorkbenchWindow().getShell();
        String key = PerspectiveSwitcher.class.getName();
        if (shell.getData(key) == null) {
            PerspectiveSwitcher follower = new PerspectiveSwitcher(page);
            shell.setData(key, follower);
            page.addPartListener(follower);
        }
    }

    @Override
    @NonNullByDefault({})
    public void partActivated(IWorkbenchPartReference part) {
        if (BY_EDITOR.containsKey(part.getId()) && !part.getId().equals(lastEditor)) {
            lastEditor = part.getId();
            if (Preference.FOLLOW_EDITOR.isOn() && !PlatformUI.getWorkbench().isStarting()) {
                // The workbench is still in the middle of showing the editor.
                UiThread.EXECUTOR.execute(this::switchToActiveEditor);
            }
        }
    }

    private void switchToActiveEditor() {
        IEditorPart editor = page.getActiveEditor();
        IPerspectiveDescriptor now = page.getPerspective();
        String wanted = editor == null ? null : BY_EDITOR.get(editor.getSite().getId());
        if (wanted == null
                || now == null
                || now.getId().equals(wanted)
                || !BY_EDITOR.containsValue(now.getId())
                || showsBothKinds()) {
            return;
        }
        boolean hasTutorial = TutorialView.isOpenIn(page);
        page.setPerspective(PlatformUI.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(wanted));
        TutorialView.setOpenIn(page, hasTutorial);
        page.activate(editor);
    }

    /**
     * Whether a scene and a terrain show side by side, in which case switching would move the window's parts about at
     * every click.
     */
    private boolean showsBothKinds() {
        return Stream.of(page.getEditorReferences())
                        .filter(each -> each.getPart(false) != null && page.isPartVisible(each.getPart(false)))
                        .map(IEditorReference::getId)
                        .map(BY_EDITOR::get)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count()
                > 1;
    }
}
