package org.diorama.drawing.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.drawing.gpu.Shape;
import org.diorama.drawing.gpu.Texels;

/** What a level's GLB file shows. That of an actor has a skeleton, on which all of its parts then hang. */
public record Model(List<Model.Part> parts, Optional<Skeleton> skeleton) {
    /** @param morphs for each vertex and morph, the changes of its position and of its normal */
    public record Part(Shape shape, Finish finish, Optional<Morphs> morphs) {}

    /** @param node the one whose weights blend them */
    public record Morphs(Texels changes, int count, int node) {}

    public static Model of(Path file, Shelf shelf) throws InputException {
        return read(file, false, shelf);
    }

    public static Model ofActor(Path file, Shelf shelf) throws InputException {
        return read(file, true, shelf);
    }

    /** Returns the bounds of the parts as they are stored. */
    public Bounds bounds() {
        return parts.stream().map(part -> part.shape.bounds).reduce(Bounds.EMPTY, Bounds::union);
    }

    private static Model read(Path file, boolean isActor, Shelf shelf) throws InputException {
        return shelf.get(Model.class, List.of(file), isActor, () -> new ModelReader(new Glb(file), isActor).read());
    }
}
