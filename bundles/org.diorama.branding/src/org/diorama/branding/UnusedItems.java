package org.diorama.branding;

import java.util.List;
import org.diorama.ui.Manual;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWindowListener;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;
import org.eclipse.ui.PlatformUI;

/** Hides the platform's items that need Eclipse's help window, which this IDE lacks, or that serve source code. */
@NonNullByDefault({})
final class UnusedItems extends PerspectiveAdapter implements IWindowListener {
    private static final List<String> HELP_ITEMS = List.of("helpSearch", "dynamicHelp");
    private static final List<String> ACTION_SETS =
            List.of("annotationNavigation", "navigation", "convertLineDelimitersTo");

    static void hideInEveryWindow() {

        IWorkbench workbench = PlatformUI.getWorkbench();
        UnusedItems hider = new UnusedItems();
        workbench.addWindowListener(hider);
        List.of(workbench.getWorkbenchWindows()).forEach(hider::windowOpened);
    }

    @Override
    public void windowOpened(IWorkbenchWindow window) {
        if (window.getShell().getMenuBar().getData(MenuManager.MANAGER_KEY) instanceof MenuManager menus) {
            // The workbench shows a hidden item again.
            HELP_ITEMS.forEach(menus.findMenuUsingPath(IWorkbenchActionConstants.M_HELP)::remove);
        }
        Manual.answerF1(window.getShell());
        window.addPerspectiveListener(this);
        if (window.getActivePage() != null) {
            perspectiveActivated(window.getActivePage(), null);
        }
    }

    @Override
    public void perspectiveActivated(IWorkbenchPage page, IPerspectiveDescriptor perspective) {
        ACTION_SETS.forEach(name -> page.hideActionSet("org.eclipse.ui.edit.text.actionSet." + name));
    }

    @Override
    public void windowActivated(IWorkbenchWindow window) {}

    @Override
    public void windowDeactivated(IWorkbenchWindow window) {}

    @Override
    public void windowClosed(IWorkbenchWindow window) {}
}
