package org.diorama.scene.ui.editor;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.diorama.ui.Preference;
import org.diorama.ui.Texts;
import org.diorama.viewport.Viewport;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The line under the viewport: a hint, and the scene's or the last frame's figures. */
final class Footer {

    private final Composite row;

    private final Label hint;
    private final Label figures;
    private @Nullable View measured;
    private String counts = "";
    private String statistics = "";
    private String samples = "";

    Footer(Composite parent, Viewport viewer) {
        row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(8, 3)
                .spacing(12, 0)
                .applyTo(row);
        GridDataFactory.fillDefaults().applyTo(row);

        hint = new Label(row, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .hint(0, SWT.DEFAULT)
                .grab(true, false)
                .applyTo(hint);
        figures = new Label(row, SWT.RIGHT);
        figures.setData("label", "figures");
        viewer.addFrameListener(this::measure);
        Preference.follow(row, this::showFigures);
    }

    void showHint(String text) {
        String shown = Texts.plain(text);
        if (!shown.equals(hint.getText())) {
            hint.setText(shown);
        }
    }

    void showCounts(String text) {
        counts = text;
        showFigures();
    }

    private void measure(Frame frame) {
        Frame.Work work = frame.work();
        View last = measured;
        measured = frame.view();
        // A frame that only lays overlays on the same picture says nothing of the scene.
        if (last == null || !last.hasSamePicture(frame.view())) {
            statistics = Numbers.rounded(work.nanos() / 1e6, 1) + " ms · " + Numbers.count(work.triangles())
                    + " triangles · "
                    + Numbers.bytes(work.uploadedBytes()) + " uploaded · "
                    + frame.view().width() + " × " + frame.view().height()
                    + (frame.view().draft() ? " draft" : "");
            Take take = frame.view().take();
            samples = take.wanted() > 1 ? take.wanted() + " of " + take.samples() + " samples" : "";
            showFigures();
        }
    }

    private void showFigures() {
        String text = Stream.of(samples, counts, Preference.STATISTICS.isOn() ? statistics : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
        if (!text.equals(figures.getText())) {
            figures.setText(text);
            row.layout();
        }
    }
}
