package org.diorama.ui.tutorial;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Texts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;

/** Shows the tutorial one step at a time. */
@NonNullByDefault({})
public final class TutorialView extends ViewPart {
    private static final String ID = "org.diorama.ui.tutorial";
    private static final String STEP = "step";
    private static final int PARAGRAPH_GAP = 7;

    private List<TutorialStep> steps = List.of();
    private int shown;
    private StyledText text;
    private Label count;
    private Button back;
    private Button next;

    public static boolean isOpenIn(IWorkbenchPage page) {
        return page.findViewReference(ID) != null;
    }

    /** Shows or hides the view, and leaves the focus where it is. */
    public static void setOpenIn(IWorkbenchPage page, boolean open) {
        try {
            if (open) {
                page.showView(ID, null, IWorkbenchPage.VIEW_VISIBLE);
            } else {
                page.hideView(page.findViewReference(ID));
            }
        } catch (PartInitException e) {
            Errors.log(e);
        }
    }

    @Override
    public void init(IViewSite site, IMemento state) throws PartInitException {
        super.init(site, state);
        shown = state == null || state.getInteger(STEP) == null ? 0 : state.getInteger(STEP);
    }

    @Override
    public void saveState(IMemento state) {
        state.putInteger(STEP, shown);
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().numColumns(3).margins(4, 4).applyTo(parent);
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        text.setAlwaysShowScrollBars(false);
        text.setCaret(null);
        text.setMargins(4, 2, 4, 2);
        text.setFont(JFaceResources.getDialogFont());
        text.setBackground(parent.getBackground());
        GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(0, 0).applyTo(text);
        count = new Label(parent, SWT.NONE);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(0, SWT.DEFAULT)
                .indent(4, 0)
                .applyTo(count);
        back = button(parent, "Back", -1);
        next = button(parent, "Next", 1);
        Jobs.run("Reading the tutorial", progress -> read()).whenComplete((read, failure) -> {
            if (failure != null) {
                Errors.log(failure);
            } else if (!text.isDisposed()) {
                steps = read;
                show(shown);
            }
        });
    }

    @Override
    public void setFocus() {
        next.setFocus();
    }

    private static List<TutorialStep> read() throws IOException {
        try (InputStream in = TutorialView.class.getResourceAsStream("/docs/tutorial.md")) {
            return TutorialStep.parse(Texts.keys(new String(in.readAllBytes(), StandardCharsets.UTF_8)));
        }
    }

    private Button button(Composite parent, String label, int direction) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(label);
        button.setEnabled(false);
        button.addListener(SWT.Selection, event -> {
            IWorkbenchPage page = getSite().getPage();
            if (shown + direction == steps.size()) {
                parent.getDisplay().asyncExec(() -> setOpenIn(page, false));
            }
            show(shown + direction);
            // The keys that a step names work only in the editor.
            IEditorPart editor = page.getActiveEditor();
            if (editor != null) {
                page.activate(editor);
            }
        });
        return button;
    }

    private void show(int wanted) {
        shown = Numbers.clamp(wanted, 0, steps.size() - 1);
        TutorialStep step = steps.get(shown);
        text.setText("");
        append(step.title() + "\n", true);
        for (int i = 0; i < step.pieces().size(); i++) {
            append(step.pieces().get(i), i % 2 == 1);
        }
        for (int line = 1; line < text.getLineCount(); line++) {
            text.setLineVerticalIndent(line, PARAGRAPH_GAP);
        }
        count.setText((shown + 1) + " of " + steps.size());
        back.setEnabled(shown > 0);
        next.setEnabled(true);
        next.setText(shown + 1 < steps.size() ? "Next" : "Close");
        next.requestLayout();
    }

    private void append(String piece, boolean bold) {
        int start = text.getCharCount();
        text.append(piece);
        text.setStyleRange(new StyleRange(start, piece.length(), null, null, bold ? SWT.BOLD : SWT.NORMAL));
    }
}
