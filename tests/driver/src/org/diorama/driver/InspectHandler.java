package org.diorama.driver;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.model.IWorkbenchAdapter;

/** Stands for another plug-in's command. It notes what it can learn of the selection with the platform's API alone. */
public final class InspectHandler extends AbstractHandler {
    record Seen(String partId, String name, IFile file, Path path) {}

    static final List<Seen> SEEN = new CopyOnWriteArrayList<>();

    @Override
    public Object execute(ExecutionEvent event) {
        for (Object selected : HandlerUtil.getCurrentStructuredSelection(event)) {
            SEEN.add(new Seen(
                    HandlerUtil.getActivePartId(event),
                    Adapters.adapt(selected, IWorkbenchAdapter.class).getLabel(selected),
                    Adapters.adapt(selected, IFile.class),
                    Adapters.adapt(selected, Path.class)));
        }
        return null;
    }
}
