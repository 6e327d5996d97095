package org.diorama.scene.export.presets;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.exporters.Exporter;
import org.diorama.scene.export.LevelWriter;
import org.diorama.scene.export.Preset;
import org.diorama.scene.export.TerrainPresets;
import org.diorama.scene.export.web.WebPreset;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;

/** The installed presets: Diorama's own, and those that other plug-ins contribute. */
public final class ExportPresets {
    private static final String POINT = "org.diorama.scene.exporters";

    private static final List<Preset> BUILT_IN =
            List.of(WebPreset.PRESET, LevelWriter.PRESET, TerrainPresets.JME, TerrainPresets.LIBGDX);

    private ExportPresets() {}

    /** Returns every preset, without starting any plug-in. Outside Eclipse there are only Diorama's own. */
    public static List<Preset> all() {
        IExtensionRegistry registry = RegistryFactory.getRegistry();
        return registry == null
                ? BUILT_IN
                : Stream.concat(
                                BUILT_IN.stream(),
                                Stream.of(registry.getConfigurationElementsFor(POINT))
                                        .map(ExportPresets::contributed))
                        .toList();
    }

    public static Optional<Preset> find(String id) {
        return all().stream().filter(preset -> preset.id().equalsIgnoreCase(id)).findFirst();
    }

    private static Preset contributed(IConfigurationElement element) {
        String id = Objects.toString(element.getAttribute("id"), "");
        return new Preset(
                id,
                Objects.toString(element.getAttribute("label"), id),
                Objects.toString(element.getAttribute("description"), ""),
                run -> create(element, id).export(run));
    }

    private static Exporter create(IConfigurationElement element, String id) throws IOException {
        try {
            return (Exporter) element.createExecutableExtension("class");
        } catch (CoreException | RuntimeException e) {
            throw new IOException("The exporter '" + id + "' cannot be loaded: " + e.getMessage(), e);
        }
    }
}
