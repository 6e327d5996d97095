package org.diorama.branding;

import org.eclipse.help.AbstractContextProvider;
import org.eclipse.help.IContext;
import org.eclipse.help.IHelpResource;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Answers F1 in the platform's own views and dialogs with no topic, for which the manual's first page opens. */
@NonNullByDefault({})
public final class PlatformContexts extends AbstractContextProvider implements IContext {
    @Override
    public IContext getContext(String id, String locale) {
        return id.startsWith("org.diorama.") ? null : this;
    }

    /** Null stands for all. */
    @Override
    public String[] getPlugins() {
        return null;
    }

    @Override
    public IHelpResource[] getRelatedTopics() {
        return new IHelpResource[0];
    }

    @Override
    public String getText() {
        return "";
    }
}
