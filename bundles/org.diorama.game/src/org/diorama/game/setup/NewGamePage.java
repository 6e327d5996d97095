package org.diorama.game.setup;

import java.util.Objects;
import java.util.stream.Stream;
import org.diorama.ui.Manual;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;

/** Asks for a new game's name, place, engine and package. */
final class NewGamePage extends WizardNewProjectCreationPage {
    private static final String FIRST_NAME = "My Game";

    private Engine engine = Engine.JME;
    private String packageName = "game";

    NewGamePage() {
        super("game");
        setTitle("Diorama Game");
        setDescription("Create a Maven project with a level that can be walked at once. Then press Play.");
        String name = FIRST_NAME;
        for (int number = 2;
                ResourcesPlugin.getWorkspace().getRoot().getProject(name).exists();
                number++) {
            name = FIRST_NAME + " " + number;
        }
        setInitialProjectName(name);
    }

    GameTemplate template() {
        return new GameTemplate(engine, Objects.requireNonNull(getProjectName()), packageName);
    }

    @Override
    @NonNullByDefault({})
    public void createControl(Composite parent) {
        super.createControl(parent);
        Manual.BUILDING_GAMES.link(getControl());
        Composite form = new Composite((Composite) getControl(), SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).applyTo(form);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(form);

        new Label(form, SWT.NONE).setText("Engine:");
        Composite engines = new Composite(form, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(12).applyTo(engines);
        for (Engine each : Engine.values()) {
            Button choice = new Button(engines, SWT.RADIO);
            choice.setText("&" + each);
            choice.setSelection(each == engine);
            choice.addListener(SWT.Selection, event -> engine = choice.getSelection() ? each : engine);
        }

        new Label(form, SWT.NONE).setText("Java p&ackage:");
        Text text = new Text(form, SWT.BORDER);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(text);
        text.setText(packageName);
        text.addModifyListener(event -> {
            packageName = text.getText().strip();
            setPageComplete(validatePage());
        });
    }

    /** Selects the suggested name, which has the focus, so that typing replaces it. */
    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        selectFirstText(getControl());
    }

    private static boolean selectFirstText(Control control) {
        if (control instanceof Text text) {
            text.selectAll();
            return true;
        }
        return control instanceof Composite parent
                && Stream.of(parent.getChildren()).anyMatch(NewGamePage::selectFirstText);
    }

    @Override
    protected boolean validatePage() {
        if (!super.validatePage()) {
            return false;
        } else if (!GameTemplate.isPackage(packageName)) {
            setErrorMessage("The package must be a Java name of the letters a to z, such as com.example.game.");
            return false;
        }
        return true;
    }
}
