<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama-libraries</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>diorama-drawing</artifactId>
  <description>What the engines' libraries share. Games use it through those.</description>

  <properties>
    <moduleName>org.diorama.drawing</moduleName>
    <sources>libraries/drawing/src</sources>
  </properties>

  <dependencies>
    <dependency><groupId>org.diorama</groupId><artifactId>diorama-runtime</artifactId><version>${project.version}</version></dependency>
  </dependencies>

  <build>
    <resources>
      <resource><directory>${root}</directory><includes><include>LICENSE</include><include>NOTICES</include></includes></resource>
      <resource><directory>${root}/libraries/drawing/shaders</directory><targetPath>org/diorama/drawing/gpu/game</targetPath></resource>
      <resource><directory>${root}/shaders</directory><targetPath>org/diorama/drawing/gpu/editor</targetPath></resource>
      <resource><directory>${root}/bundles/org.diorama.scene/web/player</directory><targetPath>org/diorama/drawing/gpu/web</targetPath><includes><include>instances.glsl</include></includes></resource>
    </resources>
  </build>
</project>
