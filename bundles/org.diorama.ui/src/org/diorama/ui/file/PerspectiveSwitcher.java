package org.diorama.ui.file;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.diorama.ui.Preference;
import org.diorama.ui.UiThread;
import org.diorama.ui.tutorial.TutorialView;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.PlatformUI;

/**
 * Switches between Diorama's two perspectives as scene and terrain editors come to the front, and as a scene takes up
 * the terrain tools. Any other perspective is left alone.
 */
public final class PerspectiveSwitcher implements IPartListener2 {
    private static final String TERRAIN = "org.diorama.terrain.ui.perspective";
    private static final Map<String, String> BY_EDITOR = Map.of(
            "org.diorama.ui.sceneEditor", "org.diorama.ui.perspective", "org.diorama.terrain.ui.editor", TERRAIN);

    private final IWorkbenchPage page;
    private final Set<IWorkbenchPart> sculpting = Collections.newSetFromMap(new WeakHashMap<>());
    /**
     * The perspective that suits the Diorama editor that was active last. One that the user chooses holds until this
     * changes.
     */
    private String lastWanted = "";

    private PerspectiveSwitcher(IWorkbenchPage page) {
        this.page = page;
    }

    /** Starts switching perspectives in a page. Further calls for the same page do nothing. */
    static PerspectiveSwitcher followEditors(IWorkbenchPage page) {
        var shell = page.getWorkbenchWindow().getShell();
        String key = PerspectiveSwitcher.class.getName();
        if (shell.getData(key) instanceof PerspectiveSwitcher known) {
            return known;
        }
        PerspectiveSwitcher follower = new PerspectiveSwitcher(page);
        shell.setData(key, follower);
        page.addPartListener(follower);
        return follower;
    }

    /** Says whether a scene's editor shows the terrain tools, which need the room of the terrain's perspective. */
    public static void setSculpting(IWorkbenchPartSite site, boolean isSculpting) {
        PerspectiveSwitcher switcher = followEditors(site.getPage());
        if (isSculpting) {
            switcher.sculpting.add(site.getPart());
        } else {
            switcher.sculpting.remove(site.getPart());
        }
        switcher.follow(site.getPart());
    }

    @Override
    @NonNullByDefault({})
    public void partActivated(IWorkbenchPartReference part) {
        follow(part.getPart(false));
    }

    private @Nullable String wantedBy(@Nullable IWorkbenchPart part) {
        return part == null
                ? null
                : sculpting.contains(part)
                        ? TERRAIN
                        : BY_EDITOR.get(part.getSite().getId());
    }

    private void follow(@Nullable IWorkbenchPart part) {
        String wanted = wantedBy(part);
        if (wanted != null && !wanted.equals(lastWanted)) {
            lastWanted = wanted;
            if (Preference.FOLLOW_EDITOR.isOn() && !PlatformUI.getWorkbench().isStarting()) {
                // The workbench is still in the middle of showing the editor.
                UiThread.EXECUTOR.execute(this::switchToActiveEditor);
            }
        }
    }

    private void switchToActiveEditor() {
        IEditorPart editor = page.getActiveEditor();
        IPerspectiveDescriptor now = page.getPerspective();
        String wanted = wantedBy(editor);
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
