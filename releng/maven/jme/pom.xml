<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama-libraries</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>diorama-jme</artifactId>
  <description>Shows a Diorama level in jMonkeyEngine.</description>

  <properties>
    <moduleName>org.diorama.jme</moduleName>
    <sources>libraries/jme/src</sources>
  </properties>

  <dependencies>
    <dependency><groupId>org.diorama</groupId><artifactId>diorama-drawing</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-core</artifactId><version>3.8.1-stable</version></dependency>
    <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl-opengl</artifactId><version>3.3.6</version><scope>provided</scope></dependency>
  </dependencies>
</project>
