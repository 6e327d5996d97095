<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.diorama.feature">
    <category name="diorama"/>
  </feature>
  <feature id="org.diorama.physics.feature">
    <category name="diorama"/>
  </feature>
  <feature id="org.diorama.viewer.feature">
    <category name="diorama"/>
  </feature>
  <feature id="org.diorama.source.feature">
    <category name="diorama"/>
  </feature>
  <!-- What a plain Eclipse or the ready-made IDE of 0.1 lacks. The feature does not pin these, so an IDE that has its own versions keeps them. -->
  <bundle id="com.fasterxml.jackson.core.jackson-annotations"><category name="libraries"/></bundle>
  <bundle id="com.fasterxml.jackson.core.jackson-core"><category name="libraries"/></bundle>
  <bundle id="com.fasterxml.jackson.core.jackson-databind"><category name="libraries"/></bundle>
  <bundle id="de.javagl.jgltf.impl.v1"><category name="libraries"/></bundle>
  <bundle id="de.javagl.jgltf.impl.v2"><category name="libraries"/></bundle>
  <bundle id="de.javagl.jgltf.model"><category name="libraries"/></bundle>
  <bundle id="picocli"><category name="libraries"/></bundle>
  <bundle id="org.eclipse.core.variables"><category name="libraries"/></bundle>
  <bundle id="org.eclipse.debug.core"><category name="libraries"/></bundle>
  <bundle id="org.eclipse.ui.console"><category name="libraries"/></bundle>
  <bundle id="org.joml"><category name="libraries"/></bundle>
  <bundle id="org.locationtech.proj4j"><category name="libraries"/></bundle>
  <bundle id="org.locationtech.proj4j.epsg"><category name="libraries"/></bundle>
  <category-def name="diorama" label="Diorama">
    <description>3D scenes, terrain and instanced animation inside the IDE.</description>
  </category-def>
  <category-def name="libraries" label="Libraries">
    <description>There is no need to tick these. They come with Diorama where your Eclipse lacks them.</description>
  </category-def>
</site>
