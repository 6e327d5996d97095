<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>jme-walk</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <jme.version>3.8.1-stable</jme.version>
    <exec.mainClass>walk.Walk</exec.mainClass>
    <diorama.repository>${project.basedir}/../../dist/maven</diorama.repository>
    <diorama.scene>${project.basedir}/../../examples/island.diorama</diorama.scene>
  </properties>

  <repositories>
    <repository><id>diorama</id><url>file://${diorama.repository}</url></repository>
  </repositories>
  <pluginRepositories>
    <pluginRepository><id>diorama</id><url>file://${diorama.repository}</url></pluginRepository>
  </pluginRepositories>

  <dependencies>
    <dependency><groupId>org.diorama</groupId><artifactId>diorama-jme</artifactId><version>0.2.0</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-desktop</artifactId><version>${jme.version}</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-lwjgl3</artifactId><version>${jme.version}</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.diorama</groupId>
        <artifactId>diorama-maven-plugin</artifactId>
        <version>0.2.0</version>
        <configuration>
          <scene>${diorama.scene}</scene>
          <className>walk.Island</className>
        </configuration>
        <executions>
          <execution><goals><goal>level</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals><goal>copy-dependencies</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
