<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.diorama.tests</artifactId>
  <packaging>eclipse-plugin</packaging>
  <description>All tests. Tycho resolves their class path, and Surefire runs them without OSGi.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-compiler-plugin</artifactId>
        <configuration combine.self="override">
          <excludeResources>
            <excludeResource>fixtures/**</excludeResource>
            <excludeResource>peers/**</excludeResource>
          </excludeResources>
          <compilerArgument>-nowarn</compilerArgument>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <testClassesDirectory>${project.build.outputDirectory}</testClassesDirectory>
          <!-- The acceptance tests run these inside the IDE. -->
          <excludes><exclude>org/diorama/driver/**</exclude></excludes>
          <!-- This puts the slow acceptance tests last. -->
          <runOrder>reversealphabetical</runOrder>
          <failIfNoTests>true</failIfNoTests>
          <workingDirectory>${root}</workingDirectory>
          <argLine>-Xmx2g -Djava.awt.headless=true</argLine>
          <!-- Surefire would otherwise take the folder of the Xvfb script for a JDK. -->
          <environmentVariables><JAVA_HOME>${java.home}</JAVA_HOME></environmentVariables>
          <systemPropertyVariables>
            <diorama.root>${root}</diorama.root>
            <junit.jupiter.execution.timeout.default>10m</junit.jupiter.execution.timeout.default>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <phase>integration-test</phase>
            <goals><goal>test</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>xvfb</id>
      <activation><os><name>linux</name></os></activation>
      <properties><jvm>${root}/releng/xvfb/bin/java</jvm></properties>
    </profile>
  </profiles>
</project>
