package org.diorama.scene.ui.assets;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.scene.ui.Menus;
import org.diorama.scene.ui.handles.Stamp;
import org.diorama.ui.Commands;
import org.diorama.ui.Deferred;
import org.diorama.ui.Icons;
import org.diorama.ui.Manual;
import org.diorama.ui.Preference;
import org.diorama.ui.UiThread;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.IContributedContentsView;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Shows what can be put into a scene, from the project of the active editor, to drag from and to stamp with. */
@NonNullByDefault({})
public final class AssetsView extends ViewPart {
    private static final int MILLIS_UNTIL_LISTED = 200;

    private final Job listing = Job.createSystem("Listing assets", this::list);
    private final IResourceChangeListener filesListener = event -> listing.schedule(MILLIS_UNTIL_LISTED);
    private final Runnable stampListener = this::showStamping;
    private final IPartListener2 editorListener = new IPartListener2() {
        @Override
        public void partActivated(IWorkbenchPartReference part) {
            followEditor();
        }

        @Override
        public void partBroughtToTop(IWorkbenchPartReference part) {
            followEditor();
        }

        @Override
        public void partClosed(IWorkbenchPartReference part) {
            following.request();
        }
    };

    private volatile IContainer source = ResourcesPlugin.getWorkspace().getRoot();
    private List<Asset> all = List.of();
    private Optional<Stamp> stamp = Optional.empty();
    private Deferred following;
    private Text search;
    private Combo kinds;
    private ToolItem stamping;
    private AssetTiles tiles;

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Manual.PLACING.link(parent);
        createBar(parent);
        tiles = new AssetTiles(parent);
        Control canvas = tiles.control();
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        following = new Deferred(canvas, this::followEditor);
        tiles.chosen().add(() -> {
            if (stamp.filter(Stamp::isActive).isPresent()) {
                stampable().ifPresent(asset -> stamp.orElseThrow().start(asset.path()));
            }
        });
        canvas.addListener(SWT.MouseUp, event -> {
            if (event.button == 1
                    && stampable().isPresent()
                    && stamp.filter(Stamp::isActive).isPresent()) {
                activateEditor();
            }
        });
        canvas.addListener(SWT.MouseDoubleClick, event -> use());
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                use();
            } else if (event.keyCode == SWT.ESC) {
                stamp.ifPresent(Stamp::stop);
            }
        });
        Menus.attachContextMenu(canvas, this::fillContextMenu);
        allowDragging(canvas);
        Commands.handle(getSite(), IWorkbenchCommandConstants.EDIT_FIND_AND_REPLACE, search::setFocus);
        getSite().getPage().addPartListener(editorListener);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(filesListener, IResourceChangeEvent.POST_CHANGE);
        followEditor();
        listing.schedule();
    }

    @Override
    public void setFocus() {
        tiles.control().setFocus();
    }

    /** Properties goes on showing the editor's selection, so that an asset can be dropped on one of its fields. */
    @Override
    public <T> T getAdapter(Class<T> type) {
        IContributedContentsView contents = () -> getSite().getPage().getActiveEditor();
        return type == IContributedContentsView.class ? type.cast(contents) : super.getAdapter(type);
    }

    @Override
    public void dispose() {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(filesListener);
        getSite().getPage().removePartListener(editorListener);
        stamp.ifPresent(old -> old.changed().remove(stampListener));
        listing.cancel();
        super.dispose();
    }

    private void createBar(Composite parent) {
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(4, 3)
                .spacing(8, 0)
                .applyTo(bar);
        GridDataFactory.fillDefaults().applyTo(bar);
        search = new Text(bar, SWT.SEARCH | SWT.ICON_CANCEL);
        search.setData("label", "Search assets");
        GridDataFactory.fillDefaults().grab(true, false).hint(80, SWT.DEFAULT).applyTo(search);
        kinds = new Combo(bar, SWT.READ_ONLY);
        kinds.add("All kinds");
        Stream.of(AssetKind.values()).forEach(kind -> kinds.add(kind.label));
        kinds.select(0);
        Listener narrow = event -> {
            showMatches();
            tiles.scrollTo(0);
        };
        search.addListener(SWT.Modify, narrow);
        kinds.addListener(SWT.Selection, narrow);
        search.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN || event.character == SWT.CR) {
                event.doit = false;
                tiles.select(0);
                setFocus();
            }
        });
        ToolBar tools = new ToolBar(bar, SWT.FLAT | SWT.RIGHT);
        stamping = new ToolItem(tools, SWT.CHECK);
        stamping.setText("Stamp");
        stamping.setImage(Icons.image(AssetsView.class, "stamp"));
        stamping.setToolTipText("Place the chosen mesh or prefab with each click in the viewport");
        stamping.addListener(SWT.Selection, event -> {
            if (stamping.getSelection()) {
                startStamping();
            } else {
                stamp.ifPresent(Stamp::stop);
            }
            showStamping();
        });
        addSwitch(tools, "Random turn", "rotate", Preference.RANDOM_TURN);
        addSwitch(tools, "Random size", "scale", Preference.RANDOM_SIZE);
    }

    private void addSwitch(ToolBar tools, String text, String icon, Preference preference) {
        ToolItem item = new ToolItem(tools, SWT.CHECK);
        item.setImage(Icons.image(AssetsView.class, icon));
        item.setText(text);
        item.addListener(SWT.Selection, event -> {
            preference.toggle();
            if (stamp.filter(Stamp::isActive).isPresent()) {
                activateEditor();
            }
        });
        Preference.follow(item, () -> item.setSelection(preference.isOn()));
    }

    private void followEditor() {
        IEditorPart editor = getSite().getPage().getActiveEditor();
        Optional<Stamp> offered = Optional.ofNullable(Adapters.adapt(editor, Stamp.class));
        if (!offered.equals(stamp)) {
            stamp.ifPresent(old -> old.changed().remove(stampListener));
            stamp = offered;
            stamp.ifPresent(next -> next.changed().add(stampListener));
        }
        showStamping();
        IFile edited = editor == null ? null : Adapters.adapt(editor.getEditorInput(), IFile.class);
        IContainer project = edited == null ? ResourcesPlugin.getWorkspace().getRoot() : edited.getProject();
        if (!project.equals(source)) {
            source = project;
            listing.schedule();
        }
    }

    /** Runs in a job. */
    private void list(IProgressMonitor monitor) {
        IContainer listed = source;
        try {
            List<Asset> found = listed.isAccessible() ? Asset.allIn(listed) : List.of();
            UiThread.EXECUTOR.execute(() -> {
                if (!search.isDisposed()) {
                    all = found;
                    search.setMessage("Search " + (listed instanceof IProject ? listed.getName() : "the workspace"));
                    showMatches();
                    tiles.recheck();
                }
            });
        } catch (CoreException changedMeanwhile) {
            // That change brings another run.
        }
    }

    private void showMatches() {
        int kind = kinds.getSelectionIndex() - 1;
        tiles.show(
                all.stream()
                        .filter(asset -> kind < 0 || asset.kind().ordinal() == kind)
                        .filter(Asset.matching(search.getText()))
                        .toList(),
                all.isEmpty()
                        ? "Copy meshes, images or scenes into the project, and they show here."
                        : "Nothing matches.");
    }

    private void showStamping() {
        stamping.setSelection(stamp.filter(Stamp::isActive).isPresent());
        stamping.setEnabled(stamp.isPresent());
    }

    private Optional<Asset> stampable() {
        return tiles.selected().filter(asset -> stamp.isPresent() && Stamp.suits(asset.path()) && !tiles.isBad(asset));
    }

    /** Stamps with the chosen asset, or else opens it. */
    private void use() {
        if (stampable().isPresent()) {
            startStamping();
        } else {
            tiles.selected().ifPresent(asset -> UsesView.open(getSite().getPage(), asset.file(), ""));
        }
    }

    private void startStamping() {
        if (tiles.selected().isEmpty()) {
            tiles.select(0);
        }
        stampable().ifPresent(asset -> {
            stamp.orElseThrow().start(asset.path());
            activateEditor();
        });
    }

    /** The keys of the stamp hold only in the viewport. The focus moves once the click that asks for it is over. */
    private void activateEditor() {
        UiThread.EXECUTOR.execute(() -> {
            IEditorPart editor =
                    search.isDisposed() ? null : getSite().getPage().getActiveEditor();
            if (editor != null) {
                getSite().getPage().activate(editor);
            }
        });
    }

    private void fillContextMenu(IMenuManager menu) {
        IWorkbenchPage page = getSite().getPage();
        stampable().ifPresent(asset -> menu.add(Menus.action("&Stamp", "stamp", this::startStamping)));
        tiles.selected().map(Asset::file).ifPresent(file -> {
            menu.add(Menus.action("&Open", "", () -> UsesView.open(page, file, "")));
            menu.add(Menus.action("Find &Uses", "uses", () -> UsesView.find(page, file)));
            menu.add(Menus.action(
                    "Show in &Project Explorer",
                    "",
                    () -> BasicNewResourceWizard.selectAndReveal(file, page.getWorkbenchWindow())));
        });
    }

    /** A drag holds the file as one from the Project Explorer does, so it can be dropped in the same places. */
    private void allowDragging(Control canvas) {
        DragSource drag = new DragSource(canvas, DND.DROP_COPY);
        drag.setTransfer(FileTransfer.getInstance());
        drag.addDragListener(new DragSourceAdapter() {
            private Optional<Asset> dragged = Optional.empty();

            @Override
            public void dragStart(DragSourceEvent event) {
                dragged = tiles.at(event.x, event.y);
                event.doit = dragged.isPresent();
                dragged.ifPresent(asset ->
                        LocalSelectionTransfer.getTransfer().setSelection(new StructuredSelection(asset.file())));
            }

            @Override
            public void dragSetData(DragSourceEvent event) {
                dragged.ifPresent(
                        asset -> event.data = new String[] {asset.path().toString()});
            }

            @Override
            public void dragFinished(DragSourceEvent event) {
                LocalSelectionTransfer.getTransfer().setSelection(null);
            }
        });
    }
}
