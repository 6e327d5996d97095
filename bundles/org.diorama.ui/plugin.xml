<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="editedFileListeners" name="Edited File Listeners" schema="schema/editedFileListeners.exsd"/>

  <extension point="org.eclipse.ui.views">
    <category id="org.diorama.ui.views" name="Diorama"/>
    <view id="org.diorama.ui.tutorial" name="Tutorial" category="org.diorama.ui.views" icon="icons/tutorial.svg"
        class="org.diorama.ui.tutorial.TutorialView"/>
  </extension>
  <extension point="org.eclipse.ui.propertiesView">
    <excludeSources id="org.diorama.ui.tutorial"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=group.tutorials">
      <command commandId="org.eclipse.ui.views.showView" label="Diorama Tutorials" mnemonic="T" icon="icons/tutorial.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.diorama.ui.tutorial"/>
      </command>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <category id="org.diorama.ui.wizards" name="Diorama"/>
    <wizard id="org.diorama.ui.newExamples" name="Example Project" category="org.diorama.ui.wizards" project="true"
        icon="icons/folder.svg" class="org.diorama.ui.setup.ExampleProjectWizard" finalPerspective="org.diorama.ui.perspective">
      <description>Create a project with the example scenes, and the files for the tutorials.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.importWizards">
    <category id="org.diorama.ui.import" name="Diorama"/>
  </extension>
  <extension point="org.eclipse.ui.exportWizards">
    <category id="org.diorama.ui.export" name="Diorama"/>
  </extension>

  <!-- Items for files of any kind show only then, so that they are not in the way of other work. -->
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.diorama.ui.isAtHand">
      <or>
        <with variable="activeEditorId">
          <or><equals value="org.diorama.ui.sceneEditor"/><equals value="org.diorama.terrain.ui.editor"/></or>
        </with>
        <with variable="activeWorkbenchWindow.activePerspective">
          <or><equals value="org.diorama.ui.perspective"/><equals value="org.diorama.terrain.ui.perspective"/></or>
        </with>
      </or>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.diorama.ui.viewport" name="In a Diorama Viewport" parentId="org.eclipse.ui.contexts.window"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.diorama.ui.commands" name="Diorama"/>
    <command id="org.diorama.ui.walk" categoryId="org.diorama.ui.commands" name="Walk"/>
    <command id="org.diorama.ui.frame" categoryId="org.diorama.ui.commands" name="Frame Selection"
        description="Show the selection, or everything, in the viewport"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.diorama.ui.frame" icon="icons/frame.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M2+F" commandId="org.diorama.ui.walk" contextId="org.diorama.ui.viewport"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F" commandId="org.diorama.ui.frame" contextId="org.diorama.ui.viewport"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.diorama.ui.preferences" name="Diorama" class="org.diorama.ui.setup.DioramaPreferencePage"/>
  </extension>
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="org.diorama.ui.colours" label="Diorama"/>
    <colorDefinition id="org.diorama.ui.accent" categoryId="org.diorama.ui.colours" label="Accent" value="53,132,228"/>
    <colorDefinition id="org.diorama.ui.axisX" categoryId="org.diorama.ui.colours" label="X axis" value="224,64,80"/>
    <colorDefinition id="org.diorama.ui.axisY" categoryId="org.diorama.ui.colours" label="Y axis" value="96,168,48"/>
    <colorDefinition id="org.diorama.ui.axisZ" categoryId="org.diorama.ui.colours" label="Z axis" value="53,132,228"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>
</plugin>
