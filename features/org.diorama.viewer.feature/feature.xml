<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.diorama.viewer.feature" label="Diorama Viewer" version="0.2.0.qualifier" provider-name="Diorama">
  <description>A 3D viewer for any SWT composite, with its API. It needs no workbench and no workspace.</description>
  <copyright>Copyright (c) 2026 the Diorama contributors.</copyright>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Diorama is made available under the Eclipse Public License 2.0 (EPL-2.0).

It comes with libraries under their own licences: Bullet and recast4j (zlib); ASM, Libbulletjme, V-HACD, JTS, LWJGL and TwelveMonkeys (BSD 3-Clause); the font Inter (SIL Open Font License 1.1); JOML, JglTF, JSVG, meshoptimizer and three.js (MIT); aircompressor, Chicory, Commons Logging, Draco, FontBox, Jackson, LERC, picocli and Proj4J (Apache 2.0). It holds the EPSG Dataset, which IOGP owns, under the terms at https://epsg.org/terms-of-use.html.

The full texts are in the files LICENSE and NOTICES, at the top of the update site and in the plug-in org.diorama.base.</license>
  <plugin id="org.diorama.animation" version="0.0.0"/>
  <plugin id="org.diorama.assets" version="0.0.0"/>
  <plugin id="org.diorama.gltf" version="0.0.0"/>
  <plugin id="org.diorama.base" version="0.0.0"/>
  <plugin id="org.diorama.codecs" version="0.0.0"/>
  <plugin id="org.diorama.lwjgl" version="0.0.0"/>
  <plugin id="org.diorama.model" version="0.0.0"/>
  <plugin id="org.diorama.navigation" version="0.0.0"/>
  <plugin id="org.diorama.outlines" version="0.0.0"/>
  <plugin id="org.diorama.render" version="0.0.0"/>
  <plugin id="org.diorama.runtime" version="0.0.0"/>
  <plugin id="org.diorama.graph" version="0.0.0"/>
  <plugin id="org.diorama.scene" version="0.0.0"/>
  <plugin id="org.diorama.terrain" version="0.0.0"/>
  <plugin id="org.diorama.terrain.io" version="0.0.0"/>
  <plugin id="org.diorama.viewer" version="0.0.0"/>
  <plugin id="org.diorama.viewport" version="0.0.0"/>
</feature>
