<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<launchConfiguration type="org.eclipse.pde.ui.RuntimeWorkbench">
    <booleanAttribute key="clearConfig" value="true"/>
    <booleanAttribute key="default" value="true"/>
    <stringAttribute key="location" value="${workspace_loc}/../runtime-Diorama"/>
    <listAttribute key="org.eclipse.debug.ui.favoriteGroups">
        <listEntry value="org.eclipse.debug.ui.launchGroup.debug"/>
        <listEntry value="org.eclipse.debug.ui.launchGroup.run"/>
    </listAttribute>
    <stringAttribute key="org.eclipse.jdt.launching.PROGRAM_ARGUMENTS" value="-os ${target.os} -ws ${target.ws} -arch ${target.arch} -nl ${target.nl} -consoleLog"/>
    <stringAttribute key="org.eclipse.jdt.launching.SOURCE_PATH_PROVIDER" value="org.eclipse.pde.ui.workbenchClasspathProvider"/>
    <stringAttribute key="org.eclipse.jdt.launching.VM_ARGUMENTS" value="-ea -XX:MaxRAMPercentage=50 -Djava.awt.headless=true -Dorg.eclipse.swt.image.disablement=desaturated"/>
    <stringAttribute key="pde.version" value="3.3"/>
    <stringAttribute key="product" value="org.diorama.branding.product"/>
    <booleanAttribute key="useProduct" value="true"/>
</launchConfiguration>
