<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.diorama.driver.Driver"/>
  </extension>
  <extension point="org.diorama.scene.generators">
    <generator id="org.diorama.driver.stairs" label="Stairs" class="org.diorama.driver.StairsGenerator"/>
  </extension>
  <extension point="org.diorama.scene.effectors">
    <effector id="org.diorama.driver.twist" label="Twist" class="org.diorama.driver.TwistEffector"/>
  </extension>
  <extension point="org.diorama.scene.exporters">
    <exporter id="org.diorama.driver.names" label="Names" class="org.diorama.driver.NamesExporter"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.diorama.driver.inspect" name="Inspect" defaultHandler="org.diorama.driver.InspectHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.diorama.ui.sceneEditor.viewport?after=additions">
      <command commandId="org.diorama.driver.inspect" label="Quiz" mnemonic="Q">
        <visibleWhen>
          <iterate ifEmpty="false"><adapt type="org.eclipse.core.resources.IFile"/></iterate>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.diorama.ui.sceneEditor.outline?after=additions">
      <command commandId="org.diorama.driver.inspect" label="Quiz" mnemonic="Q">
        <visibleWhen>
          <iterate ifEmpty="false"><adapt type="org.eclipse.core.resources.IFile"/></iterate>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.diorama.animation.ui.timeline?after=additions">
      <command commandId="org.diorama.driver.inspect" label="Quiz" mnemonic="Q">
        <visibleWhen>
          <iterate ifEmpty="false"><adapt type="org.eclipse.core.resources.IFile"/></iterate>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
