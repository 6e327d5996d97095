package org.diorama.scene.ui.compare;

import java.nio.file.Path;
import org.diorama.base.SafeFiles;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Image;

/** Opens Compare on the conflicts that one file holds. */
@NonNullByDefault({})
final class ConflictsInput extends CompareEditorInput {
    private final Node node;

    /** Compare chooses the viewer by the type of the node's sides. */
    static final class Node extends DiffNode {
        private final FileSide side;

        Node(FileSide side) {
            super(new Element(side.path()), new Element(side.path()));
            this.side = side;
        }

        FileSide side() {
            return side;
        }
    }

    private record Element(Path file) implements ITypedElement {
        @Override
        public String getName() {
            return String.valueOf(file.getFileName());
        }

        @Override
        public Image getImage() {
            return null;
        }

        @Override
        public String getType() {
            return SafeFiles.extension(file);
        }
    }

    ConflictsInput(FileSide side) {
        super(new CompareConfiguration());
        node = new Node(side);
        setTitle("Conflicts in " + node.getName());
    }

    @Override
    protected Object prepareInput(IProgressMonitor monitor) {
        return node;
    }

    @Override
    public boolean canRunAsJob() {
        return true;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ConflictsInput input && input.node.side.equals(node.side);
    }

    @Override
    public int hashCode() {
        return node.side.hashCode();
    }
}
