package org.diorama.scene.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.RegistryFactory;

/** Reads an extension point whose elements each have an id, a label and a class. */
public final class Contributions {
    /** Wraps one plug-in's object. */
    @FunctionalInterface
    public interface Adapter<A, R> {
        R adapt(String id, String label, A contributed);
    }

    private Contributions() {}

    /** Returns what can be loaded, by its labels, and logs the rest. */
    public static <A, R> List<R> read(String point, Class<A> type, Adapter<A, R> adapter) {
        IExtensionRegistry registry = RegistryFactory.getRegistry();
        List<Map.Entry<String, R>> found = new ArrayList<>();
        for (IConfigurationElement element :
                registry == null ? new IConfigurationElement[0] : registry.getConfigurationElementsFor(point)) {
            try {
                String id = Objects.requireNonNull(element.getAttribute("id"), "it has no id");
                String label = Objects.toString(element.getAttribute("label"), id);
                found.add(Map.entry(
                        label, adapter.adapt(id, label, type.cast(element.createExecutableExtension("class")))));
            } catch (CoreException | RuntimeException | LinkageError e) {
                ILog.get()
                        .error(
                                "Cannot load the " + element.getName() + " of "
                                        + element.getContributor().getName(),
                                e);
            }
        }
        return found.stream()
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }
}
