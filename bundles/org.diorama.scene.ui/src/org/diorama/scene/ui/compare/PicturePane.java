package org.diorama.scene.ui.compare;

import java.util.List;
import java.util.Optional;
import org.diorama.base.merge.Change;
import org.diorama.terrain.ui.page.ChangeMap;
import org.diorama.ui.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;

/** The picture of a comparison, under a tab for each version. */
final class PicturePane {
    private final CTabFolder tabs;
    private final Composite area;
    private Optional<Picture> picture = Optional.empty();
    private Optional<Outcome> outcome = Optional.empty();

    PicturePane(Composite parent) {
        tabs = new CTabFolder(parent, SWT.FLAT);
        area = new Composite(tabs, SWT.NONE);
        area.setLayout(new FillLayout());
        tabs.addListener(SWT.Selection, event -> showVersion(tabs.getSelectionIndex()));
    }

    /** @param names those of the outcome's versions */
    void show(Optional<Outcome> next, List<String> names) {
        outcome = next;
        int chosen = Math.max(0, tabs.getSelectionIndex());
        int count = next.map(present -> present.versions().size()).orElse(0);
        while (tabs.getItemCount() > count) {
            tabs.getItem(count).dispose();
        }
        for (int i = 0; i < count; i++) {
            CTabItem tab = i < tabs.getItemCount() ? tabs.getItem(i) : new CTabItem(tabs, SWT.NONE);
            tab.setText(Texts.plain(names.get(i)));
            tab.setToolTipText("Space in the list flips between the versions");
            tab.setControl(area);
        }
        if (next.isPresent()) {
            boolean isTerrain = next.get().scenes().isEmpty();
            if (picture.filter(old -> old instanceof TerrainPicture == isTerrain)
                    .isEmpty()) {
                picture.ifPresent(old -> old.control().dispose());
                picture = Optional.of(isTerrain ? new TerrainPicture(new ChangeMap(area)) : new ScenePicture(area));
            }
            showVersion(chosen < count ? chosen : 0);
            area.layout();
        }
        area.setVisible(next.isPresent());
    }

    void flip() {
        showVersion(tabs.getSelectionIndex() == 0 ? 1 : 0);
    }

    /** Points changes out. For a part that only one version has, it turns to that version. */
    void select(List<Change> changes) {
        if (changes.size() == 1 && changes.get(0).kind() == Change.Kind.ADDED) {
            showVersion(1);
        } else if (changes.size() == 1 && changes.get(0).kind() == Change.Kind.REMOVED) {
            showVersion(0);
        }
        picture.filter(present -> outcome.isPresent()).ifPresent(present -> present.select(changes));
    }

    private void showVersion(int version) {
        outcome.ifPresent(present -> {
            tabs.setSelection(version);
            picture.orElseThrow().show(present, version);
        });
    }
}
