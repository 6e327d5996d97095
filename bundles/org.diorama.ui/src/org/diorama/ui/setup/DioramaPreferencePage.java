package org.diorama.ui.setup;

import org.diorama.base.Numbers;
import org.diorama.ui.Manual;
import org.diorama.ui.Preference;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.StringFieldEditor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.preferences.IWorkbenchPreferenceContainer;

/** The preferences for navigation, snapping and the GPU. Keys and colours are on the workbench's own pages. */
@NonNullByDefault({})
public final class DioramaPreferencePage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    public DioramaPreferencePage() {
        super(GRID);
    }

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Preference.store());
    }

    @Override
    protected void createFieldEditors() {
        Manual.VIEWPORT.link(getFieldEditorParent());
        heading("Navigation");
        number(Preference.TURN_SPEED, "&Orbit and look speed (%)", 10, 1000);
        number(Preference.FLY_SPEED, "&Flying speed (%)", 1, 10_000);
        toggle(Preference.INVERT_WHEEL, "Invert the &wheel");
        toggle(Preference.INVERT_LOOK, "Invert &looking up and down");
        heading("Snapping");
        number(Preference.MOVE_STEP, "&Move by (m; 0 suits the distance)", 0, 10_000);
        number(Preference.ANGLE_STEP, "&Rotate by (°)", 0.1, 180);
        number(Preference.SCALE_STEP, "&Scale by", 0.001, 1);
        number(Preference.SIZE_SPREAD, "Random si&zes of stamps differ by (%)", 1, 90);
        heading("Editors");
        toggle(Preference.ICONS, "Show &icons for nodes without a mesh");
        toggle(Preference.STATISTICS, "Show frame s&tatistics");
        toggle(Preference.FOLLOW_EDITOR, "Change &perspective between scenes and terrains");
        heading("Graphics");
        addField(new GpuField(getFieldEditorParent()));
        Link others = new Link(getFieldEditorParent(), SWT.NONE);
        others.setText("See also <a href=\"org.eclipse.ui.preferencePages.Keys\">Keys</a> and"
                + " <a href=\"org.eclipse.ui.preferencePages.ColorsAndFonts\">Colors and Fonts</a>.");
        others.addListener(
                SWT.Selection, event -> ((IWorkbenchPreferenceContainer) getContainer()).openPage(event.text, null));
        GridDataFactory.fillDefaults().span(2, 1).indent(0, 12).applyTo(others);
    }

    private void heading(String text) {
        Label label = new Label(getFieldEditorParent(), SWT.NONE);
        label.setText(text);
        label.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
        GridDataFactory.fillDefaults().span(2, 1).indent(0, 8).applyTo(label);
    }

    private void toggle(Preference preference, String label) {
        addField(new BooleanFieldEditor(preference.key(), label, getFieldEditorParent()));
    }

    private void number(Preference preference, String label, double min, double max) {
        StringFieldEditor field = new StringFieldEditor(preference.key(), label, 10, getFieldEditorParent()) {
            @Override
            protected boolean doCheckState() {
                try {
                    double value = Numbers.parse(getStringValue());
                    return value >= min && value <= max;
                } catch (NumberFormatException e) {
                    return false;
                }
            }
        };
        field.setErrorMessage("Enter a number from " + Numbers.exact(min) + " to " + Numbers.exact(max));
        addField(field);
    }
}
