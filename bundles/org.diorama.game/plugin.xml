<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.diorama.game.newGame" name="Diorama Game" category="org.diorama.ui.wizards" project="true" icon="icons/play.svg"
        class="org.diorama.game.setup.NewGameWizard" finalPerspective="org.diorama.ui.perspective">
      <description>Create a Maven project for jMonkeyEngine or libGDX, with a level that can be walked at once.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.diorama.ui.perspective">
      <newWizardShortcut id="org.diorama.game.newGame"/>
      <viewShortcut id="org.eclipse.ui.console.ConsoleView"/>
      <view id="org.eclipse.ui.console.ConsoleView" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.diorama.game.play" categoryId="org.diorama.ui.commands" name="Play Game"
        description="Save, and run the scene's game from where the camera stands"
        defaultHandler="org.diorama.game.play.PlayHandler"/>
    <command id="org.diorama.game.stop" categoryId="org.diorama.ui.commands" name="Stop Game"
        description="End the game, or its build"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.diorama.game.play" icon="icons/play.svg"/>
    <image commandId="org.diorama.game.stop" icon="icons/stop.svg"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="org.diorama.game.toolbar" label="Diorama Game">
        <command commandId="org.diorama.game.play" label="Play" mode="FORCE_TEXT" tooltip="Run the game from this view">
          <visibleWhen><reference definitionId="org.diorama.ui.isAtHand"/></visibleWhen>
        </command>
        <command commandId="org.diorama.game.stop" tooltip="End the game">
          <visibleWhen><reference definitionId="org.diorama.ui.isAtHand"/></visibleWhen>
        </command>
      </toolbar>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F5" commandId="org.diorama.game.play" contextId="org.diorama.ui.viewport"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F5" commandId="org.diorama.game.stop" contextId="org.diorama.ui.viewport"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension id="org.diorama.game.problem" name="Game Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
  </extension>
</plugin>
