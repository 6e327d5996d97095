package org.diorama.ui.setup;

import java.util.List;
import org.diorama.render.RenderThread;
import org.diorama.ui.Preference;
import org.diorama.ui.UiThread;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.preference.FieldEditor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** Chooses the GPU that draws. The names arrive a moment after the page opens, because asking for them is slow. */
@NonNullByDefault({})
final class GpuField extends FieldEditor {
    private Combo choices;

    GpuField(Composite parent) {
        super(Preference.GPU.key(), "Draw with the &GPU", parent);
        RenderThread.gpus().thenAcceptAsync(this::offer, UiThread.EXECUTOR);
    }

    private void offer(List<String> names) {
        if (!choices.isDisposed()) {
            names.forEach(this::indexOf);
        }
    }

    /**
     * Returns the index of a GPU's name, which is added if it is missing. The stored name thus stays on offer even
     * while its GPU is unplugged.
     */
    private int indexOf(String name) {
        if (choices.indexOf(name) < 0) {
            choices.add(name);
        }
        return choices.indexOf(name);
    }

    @Override
    protected void doFillIntoGrid(Composite parent, int columns) {
        getLabelControl(parent);
        choices = new Combo(parent, SWT.READ_ONLY);
        choices.add("Chosen by the system");
        choices.addListener(SWT.Selection, event -> setPresentsDefaultValue(false));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(choices);
    }

    @Override
    protected void adjustForNumColumns(int columns) {
        // The page has the two columns that this field fills.
    }

    @Override
    public int getNumberOfControls() {
        return 2;
    }

    @Override
    protected void doLoad() {
        String stored = Preference.GPU.text();
        choices.select(stored.isEmpty() ? 0 : indexOf(stored));
    }

    @Override
    protected void doLoadDefault() {
        choices.select(0);
    }

    @Override
    protected void doStore() {
        getPreferenceStore().setValue(getPreferenceName(), choices.getSelectionIndex() == 0 ? "" : choices.getText());
    }
}
