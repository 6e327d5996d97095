package org.diorama.ui;

import java.util.function.Supplier;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.services.IServiceLocator;

/** Connects a part to commands and key bindings. */
public final class Commands {
    /** The command that shows the selection, or everything, in the viewport. */
    public static final String FRAME = "org.diorama.ui.frame";
    /** The command that shows the ground from eye height. */
    public static final String WALK = "org.diorama.ui.walk";

    /** The key context of any viewport. It is the parent of each editor's own context. */
    public static final String VIEWPORT_CONTEXT = "org.diorama.ui.viewport";

    private Commands() {}

    /** Handles the command while the part is active. */
    public static void handle(IServiceLocator site, String commandId, Runnable action) {
        site.getService(IHandlerService.class).activateHandler(commandId, new AbstractHandler() {
            @Override
            @NonNullByDefault({})
            public Object execute(ExecutionEvent event) {
                action.run();
                return null;
            }
        });
    }

    /** Returns the text followed by the command's key in brackets, if the command has a key in the active context. */
    public static String withKey(String text, String commandId) {
        String key =
                PlatformUI.getWorkbench().getService(IBindingService.class).getBestActiveBindingFormattedFor(commandId);
        return key == null ? text : text + " (" + key + ")";
    }

    /** Activates a key context only while the focus is in the control and in no text field, so that letters type. */
    public static void bindKeysInside(IServiceLocator site, Control control, String contextId) {
        bindKeysInside(site, control, () -> contextId);
    }

    /** Binds keys by a context that can change, and returns what is to be run after a change. */
    public static Runnable bindKeysInside(IServiceLocator site, Control control, Supplier<String> contextId) {
        Display display = control.getDisplay();
        FocusFollower follower = new FocusFollower(site.getService(IContextService.class), control, contextId);
        display.addFilter(SWT.FocusIn, follower);
        control.addDisposeListener(event -> display.removeFilter(SWT.FocusIn, follower));
        return () -> follower.follow(display.getFocusControl());
    }

    private static final class FocusFollower implements Listener {
        private final IContextService contexts;
        private final Control area;
        private final Supplier<String> contextId;
        private @Nullable IContextActivation activation;

        FocusFollower(IContextService contexts, Control area, Supplier<String> contextId) {
            this.contexts = contexts;
            this.area = area;
            this.contextId = contextId;
        }

        @Override
        @NonNullByDefault({})
        public void handleEvent(Event event) {
            follow(event.widget);
        }

        void follow(@Nullable Widget widget) {
            Control focused = widget instanceof Control control && !(control instanceof Text) ? control : null;
            while (focused != null && focused != area) {
                focused = focused.getParent();
            }
            IContextActivation active = activation;
            if (active != null && (focused == null || !active.getContextId().equals(contextId.get()))) {
                contexts.deactivateContext(active);
                activation = null;
            }
            if (focused != null && activation == null) {
                activation = contexts.activateContext(contextId.get());
            }
        }
    }
}
