<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.diorama.feature" label="Diorama" version="0.2.0.qualifier" provider-name="Diorama">
  <description>Build 3D scenes inside the IDE: a scene editor with an OpenGL viewport, a terrain editor, and an animator with a timeline.</description>
  <copyright>Copyright (c) 2026 the Diorama contributors.</copyright>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Diorama is made available under the Eclipse Public License 2.0 (EPL-2.0).

It comes with libraries under their own licences: Bullet and recast4j (zlib); ASM, Libbulletjme, V-HACD, JTS, LWJGL and TwelveMonkeys (BSD 3-Clause); the font Inter (SIL Open Font License 1.1); JOML, JglTF, JSVG, meshoptimizer and three.js (MIT); aircompressor, Chicory, Commons Logging, Draco, FontBox, Jackson, LERC, picocli and Proj4J (Apache 2.0). It holds the EPSG Dataset, which IOGP owns, under the terms at https://epsg.org/terms-of-use.html.

The full texts are in the files LICENSE and NOTICES, at the top of the update site and in the plug-in org.diorama.base.</license>
  <includes id="org.diorama.viewer.feature" version="0.0.0"/>
  <plugin id="org.diorama.animation.ui" version="0.0.0"/>
  <plugin id="org.diorama.cli" version="0.0.0"/>
  <plugin id="org.diorama.game" version="0.0.0"/>
  <plugin id="org.diorama.help" version="0.0.0"/>
  <plugin id="org.diorama.scene.ui" version="0.0.0"/>
  <plugin id="org.diorama.terrain.ui" version="0.0.0"/>
  <plugin id="org.diorama.ui" version="0.0.0"/>
</feature>
