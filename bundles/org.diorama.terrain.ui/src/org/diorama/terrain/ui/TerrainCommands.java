package org.diorama.terrain.ui;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.io.map.MaskImport;
import org.diorama.terrain.io.map.SplatImport;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.ui.panel.Palette;
import org.diorama.terrain.ui.state.EditorState;
import org.diorama.ui.Commands;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.keys.IBindingService;

/** The commands that choose and tune the terrain's tools, in any editor that has those. */
final class TerrainCommands {
    /** The key context in which they hold. */
    static final String KEYS = "org.diorama.terrain.ui.keys";

    private static final String PREFIX = "org.diorama.terrain.ui.";

    private final IEditorSite site;

    /** @param state gives the state that the commands act on, while there is one */
    TerrainCommands(IEditorSite site, Supplier<Optional<EditorState>> state) {
        this.site = site;
        BiConsumer<String, Consumer<EditorState>> on =
                (name, action) -> handle(name, () -> state.get().ifPresent(action));
        Tools.ALL.forEach(tool -> on.accept(tool.id(), open -> open.toolbox().choose(tool)));
        Palette.DRAWN.forEach(
                kind -> on.accept(kind.id(), open -> open.toolbox().draw(kind)));
        Stream.concat(Operations.ALL.stream().map(Operation::id), Stream.of(SplatImport.ID, MaskImport.ID))
                .forEach(id -> on.accept(
                        id,
                        open -> open.operations().stream()
                                .filter(operation -> operation.id().equals(id))
                                .forEach(open.toolbox()::choose)));
        on.accept(Palette.LINES, open -> open.toolbox().editLines());
        on.accept("deletePoint", open -> {
            if (open.toolbox().isOnLines()
                    && open.selection()
                            .layer()
                            .filter(layer -> layer.kind().drawing() != Drawing.NONE)
                            .isPresent()) {
                open.selection().delete();
            }
        });
        on.accept("larger", open -> open.stepSize(1));
        on.accept("smaller", open -> open.stepSize(-1));
        on.accept("stronger", open -> open.toolbox().stepStrength(1));
        on.accept("weaker", open -> open.toolbox().stepStrength(-1));
        on.accept("nextTemplate", open -> open.toolbox().stepTemplate(1));
        on.accept("previousTemplate", open -> open.toolbox().stepTemplate(-1));
    }

    void handle(String name, Runnable action) {
        Commands.handle(site, PREFIX + name, action);
    }

    /** Returns the key of the command with a name, whatever context is active, or an empty text. */
    String keyOf(String name) {
        return Arrays.stream(site.getService(IBindingService.class).getBindings())
                .filter(binding -> binding.getParameterizedCommand() != null
                        && (PREFIX + name)
                                .equals(binding.getParameterizedCommand().getId()))
                .map(binding -> binding.getTriggerSequence().format())
                .reduce("", (earlier, later) -> later);
    }
}
