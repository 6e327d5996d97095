package org.diorama.ui.tutorial;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.diorama.base.Numbers;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Manual;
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
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;

/** Offers the tutorials, and shows the chosen one a step at a time. */
@NonNullByDefault({})
public final class TutorialView extends ViewPart {
    private static final String ID = "org.diorama.ui.tutorial";
    private static final String PAGE = "page";
    private static final String STEP = "step";
    private static final int PARAGRAPH_GAP = 7;
    private static final TutorialStep WELCOME = TutorialStep.of("Welcome to Diorama", """
            Click in a scene and press **Space** to play it. The middle button, or Alt and the left, orbits.

            **F1** opens the manual. Or make one of these, in a quarter of an hour:""");

    private Map<Manual, List<TutorialStep>> tutorials = Map.of();
    /** The tutorial that is being followed, or the manual's first page while none is. */
    private Manual chosen = Manual.INDEX;

    private int shown;
    private StyledText text;
    private Composite buttons;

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
        if (state != null && state.getString(PAGE) != null) {
            chosen = Manual.valueOf(state.getString(PAGE));
            shown = state.getInteger(STEP);
        }
    }

    @Override
    public void saveState(IMemento state) {
        state.putString(PAGE, chosen.name());
        state.putInteger(STEP, shown);
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().margins(4, 4).applyTo(parent);
        Manual.link(parent, () -> chosen);
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        text.setAlwaysShowScrollBars(false);
        text.setCaret(null);
        text.setMargins(4, 2, 4, 2);
        text.setFont(JFaceResources.getDialogFont());
        text.setBackground(parent.getBackground());
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(text);
        buttons = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().hint(0, SWT.DEFAULT).applyTo(buttons);
        Jobs.run(
                        "Reading the tutorials",
                        progress -> Map.of(
                                Manual.INDEX, List.of(WELCOME),
                                Manual.TUTORIAL_LEVEL, read(Manual.TUTORIAL_LEVEL),
                                Manual.TUTORIAL_FILM, read(Manual.TUTORIAL_FILM)))
                .whenComplete((read, failure) -> {
                    if (failure != null) {
                        Errors.log(failure);
                    } else if (!text.isDisposed()) {
                        tutorials = read;
                        show(chosen, shown);
                    }
                });
    }

    @Override
    public void setFocus() {
        buttons.setFocus();
    }

    private static List<TutorialStep> read(Manual page) throws IOException {
        try (InputStream in = TutorialView.class.getResourceAsStream("/docs/" + page.fileName() + ".md")) {
            return TutorialStep.parse(Texts.keys(new String(in.readAllBytes(), StandardCharsets.UTF_8)));
        }
    }

    private void show(Manual tutorial, int wanted) {
        List<TutorialStep> steps = tutorials.get(tutorial);
        chosen = tutorial;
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
        List.of(buttons.getChildren()).forEach(Control::dispose);
        if (tutorial == Manual.INDEX) {
            button("A Level", () -> show(Manual.TUTORIAL_LEVEL, 0));
            button("A Film", () -> show(Manual.TUTORIAL_FILM, 0));
        } else {
            addStepButtons(steps.size());
        }
        GridLayoutFactory.fillDefaults()
                .numColumns(buttons.getChildren().length)
                .applyTo(buttons);
        buttons.getParent().layout(true, true);
    }

    private void addStepButtons(int steps) {
        Label count = new Label(buttons, SWT.NONE);
        count.setText((shown + 1) + " of " + steps);
        GridDataFactory.swtDefaults().indent(4, 0).applyTo(count);
        button("Back", () -> show(shown == 0 ? Manual.INDEX : chosen, shown - 1));
        boolean isLast = shown + 1 == steps;
        button(isLast ? "Done" : "Next", () -> show(isLast ? Manual.INDEX : chosen, shown + 1));
    }

    private void button(String label, Runnable action) {
        Button button = new Button(buttons, SWT.PUSH);
        button.setText(label);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(button);
        button.addListener(SWT.Selection, event -> {
            // The keys that a step names work only in the editor.
            IEditorPart editor = getSite().getPage().getActiveEditor();
            if (editor != null) {
                getSite().getPage().activate(editor);
            }
            action.run();
        });
    }

    private void append(String piece, boolean bold) {
        int start = text.getCharCount();
        text.append(piece);
        text.setStyleRange(new StyleRange(start, piece.length(), null, null, bold ? SWT.BOLD : SWT.NORMAL));
    }
}
