<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:diorama:scene" class="org.diorama.model.scene.ScenePackage" genModel="model/scene.genmodel"/>
  </extension>
  <extension point="org.eclipse.emf.ecore.extension_parser">
    <parser type="diorama" class="org.diorama.model.SceneResourceFactory"/>
  </extension>
</plugin>
