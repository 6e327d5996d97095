<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="generators" name="Transform Generators" schema="schema/generators.exsd"/>
  <extension-point id="effectors" name="Effectors" schema="schema/effectors.exsd"/>
  <extension-point id="exporters" name="Exporters" schema="schema/exporters.exsd"/>
  <extension-point id="physics" name="Engine for Rigid Bodies" schema="schema/physics.exsd"/>
</plugin>
