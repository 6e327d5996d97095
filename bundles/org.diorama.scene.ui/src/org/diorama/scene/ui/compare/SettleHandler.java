package org.diorama.scene.ui.compare;

import java.util.Optional;
import org.diorama.ui.file.FileEditor;
import org.eclipse.compare.CompareUI;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.ResourceUtil;

/** Shows the conflicts of the active editor's file. */
public final class SettleHandler extends AbstractHandler {
    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
        if (HandlerUtil.getActiveEditor(event) instanceof FileEditor<?> editor) {
            CompareUI.openCompareEditor(new ConflictsInput(
                    new FileSide(editor.path(), Optional.ofNullable(ResourceUtil.getFile(editor.getEditorInput())))));
        }
        return null;
    }
}
