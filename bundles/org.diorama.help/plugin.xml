<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.help.toc">
    <toc file="pages/toc.xml" primary="true"/>
  </extension>
  <extension point="org.eclipse.help.contexts">
    <contexts file="pages/contexts.xml"/>
  </extension>
</plugin>
