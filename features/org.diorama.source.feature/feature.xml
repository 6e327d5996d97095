<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.diorama.source.feature" label="Diorama Sources" version="0.2.0.qualifier" provider-name="Diorama">
  <description>Diorama's source code and Javadoc, for those who embed the viewer or write exporters and generators. The editors do not need it.</description>
  <copyright>Copyright (c) 2026 the Diorama contributors.</copyright>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Diorama is made available under the Eclipse Public License 2.0 (EPL-2.0).

It comes with libraries under their own licences: Bullet and recast4j (zlib); ASM, Libbulletjme, V-HACD, JTS, LWJGL and TwelveMonkeys (BSD 3-Clause); the font Inter (SIL Open Font License 1.1); JOML, JglTF, JSVG, meshoptimizer and three.js (MIT); aircompressor, Chicory, Commons Logging, Draco, FontBox, Jackson, LERC, picocli and Proj4J (Apache 2.0). It holds the EPSG Dataset, which IOGP owns, under the terms at https://epsg.org/terms-of-use.html.

The full texts are in the files LICENSE and NOTICES, at the top of the update site and in the plug-in org.diorama.base.</license>
  <plugin id="org.diorama.animation.source" version="0.0.0"/>
  <plugin id="org.diorama.animation.ui.source" version="0.0.0"/>
  <plugin id="org.diorama.assets.source" version="0.0.0"/>
  <plugin id="org.diorama.codecs.source" version="0.0.0"/>
  <plugin id="org.diorama.gltf.source" version="0.0.0"/>
  <plugin id="org.diorama.base.source" version="0.0.0"/>
  <plugin id="org.diorama.cli.source" version="0.0.0"/>
  <plugin id="org.diorama.model.source" version="0.0.0"/>
  <plugin id="org.diorama.navigation.source" version="0.0.0"/>
  <plugin id="org.diorama.outlines.source" version="0.0.0"/>
  <plugin id="org.diorama.physics.source" version="0.0.0"/>
  <plugin id="org.diorama.render.source" version="0.0.0"/>
  <plugin id="org.diorama.runtime.source" version="0.0.0"/>
  <plugin id="org.diorama.graph.source" version="0.0.0"/>
  <plugin id="org.diorama.scene.source" version="0.0.0"/>
  <plugin id="org.diorama.game.source" version="0.0.0"/>
  <plugin id="org.diorama.scene.ui.source" version="0.0.0"/>
  <plugin id="org.diorama.terrain.source" version="0.0.0"/>
  <plugin id="org.diorama.terrain.io.source" version="0.0.0"/>
  <plugin id="org.diorama.terrain.ui.source" version="0.0.0"/>
  <plugin id="org.diorama.ui.source" version="0.0.0"/>
  <plugin id="org.diorama.viewer.source" version="0.0.0"/>
  <plugin id="org.diorama.viewport.source" version="0.0.0"/>
</feature>
