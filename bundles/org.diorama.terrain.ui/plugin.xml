<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.diorama.terrain.ui.editor" name="Terrain Editor" extensions="terrain" default="true"
        class="org.diorama.terrain.ui.TerrainEditor" contributorClass="org.diorama.terrain.ui.TerrainEditorContributor"
        icon="platform:/plugin/org.diorama.ui/icons/terrain.svg"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.diorama.terrain.ui.perspective" name="Diorama Terrain"
        class="org.diorama.terrain.ui.TerrainPerspective" icon="platform:/plugin/org.diorama.ui/icons/terrain.svg"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.diorama.ui.perspective">
      <perspectiveShortcut id="org.diorama.terrain.ui.perspective"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.diorama.terrain.ui.newTerrain" name="Terrain" category="org.diorama.ui.wizards"
        class="org.diorama.terrain.ui.NewTerrainWizard" icon="platform:/plugin/org.diorama.ui/icons/terrain.svg">
      <description>Create a terrain to sculpt and paint.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.diorama.terrain.ui.keys" name="In a Terrain Page" parentId="org.diorama.ui.viewport"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.diorama.terrain.ui.commands" name="Diorama Terrain"/>
    <command id="org.diorama.terrain.ui.raise" categoryId="org.diorama.terrain.ui.commands" name="Raise Tool"/>
    <command id="org.diorama.terrain.ui.lower" categoryId="org.diorama.terrain.ui.commands" name="Lower Tool"/>
    <command id="org.diorama.terrain.ui.smooth" categoryId="org.diorama.terrain.ui.commands" name="Smooth Tool"/>
    <command id="org.diorama.terrain.ui.flatten" categoryId="org.diorama.terrain.ui.commands" name="Flatten Tool"/>
    <command id="org.diorama.terrain.ui.set-height" categoryId="org.diorama.terrain.ui.commands" name="Set Height Tool"/>
    <command id="org.diorama.terrain.ui.ramp" categoryId="org.diorama.terrain.ui.commands" name="Ramp Tool"/>
    <command id="org.diorama.terrain.ui.noise" categoryId="org.diorama.terrain.ui.commands" name="Noise Tool"/>
    <command id="org.diorama.terrain.ui.terrace" categoryId="org.diorama.terrain.ui.commands" name="Terrace Tool"/>
    <command id="org.diorama.terrain.ui.stamp" categoryId="org.diorama.terrain.ui.commands" name="Stamp Tool"/>
    <command id="org.diorama.terrain.ui.erode" categoryId="org.diorama.terrain.ui.commands" name="Erode Tool"/>
    <command id="org.diorama.terrain.ui.paint" categoryId="org.diorama.terrain.ui.commands" name="Paint Tool"/>
    <command id="org.diorama.terrain.ui.erase" categoryId="org.diorama.terrain.ui.commands" name="Erase Tool"/>
    <command id="org.diorama.terrain.ui.fill" categoryId="org.diorama.terrain.ui.commands" name="Fill Tool"/>
    <command id="org.diorama.terrain.ui.pick" categoryId="org.diorama.terrain.ui.commands" name="Pick Tool"/>
    <command id="org.diorama.terrain.ui.replace" categoryId="org.diorama.terrain.ui.commands" name="Replace Tool"/>
    <command id="org.diorama.terrain.ui.rule" categoryId="org.diorama.terrain.ui.commands" name="Rule Tool"/>
    <command id="org.diorama.terrain.ui.tint" categoryId="org.diorama.terrain.ui.commands" name="Tint Tool"/>
    <command id="org.diorama.terrain.ui.hole" categoryId="org.diorama.terrain.ui.commands" name="Hole Tool"/>
    <command id="org.diorama.terrain.ui.mask" categoryId="org.diorama.terrain.ui.commands" name="Mask Tool"/>
    <command id="org.diorama.terrain.ui.lines" categoryId="org.diorama.terrain.ui.commands" name="Edit Lines"/>
    <command id="org.diorama.terrain.ui.road" categoryId="org.diorama.terrain.ui.commands" name="Draw a Road"/>
    <command id="org.diorama.terrain.ui.river" categoryId="org.diorama.terrain.ui.commands" name="Draw a River"/>
    <command id="org.diorama.terrain.ui.lake" categoryId="org.diorama.terrain.ui.commands" name="Draw a Lake"/>
    <command id="org.diorama.terrain.ui.pad" categoryId="org.diorama.terrain.ui.commands" name="Draw a Pad"/>
    <command id="org.diorama.terrain.ui.deletePoint" categoryId="org.diorama.terrain.ui.commands" name="Delete Point"/>
    <command id="org.diorama.terrain.ui.fractal-noise" categoryId="org.diorama.terrain.ui.commands" name="Fractal Noise..."/>
    <command id="org.diorama.terrain.ui.ridged-noise" categoryId="org.diorama.terrain.ui.commands" name="Ridged Noise..."/>
    <command id="org.diorama.terrain.ui.hydraulic-erosion" categoryId="org.diorama.terrain.ui.commands" name="Hydraulic Erosion..."/>
    <command id="org.diorama.terrain.ui.thermal-erosion" categoryId="org.diorama.terrain.ui.commands" name="Thermal Erosion..."/>
    <command id="org.diorama.terrain.ui.paint-by-rule" categoryId="org.diorama.terrain.ui.commands" name="Paint by Rule..."/>
    <command id="org.diorama.terrain.ui.remap" categoryId="org.diorama.terrain.ui.commands" name="Remap Heights..."/>
    <command id="org.diorama.terrain.ui.resize" categoryId="org.diorama.terrain.ui.commands" name="Resize..."/>
    <command id="org.diorama.terrain.ui.crop" categoryId="org.diorama.terrain.ui.commands" name="Crop..."/>
    <command id="org.diorama.terrain.ui.import-splat-map" categoryId="org.diorama.terrain.ui.commands" name="Import Splat Map..."/>
    <command id="org.diorama.terrain.ui.import-mask" categoryId="org.diorama.terrain.ui.commands" name="Import Mask..."/>
    <command id="org.diorama.terrain.ui.overlay" categoryId="org.diorama.terrain.ui.commands" name="Lay Image over Ground..."/>
    <command id="org.diorama.terrain.ui.page1" categoryId="org.diorama.terrain.ui.commands" name="Show 3D Page"/>
    <command id="org.diorama.terrain.ui.page2" categoryId="org.diorama.terrain.ui.commands" name="Show Height Map"/>
    <command id="org.diorama.terrain.ui.page3" categoryId="org.diorama.terrain.ui.commands" name="Show Texture Map"/>
    <command id="org.diorama.terrain.ui.page4" categoryId="org.diorama.terrain.ui.commands" name="Show Shadows"/>
    <command id="org.diorama.terrain.ui.larger" categoryId="org.diorama.terrain.ui.commands" name="Larger Brush"/>
    <command id="org.diorama.terrain.ui.smaller" categoryId="org.diorama.terrain.ui.commands" name="Smaller Brush"/>
    <command id="org.diorama.terrain.ui.stronger" categoryId="org.diorama.terrain.ui.commands" name="Stronger Brush"/>
    <command id="org.diorama.terrain.ui.weaker" categoryId="org.diorama.terrain.ui.commands" name="Weaker Brush"/>
    <command id="org.diorama.terrain.ui.nextTemplate" categoryId="org.diorama.terrain.ui.commands" name="Next Template"/>
    <command id="org.diorama.terrain.ui.previousTemplate" categoryId="org.diorama.terrain.ui.commands" name="Previous Template"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="R" commandId="org.diorama.terrain.ui.raise" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="L" commandId="org.diorama.terrain.ui.lower" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="S" commandId="org.diorama.terrain.ui.smooth" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="T" commandId="org.diorama.terrain.ui.flatten" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="H" commandId="org.diorama.terrain.ui.set-height" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="A" commandId="org.diorama.terrain.ui.ramp" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="N" commandId="org.diorama.terrain.ui.noise" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="C" commandId="org.diorama.terrain.ui.terrace" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M" commandId="org.diorama.terrain.ui.stamp" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="E" commandId="org.diorama.terrain.ui.erode" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="P" commandId="org.diorama.terrain.ui.paint" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="X" commandId="org.diorama.terrain.ui.erase" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="G" commandId="org.diorama.terrain.ui.fill" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="I" commandId="org.diorama.terrain.ui.pick" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="K" commandId="org.diorama.terrain.ui.replace" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="U" commandId="org.diorama.terrain.ui.rule" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="J" commandId="org.diorama.terrain.ui.tint" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="O" commandId="org.diorama.terrain.ui.hole" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="Y" commandId="org.diorama.terrain.ui.mask" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="V" commandId="org.diorama.terrain.ui.lines" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="D" commandId="org.diorama.terrain.ui.road" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+D" commandId="org.diorama.terrain.ui.river" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="DEL" commandId="org.diorama.terrain.ui.deletePoint" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="BS" commandId="org.diorama.terrain.ui.deletePoint" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="1" commandId="org.diorama.terrain.ui.page1" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="2" commandId="org.diorama.terrain.ui.page2" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="3" commandId="org.diorama.terrain.ui.page3" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="4" commandId="org.diorama.terrain.ui.page4" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="]" commandId="org.diorama.terrain.ui.larger" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="[" commandId="org.diorama.terrain.ui.smaller" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+]" commandId="org.diorama.terrain.ui.stronger" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+[" commandId="org.diorama.terrain.ui.weaker" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="." commandId="org.diorama.terrain.ui.nextTemplate" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="," commandId="org.diorama.terrain.ui.previousTemplate" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.diorama.terrain.ui.menu" label="Terrain" mnemonic="T">
        <visibleWhen>
          <with variable="activeEditorId"><equals value="org.diorama.terrain.ui.editor"/></with>
        </visibleWhen>
        <command commandId="org.diorama.terrain.ui.fractal-noise"/>
        <command commandId="org.diorama.terrain.ui.ridged-noise"/>
        <command commandId="org.diorama.terrain.ui.hydraulic-erosion"/>
        <command commandId="org.diorama.terrain.ui.thermal-erosion"/>
        <command commandId="org.diorama.terrain.ui.paint-by-rule"/>
        <command commandId="org.diorama.terrain.ui.remap"/>
        <command commandId="org.diorama.terrain.ui.resize"/>
        <command commandId="org.diorama.terrain.ui.crop"/>
      </menu>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.importWizards">
    <wizard id="org.diorama.terrain.ui.importTerrain" name="Terrain" category="org.diorama.ui.import"
        class="org.diorama.terrain.ui.exchange.ImportTerrainWizard" icon="platform:/plugin/org.diorama.ui/icons/terrain.svg">
      <description>Import a height map, elevation data or an OmegaEngine map.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.diorama.terrain.ui.import" categoryId="org.diorama.terrain.ui.commands" name="Import Terrain..."
        defaultHandler="org.diorama.terrain.ui.exchange.WizardOpener"/>
    <command id="org.diorama.terrain.ui.export" categoryId="org.diorama.terrain.ui.commands" name="Export Terrain..."
        defaultHandler="org.diorama.terrain.ui.exchange.WizardOpener"/>
  </extension>
  <extension point="org.eclipse.ui.exportWizards">
    <wizard id="org.diorama.terrain.ui.exportTerrain" name="Terrain" category="org.diorama.ui.export"
        class="org.diorama.terrain.ui.exchange.ExportTerrainWizard" icon="platform:/plugin/org.diorama.ui/icons/terrain.svg">
      <description>Export heights, splat, normal or shadow maps, a mesh or an OmegaEngine map.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.diorama.terrain.ui.importer" name="Terrain Importer" extensions="FrameOfReferenceMap,hgt,r16,r32,dt0,dt1,dt2,bil"
        launcher="org.diorama.terrain.ui.exchange.WizardOpener" icon="platform:/plugin/org.diorama.ui/icons/terrain.svg"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <command commandId="org.diorama.terrain.ui.import" label="Import as Terrain..." icon="platform:/plugin/org.diorama.ui/icons/terrain.svg">
        <visibleWhen>
          <with variable="activeMenuSelection">
            <count value="+"/>
            <iterate>
              <adapt type="org.eclipse.core.resources.IFile">
                <or>
                  <test property="org.eclipse.core.resources.name" value="*.FrameOfReferenceMap"/>
                  <test property="org.eclipse.core.resources.name" value="*.raw"/>
                  <test property="org.eclipse.core.resources.name" value="*.r8"/>
                  <test property="org.eclipse.core.resources.name" value="*.r16"/>
                  <test property="org.eclipse.core.resources.name" value="*.r32"/>
                  <test property="org.eclipse.core.resources.name" value="*.tif"/>
                  <test property="org.eclipse.core.resources.name" value="*.tiff"/>
                  <test property="org.eclipse.core.resources.name" value="*.hgt"/>
                  <test property="org.eclipse.core.resources.name" value="*.asc"/>
                  <test property="org.eclipse.core.resources.name" value="*.exr"/>
                  <test property="org.eclipse.core.resources.name" value="*.xyz"/>
                  <test property="org.eclipse.core.resources.name" value="*.bil"/>
                  <test property="org.eclipse.core.resources.name" value="*.bip"/>
                  <test property="org.eclipse.core.resources.name" value="*.bsq"/>
                  <test property="org.eclipse.core.resources.name" value="*.flt"/>
                  <test property="org.eclipse.core.resources.name" value="*.dem"/>
                  <test property="org.eclipse.core.resources.name" value="*.dt?"/>
                  <and>
                    <reference definitionId="org.diorama.ui.isAtHand"/>
                    <or>
                      <test property="org.eclipse.core.resources.name" value="*.png"/>
                      <test property="org.eclipse.core.resources.name" value="*.webp"/>
                      <test property="org.eclipse.core.resources.name" value="*.zip"/>
                      <test property="org.eclipse.core.resources.name" value="*.gz"/>
                    </or>
                  </and>
                </or>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:org.diorama.terrain.ui.menu">
      <separator name="files" visible="true"/>
      <command commandId="org.diorama.terrain.ui.import" label="Import..."/>
      <command commandId="org.diorama.terrain.ui.import-splat-map"/>
      <command commandId="org.diorama.terrain.ui.import-mask"/>
      <command commandId="org.diorama.terrain.ui.overlay"/>
      <command commandId="org.diorama.terrain.ui.export" label="Export..."/>
    </menuContribution>
  </extension>
</plugin>
