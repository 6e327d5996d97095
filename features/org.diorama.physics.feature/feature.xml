<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.diorama.physics.feature" label="Diorama Physics" version="0.2.0.qualifier" provider-name="Diorama">
  <description>Simulates the pieces that an animator lets go, as rigid bodies. It has native code for Linux, macOS and Windows.</description>
  <copyright>Copyright (c) 2026 the Diorama contributors.</copyright>
  <license url="https://www.eclipse.org/legal/epl-2.0/">Diorama is made available under the Eclipse Public License 2.0 (EPL-2.0).

It comes with libraries under their own licences: Bullet and recast4j (zlib); ASM, Libbulletjme, V-HACD, JTS, LWJGL and TwelveMonkeys (BSD 3-Clause); the font Inter (SIL Open Font License 1.1); JOML, JglTF, JSVG, meshoptimizer and three.js (MIT); aircompressor, Chicory, Commons Logging, Draco, FontBox, Jackson, LERC, picocli and Proj4J (Apache 2.0). It holds the EPSG Dataset, which IOGP owns, under the terms at https://epsg.org/terms-of-use.html.

The full texts are in the files LICENSE and NOTICES, at the top of the update site and in the plug-in org.diorama.base.</license>
  <plugin id="org.diorama.physics" version="0.0.0"/>
</feature>
