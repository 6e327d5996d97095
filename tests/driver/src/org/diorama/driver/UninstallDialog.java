package org.diorama.driver;

import org.junit.jupiter.api.Test;

/** Removes the features through the dialog of installed software. */
class UninstallDialog {
    @Test
    void removesAllThree() {
        Bot.command("org.eclipse.ui.help.installationDialog");
        Bot.dialog();
        Input.click(Bot.cell("Diorama", 0));
        Input.holding("ctrl", () -> {
            Input.click(Bot.cell("Diorama Sources", 0));
            Input.click(Bot.cell("Diorama Viewer", 0));
        });
        Bot.press("Uninstall...");
        Bot.press("Finish");
        InstallDialog.declineRestart();
    }
}
