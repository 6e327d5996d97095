<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.diorama.ui</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <resources>
      <resource>
        <directory>${root}/examples</directory>
        <targetPath>examples</targetPath>
        <excludes><exclude>**/.bakes/**</exclude></excludes>
      </resource>
      <resource>
        <directory>${root}/docs</directory>
        <targetPath>docs</targetPath>
        <includes><include>tutorial-*.md</include></includes>
      </resource>
    </resources>
  </build>
</project>
