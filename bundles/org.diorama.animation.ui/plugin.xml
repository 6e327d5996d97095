<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.diorama.animation.ui.timeline" name="Timeline" category="org.diorama.ui.views"
        icon="icons/timeline.svg" class="org.diorama.animation.ui.TimelineView"/>
  </extension>

  <extension point="org.eclipse.ui.exportWizards">
    <wizard id="org.diorama.animation.ui.exportFrames" name="Frames or Video" category="org.diorama.ui.export"
        icon="icons/film.svg" class="org.diorama.animation.ui.film.FilmWizard">
      <description>Render the open scene to pictures or a video.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.diorama.animation.ui.play" categoryId="org.diorama.ui.commands" name="Play or Pause"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.start" categoryId="org.diorama.ui.commands" name="Go to the Start"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.end" categoryId="org.diorama.ui.commands" name="Go to the End"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.back" categoryId="org.diorama.ui.commands" name="Previous Frame"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.forward" categoryId="org.diorama.ui.commands" name="Next Frame"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.bake" categoryId="org.diorama.ui.commands" name="Bake or Cancel Baking"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.previous-key" categoryId="org.diorama.ui.commands" name="Previous Key"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.next-key" categoryId="org.diorama.ui.commands" name="Next Key"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.loop-from" categoryId="org.diorama.ui.commands" name="Start the Loop Range Here"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.loop-to" categoryId="org.diorama.ui.commands" name="End the Loop Range Here"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.key" categoryId="org.diorama.ui.commands" name="Key the Selection"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.auto-key" categoryId="org.diorama.ui.commands" name="Auto-Key"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.key-camera" categoryId="org.diorama.ui.commands" name="Key the Camera at This View"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.marker" categoryId="org.diorama.ui.commands" name="Add Marker"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.cut" categoryId="org.diorama.ui.commands" name="Cut to the Next Camera"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.loop" categoryId="org.diorama.ui.commands" name="Toggle Looping"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.auto-bake" categoryId="org.diorama.ui.commands" name="Toggle Automatic Baking"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
    <command id="org.diorama.animation.ui.picture" categoryId="org.diorama.ui.commands" name="Render a Picture"
        defaultHandler="org.diorama.animation.ui.film.FilmWizard$PictureHandler"/>
    <command id="org.diorama.animation.ui.film" categoryId="org.diorama.ui.commands" name="Render Frames or a Video"
        defaultHandler="org.diorama.animation.ui.TransportHandler"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="ARROW_UP" commandId="org.diorama.animation.ui.previous-key" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="ARROW_DOWN" commandId="org.diorama.animation.ui.next-key" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="I" commandId="org.diorama.animation.ui.loop-from" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="O" commandId="org.diorama.animation.ui.loop-to" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="K" commandId="org.diorama.animation.ui.key" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+K" commandId="org.diorama.animation.ui.auto-key" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+K" commandId="org.diorama.animation.ui.key-camera" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M" commandId="org.diorama.animation.ui.marker" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="C" commandId="org.diorama.animation.ui.cut" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="SPACE" commandId="org.diorama.animation.ui.play" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="HOME" commandId="org.diorama.animation.ui.start" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="END" commandId="org.diorama.animation.ui.end" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="ARROW_LEFT" commandId="org.diorama.animation.ui.back" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="ARROW_RIGHT" commandId="org.diorama.animation.ui.forward" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F12" commandId="org.diorama.animation.ui.picture" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+F12" commandId="org.diorama.animation.ui.film" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+L" commandId="org.diorama.animation.ui.loop" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+B" commandId="org.diorama.animation.ui.auto-bake" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="B" commandId="org.diorama.animation.ui.bake" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.themes">
    <colorDefinition id="org.diorama.animation.ui.live" categoryId="org.diorama.ui.colours" label="Fall that is not simulated"
        value="232,140,48"/>
    <colorDefinition id="org.diorama.animation.ui.baked" categoryId="org.diorama.ui.colours" label="Clip"
        value="56,166,96"/>
    <colorDefinition id="org.diorama.animation.ui.key" categoryId="org.diorama.ui.colours" label="Selected key"
        value="250,190,40"/>
    <colorDefinition id="org.diorama.animation.ui.marker" categoryId="org.diorama.ui.colours" label="Marker"
        value="150,96,200"/>
    <colorDefinition id="org.diorama.animation.ui.recording" categoryId="org.diorama.ui.colours" label="Playhead while auto-key is on"
        value="220,60,60"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>
</plugin>
