package org.diorama.ui.form;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A labelled path with a Browse button, in a grid of two columns. */
public final class PathRow {
    private PathRow() {}

    /** @param patterns such as "*.glb"; none to choose a folder */
    public static Text add(Composite grid, String label, String button, int style, String... patterns) {
        new Label(grid, SWT.NONE).setText(label);
        Composite row = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        Text text = new Text(row, SWT.BORDER);
        text.setData("label", label.replace("&", ""));
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .hint(200, SWT.DEFAULT)
                .grab(true, false)
                .applyTo(text);
        Button browse = new Button(row, SWT.PUSH);
        browse.setText(button);
        browse.addListener(
                SWT.Selection,
                event -> (patterns.length == 0 ? chooseFolder(text) : chooseFile(text, style, patterns))
                        .ifPresent(text::setText));
        return text;
    }

    /** Returns a field's text, without the quotes that file managers put around a copied path. */
    public static String typedIn(Text text) {
        return text.getText().strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
    }

    /** Returns the absolute path that a field holds, if it is one. */
    public static Optional<Path> pathIn(Text text) {
        String path = typedIn(text);
        try {
            return path.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Path.of(path).toAbsolutePath().normalize());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Asks for a file, starting from the one that the field names. */
    public static Optional<String> chooseFile(Text text, int style, String... patterns) {
        FileDialog dialog = new FileDialog(text.getShell(), style);
        dialog.setFilterExtensions(patterns);
        pathIn(text).ifPresent(file -> {
            dialog.setFilterPath(String.valueOf(file.getParent()));
            dialog.setFileName(String.valueOf(file.getFileName()));
        });
        return Optional.ofNullable(dialog.open());
    }

    private static Optional<String> chooseFolder(Text text) {
        DirectoryDialog dialog = new DirectoryDialog(text.getShell());
        dialog.setFilterPath(text.getText());
        return Optional.ofNullable(dialog.open());
    }
}
