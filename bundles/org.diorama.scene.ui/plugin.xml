<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<!-- Workspaces store these ids, which is why they start with org.diorama.ui and must not change. -->
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.diorama.ui.sceneEditor" name="Scene Editor" extensions="diorama" default="true" icon="platform:/plugin/org.diorama.ui/icons/scene.svg"
        class="org.diorama.scene.ui.editor.SceneEditor" contributorClass="org.diorama.scene.ui.editor.SceneEditorContributor">
      <contentTypeBinding contentTypeId="org.diorama.ui.scene"/>
    </editor>
    <editor id="org.diorama.ui.kindsEditor" name="Entity Kinds Editor" extensions="kinds" default="true" icon="icons/entities.svg"
        class="org.diorama.scene.ui.entity.KindsEditor" contributorClass="org.diorama.scene.ui.entity.KindsEditor$Contributor">
      <contentTypeBinding contentTypeId="org.diorama.ui.kinds"/>
    </editor>
    <editor id="org.diorama.ui.meshPreview" name="Mesh Preview" default="true" icon="platform:/plugin/org.diorama.ui/icons/mesh.svg"
        class="org.diorama.scene.ui.editor.MeshPreview">
      <contentTypeBinding contentTypeId="org.diorama.ui.gltf"/>
      <contentTypeBinding contentTypeId="org.diorama.ui.obj"/>
      <contentTypeBinding contentTypeId="org.diorama.ui.mesh"/>
    </editor>
  </extension>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.diorama.ui.scene" name="Diorama Scene" base-type="org.eclipse.core.runtime.text"
        file-extensions="diorama" default-charset="UTF-8"/>
    <content-type id="org.diorama.ui.kinds" name="Diorama Kinds of Entity" base-type="org.eclipse.core.runtime.text"
        file-extensions="kinds" default-charset="UTF-8"/>
    <content-type id="org.diorama.ui.gltf" name="glTF Mesh" file-extensions="gltf,glb"/>
    <content-type id="org.diorama.ui.mesh" name="STL, PLY, FBX, Collada or Blender Mesh" file-extensions="stl,ply,fbx,dae,blend"/>
    <content-type id="org.diorama.ui.obj" name="Wavefront OBJ Mesh" file-extensions="obj">
      <describer class="org.diorama.scene.ui.editor.ObjDescriber"/>
    </content-type>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.diorama.ui.assets" name="Assets" category="org.diorama.ui.views" icon="icons/assets.svg"
        class="org.diorama.scene.ui.assets.AssetsView"/>
    <view id="org.diorama.ui.uses" name="Uses" category="org.diorama.ui.views" icon="icons/uses.svg"
        class="org.diorama.scene.ui.assets.UsesView"/>
  </extension>
  <extension point="org.eclipse.compare.contentMergeViewers">
    <viewer id="org.diorama.ui.compare" label="Diorama Compare" extensions="diorama,terrain"
        class="org.diorama.scene.ui.compare.VersionsViewerCreator"/>
    <contentTypeBinding contentTypeId="org.diorama.ui.scene" contentMergeViewerId="org.diorama.ui.compare"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.diorama.ui.settleConflicts" categoryId="org.diorama.ui.commands" name="Settle Conflicts"
        description="Choose a side for each conflict that a merge has left in the scene or terrain"
        defaultHandler="org.diorama.scene.ui.compare.SettleHandler"/>
    <command id="org.diorama.ui.setUpGit" categoryId="org.diorama.ui.commands" name="Set Up Git for Diorama"
        description="Make the project's Git repository compare and merge scenes and terrains with Diorama"
        defaultHandler="org.diorama.scene.ui.compare.GitSetupHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:team.main?after=group10">
      <command commandId="org.diorama.ui.setUpGit">
        <visibleWhen>
          <and>
            <reference definitionId="org.diorama.ui.isAtHand"/>
            <with variable="activeMenuSelection">
              <count value="1"/>
              <iterate><adapt type="org.eclipse.core.resources.IResource"/></iterate>
            </with>
          </and>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.diorama.ui.perspective" name="Diorama" icon="platform:/plugin/org.diorama.ui/icons/scene.svg"
        class="org.diorama.scene.ui.setup.DioramaPerspective"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.diorama.ui.perspective">
      <newWizardShortcut id="org.diorama.ui.newScene"/>
      <newWizardShortcut id="org.diorama.terrain.ui.newTerrain"/>
      <newWizardShortcut id="org.diorama.ui.newKinds"/>
      <newWizardShortcut id="org.diorama.ui.newExamples"/>
      <newWizardShortcut id="org.eclipse.ui.wizards.new.folder"/>
      <viewShortcut id="org.diorama.animation.ui.timeline"/>
      <viewShortcut id="org.diorama.ui.assets"/>
      <viewShortcut id="org.eclipse.ui.navigator.ProjectExplorer"/>
      <viewShortcut id="org.eclipse.ui.views.ContentOutline"/>
      <viewShortcut id="org.eclipse.ui.views.ProgressView"/>
      <viewShortcut id="org.eclipse.ui.views.PropertySheet"/>
    </perspectiveExtension>
  </extension>

  <extension id="org.diorama.ui.problem" name="Scene Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <persistent value="false"/>
  </extension>
  <!-- Refactoring Java neither loads Diorama nor waits for it. -->
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.diorama.ui.mayBeInAScene">
      <with variable="element">
        <instanceof value="org.eclipse.core.resources.IResource"/>
        <not><test property="org.eclipse.core.resources.extension" value="java"/></not>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="org.diorama.ui.rename" name="Diorama scenes" class="org.diorama.scene.ui.refactoring.RenameInScenes">
      <enablement><reference definitionId="org.diorama.ui.mayBeInAScene"/></enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="org.diorama.ui.move" name="Diorama scenes" class="org.diorama.scene.ui.refactoring.MoveInScenes">
      <enablement><reference definitionId="org.diorama.ui.mayBeInAScene"/></enablement>
    </moveParticipant>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.diorama.ui.newScene" name="Scene" category="org.diorama.ui.wizards" icon="platform:/plugin/org.diorama.ui/icons/scene.svg"
        class="org.diorama.scene.ui.setup.NewSceneWizard" finalPerspective="org.diorama.ui.perspective"
        preferredPerspectives="org.diorama.terrain.ui.perspective">
      <description>Create an empty 3D scene.</description>
    </wizard>
    <wizard id="org.diorama.ui.newKinds" name="Kinds of Entity" category="org.diorama.ui.wizards" icon="icons/entities.svg"
        class="org.diorama.scene.ui.setup.NewKindsWizard">
      <description>Declare what nodes can be to your game, such as spawn points and triggers.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.exportWizards">
    <wizard id="org.diorama.ui.exportScene" name="Scene as GLB" category="org.diorama.ui.export"
        class="org.diorama.scene.ui.export.ExportSceneWizard" icon="platform:/plugin/org.diorama.ui/icons/scene.svg">
      <description>Export a scene with its animation as one glTF file, for Blender, Godot, Unity and other tools.</description>
    </wizard>
    <wizard id="org.diorama.ui.exportForGame" name="Scene or Terrain for a Game" category="org.diorama.ui.export"
        class="org.diorama.scene.ui.export.ExportPresetWizard" icon="platform:/plugin/org.diorama.ui/icons/scene.svg">
      <description>Export a level, or a terrain for jMonkeyEngine or libGDX, into a game's assets folder.</description>
    </wizard>
    <wizard id="org.diorama.ui.exportForWeb" name="Scene for the Web" category="org.diorama.ui.export"
        class="org.diorama.scene.ui.export.ExportPresetWizard:web" icon="platform:/plugin/org.diorama.ui/icons/scene.svg">
      <description>Export a folder whose page plays the scene.</description>
    </wizard>
  </extension>

  <extension point="org.diorama.ui.editedFileListeners">
    <listener class="org.diorama.scene.ui.export.ExportTrigger"/>
    <listener class="org.diorama.scene.ui.editor.MarkingTrigger"/>
  </extension>
  <extension point="org.eclipse.ui.decorators">
    <decorator id="org.diorama.ui.exportsOnSave" label="Diorama Exports on Save" lightweight="true" state="true"
        adaptable="true" class="org.diorama.scene.ui.export.ExportDecorator">
      <description>Brings a project's exports on save up to date after a restart, before any scene is opened.</description>
      <enablement>
        <and>
          <objectClass name="org.eclipse.core.resources.IProject"/>
          <objectState name="persistentProperty" value="org.diorama.ui.exportsOnSave"/>
        </and>
      </enablement>
    </decorator>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.diorama.ui.scene" name="In a Diorama Scene" parentId="org.diorama.ui.viewport"/>
    <context id="org.diorama.ui.stage" name="In a Scene's Viewport or Timeline" parentId="org.diorama.ui.scene"/>
    <context id="org.diorama.ui.stamp" name="While Stamping an Asset" parentId="org.diorama.ui.stage"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.diorama.ui.duplicate" categoryId="org.diorama.ui.commands" name="Duplicate"
        description="Copy the selected objects within their scene"/>
    <command id="org.diorama.ui.handles.select" categoryId="org.diorama.ui.commands" name="Select Tool"
        description="Hide the handles"/>
    <command id="org.diorama.ui.handles.move" categoryId="org.diorama.ui.commands" name="Move Tool"
        description="Show the handles that move the selection"/>
    <command id="org.diorama.ui.handles.rotate" categoryId="org.diorama.ui.commands" name="Rotate Tool"
        description="Show the handles that rotate the selection"/>
    <command id="org.diorama.ui.handles.scale" categoryId="org.diorama.ui.commands" name="Scale Tool"
        description="Show the handles that scale the selection"/>
    <command id="org.diorama.ui.repeat" categoryId="org.diorama.ui.commands" name="Repeat Duplicate"
        description="Duplicate the last copies, and move them on as they were moved"/>
    <command id="org.diorama.ui.handles.pivot" categoryId="org.diorama.ui.commands" name="Pivot Tool"
        description="Show the handles that move the pivot of the selection"/>
    <command id="org.diorama.ui.handles.measure" categoryId="org.diorama.ui.commands" name="Measure Tool"
        description="Measure the distance and slope between two points"/>
    <command id="org.diorama.ui.handles.route" categoryId="org.diorama.ui.commands" name="Path Tool"
        description="Try a path on the navigation mesh between two clicks"/>
    <command id="org.diorama.ui.view.navigation" categoryId="org.diorama.ui.commands" name="Toggle Navigation Mesh"
        description="Show the navigation mesh whatever is selected"/>
    <command id="org.diorama.ui.handles.snapping" categoryId="org.diorama.ui.commands" name="Snapping…"
        description="Open the menu of what to snap to at the mouse"/>
    <command id="org.diorama.ui.stamp.turn" categoryId="org.diorama.ui.commands" name="Turn the Stamp"
        description="Give the asset in hand a quarter turn"/>
    <command id="org.diorama.ui.stamp.turnFinely" categoryId="org.diorama.ui.commands" name="Turn the Stamp by a Step"
        description="Turn the asset in hand by the step of a snapped rotation"/>
    <command id="org.diorama.ui.handles.local" categoryId="org.diorama.ui.commands" name="Toggle Local Axes"
        description="Switch the handles between the world's axes and the object's own"/>
    <command id="org.diorama.ui.handles.snap" categoryId="org.diorama.ui.commands" name="Toggle Snapping"
        description="Switch the snapping of handles on or off"/>
    <command id="org.diorama.ui.handles.drop" categoryId="org.diorama.ui.commands" name="Drop to the Ground"
        description="Stand the selected objects on what lies under them"/>
    <command id="org.diorama.ui.handles.terrain" categoryId="org.diorama.ui.commands" name="Terrain Tools"/>
    <command id="org.diorama.ui.handles.paint" categoryId="org.diorama.ui.commands" name="Plants Brush"
        description="Paint plants on a terrain"/>
    <command id="org.diorama.ui.brush.larger" categoryId="org.diorama.ui.commands" name="Larger Plants Brush or Grid"
        description="Widen the plants brush, or without it double the step of the grid"/>
    <command id="org.diorama.ui.brush.smaller" categoryId="org.diorama.ui.commands" name="Smaller Plants Brush or Grid"
        description="Narrow the plants brush, or without it halve the step of the grid"/>
    <command id="org.diorama.ui.add" categoryId="org.diorama.ui.commands" name="Add…"
        description="Open the Add menu at the mouse"/>
    <command id="org.diorama.ui.cameras" categoryId="org.diorama.ui.commands" name="Cameras…"
        description="Open the Cameras menu at the mouse"/>
    <command id="org.diorama.ui.render" categoryId="org.diorama.ui.commands" name="Render…"
        description="Open the Render menu at the mouse"/>
    <command id="org.diorama.ui.view" categoryId="org.diorama.ui.commands" name="View…"
        description="Open the View menu at the mouse"/>
    <command id="org.diorama.ui.group" categoryId="org.diorama.ui.commands" name="Group"
        description="Put the selected nodes into a new group"/>
    <command id="org.diorama.ui.unpack" categoryId="org.diorama.ui.commands" name="Unpack"
        description="Turn a mesh file into its own nodes and materials"/>
    <command id="org.diorama.ui.hide" categoryId="org.diorama.ui.commands" name="Hide or Show"
        description="Hide the selected nodes while editing, or show them again"/>
    <command id="org.diorama.ui.showAll" categoryId="org.diorama.ui.commands" name="Show All Hidden"
        description="Show every node that was hidden while editing"/>
    <command id="org.diorama.ui.exclude" categoryId="org.diorama.ui.commands" name="Exclude or Include"
        description="Leave the selected nodes out of the viewport, renders and exports, or bring them back"/>
    <command id="org.diorama.ui.lock" categoryId="org.diorama.ui.commands" name="Lock or Unlock"
        description="Keep the selected nodes from being picked and dragged in the viewport"/>
    <command id="org.diorama.ui.view.grid" categoryId="org.diorama.ui.commands" name="Toggle Grid and Axes"
        description="Show or hide the ground grid and the axes"/>
    <command id="org.diorama.ui.view.parallel" categoryId="org.diorama.ui.commands" name="Toggle Orthographic View"
        description="Switch between perspective and a parallel view"/>
    <command id="org.diorama.ui.view.icons" categoryId="org.diorama.ui.commands" name="Toggle Icons"
        description="Show or hide the icons of nodes without a mesh"/>
    <command id="org.diorama.ui.view.colliders" categoryId="org.diorama.ui.commands" name="Toggle Colliders"
        description="Show or hide all colliders near the camera"/>
    <command id="org.diorama.ui.view.labels" categoryId="org.diorama.ui.commands" name="Toggle Labels"
        description="Show or hide the names of empties and entities"/>
    <command id="org.diorama.ui.makePrefab" categoryId="org.diorama.ui.commands" name="Make Prefab"
        description="Move the selection into a new scene, and put an instance of that in its place"/>
    <command id="org.diorama.ui.view.guides" categoryId="org.diorama.ui.commands" name="Toggle Thirds and Safe Area"
        description="Show or hide the guides in the picture of a camera"/>
    <command id="org.diorama.ui.view.statistics" categoryId="org.diorama.ui.commands" name="Toggle Frame Statistics"
        description="Show or hide what the last frame took"/>
    <command id="org.diorama.ui.view.wireframe" categoryId="org.diorama.ui.commands" name="Toggle Wireframe"
        description="Switch between the wireframe and the shaded view"/>
    <command id="org.diorama.ui.view.camera" categoryId="org.diorama.ui.commands" name="Look Through the Next Camera"
        description="Look through each of the scene's cameras in turn"/>
    <command id="org.diorama.ui.view.front" categoryId="org.diorama.ui.commands" name="Look From the Front"
        description="Look along an axis from the front"/>
    <command id="org.diorama.ui.view.back" categoryId="org.diorama.ui.commands" name="Look From the Back"
        description="Look along an axis from the back"/>
    <command id="org.diorama.ui.view.right" categoryId="org.diorama.ui.commands" name="Look From the Right"
        description="Look along an axis from the right"/>
    <command id="org.diorama.ui.view.left" categoryId="org.diorama.ui.commands" name="Look From the Left"
        description="Look along an axis from the left"/>
    <command id="org.diorama.ui.view.top" categoryId="org.diorama.ui.commands" name="Look From the Top"
        description="Look along an axis from the top"/>
    <command id="org.diorama.ui.view.bottom" categoryId="org.diorama.ui.commands" name="Look From the Bottom"
        description="Look along an axis from the bottom"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.diorama.ui.add" icon="platform:/plugin/org.diorama.ui/icons/add.svg"/>
    <image commandId="org.diorama.ui.group" icon="icons/group.svg"/>
    <image commandId="org.diorama.ui.hide" icon="icons/visible.svg"/>
    <image commandId="org.diorama.ui.exclude" icon="icons/excluded.svg"/>
    <image commandId="org.diorama.ui.lock" icon="icons/locked.svg"/>
    <image commandId="org.diorama.ui.view.camera" icon="icons/camera.svg"/>
    <image commandId="org.diorama.ui.handles.select" icon="icons/select.svg"/>
    <image commandId="org.diorama.ui.handles.move" icon="icons/move.svg"/>
    <image commandId="org.diorama.ui.handles.rotate" icon="icons/rotate.svg"/>
    <image commandId="org.diorama.ui.handles.scale" icon="icons/scale.svg"/>
    <image commandId="org.diorama.ui.handles.paint" icon="icons/paint.svg"/>
    <image commandId="org.diorama.ui.handles.local" icon="icons/local.svg"/>
    <image commandId="org.diorama.ui.handles.snap" icon="icons/snap.svg"/>
    <image commandId="org.diorama.ui.handles.drop" icon="icons/drop.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="BS" commandId="org.eclipse.ui.edit.delete" contextId="org.diorama.ui.scene" platform="cocoa"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+D" commandId="org.diorama.ui.duplicate" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="Q" commandId="org.diorama.ui.handles.select" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="W" commandId="org.diorama.ui.handles.move" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="E" commandId="org.diorama.ui.handles.rotate" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="R" commandId="org.diorama.ui.handles.scale" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+D" commandId="org.diorama.ui.duplicate" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+R" commandId="org.diorama.ui.repeat" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="D" commandId="org.diorama.ui.handles.pivot" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M" commandId="org.diorama.ui.handles.measure" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="N" commandId="org.diorama.ui.handles.route" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+O" commandId="org.diorama.ui.view.colliders" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+N" commandId="org.diorama.ui.view.navigation" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+S" commandId="org.diorama.ui.handles.snapping" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="R" commandId="org.diorama.ui.stamp.turn" contextId="org.diorama.ui.stamp"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+R" commandId="org.diorama.ui.stamp.turnFinely" contextId="org.diorama.ui.stamp"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="T" commandId="org.diorama.ui.handles.local" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="Y" commandId="org.diorama.ui.handles.snap" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="PAGE_DOWN" commandId="org.diorama.ui.handles.drop" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+T" commandId="org.diorama.ui.handles.terrain" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="Q" commandId="org.diorama.ui.handles.select" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="W" commandId="org.diorama.ui.handles.move" contextId="org.diorama.terrain.ui.keys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="P" commandId="org.diorama.ui.handles.paint" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="]" commandId="org.diorama.ui.brush.larger" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="[" commandId="org.diorama.ui.brush.smaller" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+A" commandId="org.diorama.ui.add" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+C" commandId="org.diorama.ui.cameras" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+V" commandId="org.diorama.ui.view" contextId="org.diorama.ui.stage"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+G" commandId="org.diorama.ui.group" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="H" commandId="org.diorama.ui.hide" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+H" commandId="org.diorama.ui.showAll" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="L" commandId="org.diorama.ui.lock" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="G" commandId="org.diorama.ui.view.grid" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="Z" commandId="org.diorama.ui.view.wireframe" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="NUMPAD_5" commandId="org.diorama.ui.view.parallel" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="5" commandId="org.diorama.ui.view.parallel" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="NUMPAD_0" commandId="org.diorama.ui.view.camera" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="0" commandId="org.diorama.ui.view.camera" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="NUMPAD_1" commandId="org.diorama.ui.view.front" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="1" commandId="org.diorama.ui.view.front" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+NUMPAD_1" commandId="org.diorama.ui.view.back" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+1" commandId="org.diorama.ui.view.back" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="NUMPAD_3" commandId="org.diorama.ui.view.right" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="3" commandId="org.diorama.ui.view.right" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+NUMPAD_3" commandId="org.diorama.ui.view.left" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+3" commandId="org.diorama.ui.view.left" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="NUMPAD_7" commandId="org.diorama.ui.view.top" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="7" commandId="org.diorama.ui.view.top" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+NUMPAD_7" commandId="org.diorama.ui.view.bottom" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+7" commandId="org.diorama.ui.view.bottom" contextId="org.diorama.ui.scene"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.diorama.ui.findUses" categoryId="org.diorama.ui.commands" name="Find Uses"
        description="List the scenes, terrains and other files that use the selected file"
        defaultHandler="org.diorama.scene.ui.assets.UsesView$Find"/>
    <command id="org.diorama.ui.logoField" categoryId="org.diorama.ui.commands" name="Make Logo Field"
        description="Make an actor's logo from the selected black-and-white image"
        defaultHandler="org.diorama.scene.ui.export.LogoFieldHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <command commandId="org.diorama.ui.findUses" icon="icons/uses.svg" mnemonic="U">
        <visibleWhen>
          <and>
            <reference definitionId="org.diorama.ui.isAtHand"/>
            <with variable="activeMenuSelection">
              <count value="1"/>
              <iterate><instanceof value="org.eclipse.core.resources.IFile"/></iterate>
            </with>
          </and>
        </visibleWhen>
      </command>
      <command commandId="org.diorama.ui.logoField" icon="icons/material.svg">
        <visibleWhen>
          <and>
            <reference definitionId="org.diorama.ui.isAtHand"/>
            <with variable="activeMenuSelection">
              <count value="1"/>
              <iterate>
                <adapt type="org.eclipse.core.resources.IFile">
                  <or>
                    <test property="org.eclipse.core.resources.name" value="*.png"/>
                    <test property="org.eclipse.core.resources.name" value="*.jpg"/>
                    <test property="org.eclipse.core.resources.name" value="*.jpeg"/>
                  </or>
                </adapt>
              </iterate>
            </with>
          </and>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
