package org.diorama.ui.form;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.parameter.ParameterType;
import org.diorama.ui.Jobs;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** A dialog that lists the suitable files of a project with thumbnails, and can browse for any other file. */
public final class FilePicker extends Dialog {
    private static final int BROWSE = IDialogConstants.CLIENT_ID;
    private static final int NONE = BROWSE + 1;
    private static final int MOST_FILES = 2000;
    private static final int MOST_DEPTH = 8;

    private static final ImageDescriptor BLANK =
            ImageDescriptor.createFromImageDataProvider(zoom -> zoom == 100 ? Thumbnails.blank() : null);

    private final String title;
    private final Path folder;
    private final List<String> extensions;
    private List<String> paths = List.of();
    private String chosen = "";

    /** @param folder the folder to which the chosen path is relative */
    public FilePicker(Shell parent, String title, Path folder, List<String> extensions) {
        super(parent);
        this.title = title;
        this.folder = folder;
        this.extensions = extensions;
    }

    /**
     * Opens the dialog and returns the chosen path, which is an empty text for "None". The result is empty if the user
     * cancels.
     */
    public Optional<String> choose(String current) {
        chosen = current;
        return open() == OK ? Optional.of(chosen) : Optional.empty();
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Choose " + title);
        Composite area = (Composite) super.createDialogArea(parent);
        Text filter = new Text(area, SWT.SEARCH);
        filter.setMessage("Filter the project's " + String.join(", ", extensions) + " files");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
        Table table = new Table(area, SWT.BORDER | SWT.FULL_SELECTION | SWT.VIRTUAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(440, 380).applyTo(table);
        List<String> shown = new ArrayList<>();
        var images = new LocalResourceManager(JFaceResources.getResources(), table);
        table.addListener(SWT.SetData, event -> {
            // GTK also asks for the rows that it is removing.
            if (event.index >= 0) {
                fill((TableItem) event.item, shown.get(event.index), images);
            }
        });
        table.addListener(SWT.Selection, event -> offer(shown.get(table.getSelectionIndex())));
        table.addListener(SWT.DefaultSelection, event -> okPressed());
        Runnable show = () -> {
            String wanted = filter.getText().toLowerCase(Locale.ROOT);
            table.removeAll();
            shown.clear();
            paths.stream()
                    .filter(path -> path.toLowerCase(Locale.ROOT).contains(wanted)
                            || folder.resolve(path).normalize().toString().equalsIgnoreCase(wanted))
                    .forEach(shown::add);
            table.setItemCount(shown.size());
            int index = wanted.isEmpty() || shown.isEmpty() ? shown.indexOf(chosen) : 0;
            table.setSelection(index);
            offer(index < 0 ? "" : shown.get(index));
        };
        filter.addModifyListener(event -> show.run());
        Jobs.run("Listing files", this::list).thenAccept(found -> {
            paths = found;
            if (!table.isDisposed()) {
                show.run();
            }
        });
        return area;
    }

    @Override
    @NonNullByDefault({})
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, BROWSE, "&Browse…", false);
        createButton(parent, NONE, "&None", false);
        super.createButtonsForButtonBar(parent);
        getButton(OK).setEnabled(false);
    }

    @Override
    protected void buttonPressed(int id) {
        if (id == BROWSE) {
            browse();
        } else if (id == NONE) {
            chosen = "";
            okPressed();
        } else {
            super.buttonPressed(id);
        }
    }

    private void offer(String path) {
        chosen = path;
        getButton(OK).setEnabled(!path.isEmpty());
    }

    private void fill(TableItem item, String path, LocalResourceManager images) {
        item.setText(path);
        // A row takes its height from the image that it has at first.
        item.setImage(images.create(BLANK));
        Thumbnails.load(
                folder,
                path,
                item,
                picture -> item.setImage(images.create(
                        ImageDescriptor.createFromImageDataProvider(zoom -> zoom == 100 ? picture : null))));
    }

    private void browse() {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN);
        dialog.setText(title);
        dialog.setFilterPath(folder.toString());
        dialog.setFilterExtensions(
                extensions.isEmpty()
                        ? new String[] {"*"}
                        : new String[] {
                            extensions.stream().map(kind -> "*." + kind).collect(Collectors.joining(";")), "*"
                        });
        String file = dialog.open();
        if (file != null) {
            chosen = RelativePaths.from(folder, Path.of(file));
            okPressed();
        }
    }

    /**
     * Lists the suitable files of the project that holds the folder. Outside a project, only the folder itself is
     * searched.
     */
    private List<String> list(Progress progress) throws IOException {
        Optional<Path> project = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(above -> Files.exists(above.resolve(".project")))
                .findFirst();
        List<String> found = new ArrayList<>();
        Path root = project.orElse(folder);
        Files.walkFileTree(root, Set.of(), project.isPresent() ? MOST_DEPTH : 1, new SimpleFileVisitor<Path>() {
            @Override
            @NonNullByDefault({})
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                boolean hidden = !directory.equals(root)
                        && directory.getFileName().toString().startsWith(".");
                return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            @NonNullByDefault({})
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!attributes.isDirectory() && new ParameterType.File(extensions).takes(file.toString())) {
                    found.add(RelativePaths.from(folder, file));
                }
                return found.size() < MOST_FILES && !progress.isCancelled()
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.TERMINATE;
            }

            @Override
            @NonNullByDefault({})
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
        found.sort(String.CASE_INSENSITIVE_ORDER);
        return found;
    }
}
