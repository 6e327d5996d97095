<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="generators" name="Transform Generators" schema="schema/generators.exsd"/>
  <extension-point id="exporters" name="Exporters" schema="schema/exporters.exsd"/>

  <extension point="org.diorama.scene.exporters">
    <exporter id="web" label="Web page" class="org.diorama.scene.export.web.WebPreset"
        description="A page that plays the scene in three.js, from a web server or from disk."/>
    <exporter id="level" label="Level" class="org.diorama.scene.export.LevelPreset"
        description="Terrain, props, markers, user properties and baked clips, for any Java game."/>
    <exporter id="jme" label="jMonkeyEngine terrain" class="org.diorama.scene.export.TerrainPreset$Jme"
        description="Heights, alpha maps and textures for a TerrainQuad."/>
    <exporter id="libgdx" label="libGDX terrain" class="org.diorama.scene.export.TerrainPreset$LibGdx"
        description="A G3DJ model in chunks, with one colour image."/>
  </extension>
</plugin>
