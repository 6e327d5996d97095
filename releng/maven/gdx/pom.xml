<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama-libraries</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>diorama-gdx</artifactId>
  <description>Shows a Diorama level in libGDX.</description>

  <properties>
    <moduleName>org.diorama.gdx</moduleName>
    <sources>libraries/gdx/src</sources>
  </properties>

  <dependencies>
    <dependency><groupId>org.diorama</groupId><artifactId>diorama-drawing</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>com.badlogicgames.gdx</groupId><artifactId>gdx</artifactId><version>1.13.5</version></dependency>
  </dependencies>
</project>
