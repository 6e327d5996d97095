package org.diorama.scene.ui.editor;

import java.util.List;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Errors;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;

/** The menu that leads to a scene's pictures and videos, and to their settings. */
final class RenderMenu {
    /** The Timeline's bundle has the wizard, and these commands open it. */
    private static final String COMMANDS = "org.diorama.animation.ui.";

    private RenderMenu() {}

    static void fill(IMenuManager menu, IEditorSite site, SceneDocument document) {
        menu.add(command(site, "picture", "&Picture…"));
        menu.add(command(site, "film", "&Frames or a Video…"));
        menu.add(new Separator());
        menu.add(Menus.action("&Settings", "", () -> {
            document.select(List.of());
            try {
                site.getPage().showView(IPageLayout.ID_PROP_SHEET, null, IWorkbenchPage.VIEW_VISIBLE);
            } catch (PartInitException e) {
                Errors.show("Cannot show Properties", e);
            }
        }));
    }

    private static CommandContributionItem command(IEditorSite site, String name, String label) {
        var item =
                new CommandContributionItemParameter(site, null, COMMANDS + name, CommandContributionItem.STYLE_PUSH);
        item.label = label;
        return new CommandContributionItem(item);
    }
}
