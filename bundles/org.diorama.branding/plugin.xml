<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="org.eclipse.ui.ide.workbench" name="Diorama">
      <property name="appName" value="Diorama"/>
      <property name="aboutText" value="Diorama 0.2.0: levels and films in 3D.&#10;Made available under the Eclipse Public License 2.0."/>
      <property name="windowImages" value="icons/diorama.svg"/>
      <property name="preferenceCustomization" value="preferences.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.helpSupport">
    <config class="org.diorama.branding.BrowserHelp"/>
  </extension>
  <!-- Where the manual has no page of its own for a view or a dialog, F1 opens the first. -->
  <extension point="org.eclipse.help.contexts">
    <contextProvider class="org.diorama.branding.PlatformContexts"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.diorama.branding.FirstStart"/>
  </extension>
  <!-- In another Eclipse these files are left to the programs that it has for them. -->
  <extension point="org.eclipse.ui.editors">
    <editor id="org.diorama.branding.importer" name="Terrain Importer" extensions="tif,tiff,exr,raw,r8"
        launcher="org.diorama.terrain.ui/org.diorama.terrain.ui.exchange.WizardOpener"
        icon="platform:/plugin/org.diorama.ui/icons/terrain.svg"/>
  </extension>
  <!-- Properties stays with the editor, so that files can be dragged onto its fields. -->
  <extension point="org.eclipse.ui.propertiesView">
    <excludeSources id="org.eclipse.ui.navigator.ProjectExplorer"/>
    <excludeSources id="org.eclipse.ui.views.ProblemView"/>
    <excludeSources id="org.eclipse.ui.views.ProgressView"/>
  </extension>
</plugin>
