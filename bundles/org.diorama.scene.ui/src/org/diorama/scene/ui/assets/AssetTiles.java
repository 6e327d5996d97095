package org.diorama.scene.ui.assets;

import java.util.List;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.base.SafeFiles;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Colours;
import org.diorama.ui.Icons;
import org.diorama.ui.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/** Paints those of any number of assets that are in sight, and lets the mouse and the arrow keys choose one. */
final class AssetTiles {
    private static final int WIDTH = 104;
    private static final int PAD = 4;

    private final Canvas canvas;
    private final TilePictures pictures;
    private final ChangeNotifier chosen = new ChangeNotifier();
    private List<Asset> assets = List.of();
    private String emptyText = "";
    private int selected = -1;

    AssetTiles(Composite parent) {
        canvas = new Canvas(parent, SWT.V_SCROLL | SWT.DOUBLE_BUFFERED);
        canvas.setData("label", "Assets");
        pictures = new TilePictures(canvas);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> scrollTo(top()));
        canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.addListener(SWT.MouseDown, event -> {
            canvas.setFocus();
            select(layout().indexAt(event.x, event.y + top()));
        });
        canvas.addListener(SWT.MouseMove, event -> {
            String tip = at(event.x, event.y).map(this::tip).map(Texts::plain).orElse("");
            if (!tip.equals(canvas.getToolTipText())) {
                canvas.setToolTipText(tip);
            }
        });
        canvas.addListener(SWT.KeyDown, event -> step(event.keyCode));
        canvas.addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = selected().map(this::tip).orElse("Assets")));
    }

    Control control() {
        return canvas;
    }

    /** Fires when the user chooses another asset. */
    ChangeNotifier chosen() {
        return chosen;
    }

    /** @param whyNone is shown if there are no assets */
    void show(List<Asset> others, String whyNone) {
        selected = selected().map(others::indexOf).orElse(-1);
        assets = others;
        emptyText = whyNone;
        scrollTo(top());
    }

    void recheck() {
        pictures.recheck();
    }

    /** Whether an asset in sight has turned out to be unreadable. */
    boolean isBad(Asset asset) {
        return !pictures.problem(asset.path()).isEmpty();
    }

    Optional<Asset> selected() {
        return selected < 0 ? Optional.empty() : Optional.of(assets.get(selected));
    }

    Optional<Asset> at(int x, int y) {
        int index = layout().indexAt(x, y + top());
        return index < 0 ? Optional.empty() : Optional.of(assets.get(index));
    }

    /** Chooses the asset with an index, or none if there is no such. */
    void select(int index) {
        int next = index < assets.size() ? index : -1;
        if (next != selected) {
            selected = next;
            canvas.redraw();
            chosen.fire();
        }
    }

    /** @param top in points */
    void scrollTo(int top) {
        int page = Math.max(1, canvas.getClientArea().height);
        int height = Math.max(page, layout().height());
        canvas.getVerticalBar().setValues(Numbers.clamp(top, 0, height - page), 0, height, page, 30, page);
        canvas.redraw();
    }

    private void step(int key) {
        TileLayout layout = layout();
        int page = canvas.getClientArea().height;
        int rows = Math.max(1, page / layout.tileHeight());
        int by =
                switch (key) {
                    case SWT.ARROW_LEFT -> -1;
                    case SWT.ARROW_RIGHT -> 1;
                    case SWT.ARROW_UP -> -layout.columns();
                    case SWT.ARROW_DOWN -> layout.columns();
                    case SWT.PAGE_UP -> -rows * layout.columns();
                    case SWT.PAGE_DOWN -> rows * layout.columns();
                    case SWT.HOME -> -assets.size();
                    case SWT.END -> assets.size();
                    default -> 0;
                };
        if (by != 0 && !assets.isEmpty()) {
            select(Numbers.clamp(selected + by, 0, assets.size() - 1));
            Rectangle tile = layout.tile(selected);
            scrollTo(Math.min(tile.y, Math.max(top(), tile.y + tile.height - page)));
        }
    }

    private String tip(Asset asset) {
        String problem = pictures.problem(asset.path());
        return asset.file().getProjectRelativePath() + (problem.isEmpty() ? "" : "\nIt cannot be read: " + problem);
    }

    private int top() {
        return canvas.getVerticalBar().getSelection();
    }

    private TileLayout layout() {
        int line = Math.round(1.7f * canvas.getFont().getFontData()[0].getHeight());
        return new TileLayout(
                assets.size(), canvas.getClientArea().width, WIDTH, TilePictures.SIDE + 2 * line + 2 * PAD);
    }

    private void paint(GC gc) {
        TileLayout layout = layout();
        List<Integer> inSight =
                layout.within(top(), canvas.getClientArea().height).boxed().toList();
        pictures.want(inSight.stream().map(index -> assets.get(index).path()).toList());
        for (int index : inSight) {
            Rectangle tile = layout.tile(index);
            tile.y -= top();
            if (index == selected) {
                gc.setBackground(Colours.mix(canvas.getBackground(), Colours.accent(), 0.4));
                gc.fillRoundRectangle(tile.x + 1, tile.y + 1, tile.width - 2, tile.height - 2, 8, 8);
            }
            paint(gc, assets.get(index), tile);
        }
        if (assets.isEmpty()) {
            gc.setForeground(Colours.shade(canvas, 0.6));
            gc.drawString(emptyText, 2 * PAD, 2 * PAD, true);
        }
    }

    private void paint(GC gc, Asset asset, Rectangle tile) {
        int side = TilePictures.SIDE;
        int left = tile.x + (tile.width - side) / 2;
        int top = tile.y + PAD;
        Image icon = !isBad(asset)
                ? Icons.image(AssetTiles.class, asset.kind().icon)
                : PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_ERROR_TSK);
        Optional<Image> picture = pictures.image(asset.path());
        gc.setBackground(Colours.shade(canvas, 0.08));
        if (picture.isPresent()) {
            gc.drawImage(picture.get(), left, top);
            gc.fillRectangle(left, top + side - 18, 18, 18);
            gc.drawImage(icon, left + 1, top + side - 17);
        } else {
            gc.fillRectangle(left, top, side, side);
            gc.drawImage(icon, left + side / 2 - 8, top + side / 2 - 8);
        }
        gc.setForeground(canvas.getForeground());
        int y = top + side + 1;
        for (String line : TileLayout.lines(
                SafeFiles.stem(asset.path()), text -> gc.stringExtent(text).x <= tile.width - 2 * PAD)) {
            Point extent = gc.stringExtent(line);
            gc.drawString(line, tile.x + (tile.width - extent.x) / 2, y, true);
            y += extent.y;
        }
    }
}
