package org.diorama.scene.ui.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.ui.StateFolder;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.IEditableContent;
import org.eclipse.compare.IResourceProvider;
import org.eclipse.compare.IStreamContentAccessor;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.ResourceNode;
import org.eclipse.compare.structuremergeviewer.ICompareInput;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IEditorPart;

/**
 * The versions that Compare has asked to be shown.
 *
 * @param own the one that changes are taken into, if it can be edited
 * @param other none where only the own one's conflicts are to be settled
 */
record Sides(Named own, Optional<Named> other, Optional<Side> base) {
    /** A side with what Compare says about it. */
    record Named(Side side, String label, boolean isEditable) {}

    /** Returns nothing if the file exists on only one side. */
    static Optional<Sides> of(ICompareInput input, CompareConfiguration configuration) {
        if (input instanceof ConflictsInput.Node node) {
            return Optional.of(
                    new Sides(new Named(node.side(), node.getName(), true), Optional.empty(), Optional.empty()));
        }
        Path home = homeOf(input, configuration);
        Optional<Named> left =
                named(input.getLeft(), home, configuration.getLeftLabel(input), configuration.isLeftEditable());
        Optional<Named> right =
                named(input.getRight(), home, configuration.getRightLabel(input), configuration.isRightEditable());
        return left.filter(present -> right.isPresent())
                .map(own -> new Sides(own, right, side(input.getAncestor(), home)))
                .map(sides -> !sides.own.isEditable && sides.canSwap() ? sides.swapped() : sides);
    }

    /** Returns the labels of the own and the other side, without a folder or a file's name that both have. */
    List<String> shortLabels() {
        List<String> labels = List.of(own.label, other.orElseThrow().label);
        for (String part : List.of("^.*/(?=[^/]*\\.(diorama|terrain)$)", ":? \\S+\\.(diorama|terrain)")) {
            List<String> shorter = labels.stream()
                    .map(label -> label.replaceFirst(part, ""))
                    .distinct()
                    .toList();
            labels = shorter.size() == 2 && labels.stream().allMatch(label -> !shorter.contains(label))
                    ? shorter
                    : labels;
        }
        return labels;
    }

    boolean canSwap() {
        return other.filter(Named::isEditable).isPresent();
    }

    Sides swapped() {
        return new Sides(other.orElseThrow(), Optional.of(own), base);
    }

    Stream<Side> all() {
        return Stream.concat(Stream.concat(Stream.of(own), other.stream()).map(Named::side), base.stream());
    }

    private static Optional<Named> named(
            @Nullable ITypedElement element, Path home, @Nullable String label, boolean mayEdit) {
        return side(element, home)
                .map(side -> new Named(
                        side,
                        label == null ? Objects.requireNonNull(element).getName() : label,
                        mayEdit && element instanceof IEditableContent content && content.isEditable()));
    }

    private static Optional<Side> side(@Nullable ITypedElement element, Path home) {
        if (element instanceof ResourceNode node && node.getResource() instanceof IFile file) {
            if (!file.exists()) {
                return Optional.empty();
            } else if (location(file).isPresent()) {
                return Optional.of(new FileSide(file.getLocation().toPath(), Optional.of(file)));
            }
        }
        return element instanceof IStreamContentAccessor content
                ? Optional.of(new StreamSide(content, home))
                : Optional.empty();
    }

    /** Returns the file from whose folder a stored version finds its meshes and images. */
    private static Path homeOf(ICompareInput input, CompareConfiguration configuration) {
        Stream<IResource> compared = Stream.of(input.getLeft(), input.getRight(), input.getAncestor())
                .flatMap(element -> element instanceof IResourceProvider provider
                        ? Stream.ofNullable(provider.getResource())
                        : Stream.empty());
        Stream<IResource> edited = configuration.getContainer().getWorkbenchPart() instanceof IEditorPart editor
                ? Stream.ofNullable(Adapters.adapt(editor.getEditorInput(), IFile.class))
                : Stream.empty();
        return Stream.concat(compared, edited)
                .flatMap(resource -> location(resource).stream())
                .findFirst()
                .orElseGet(() -> StateFolder.resolve("version"));
    }

    /** A team provider may pass a temporary copy off as a hidden file. */
    private static Optional<Path> location(IResource resource) {
        return resource instanceof IFile && !resource.isHidden(IResource.CHECK_ANCESTORS)
                ? Optional.ofNullable(resource.getLocation()).map(IPath::toPath)
                : Optional.empty();
    }
}
