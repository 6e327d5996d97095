<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>@PACKAGE@</groupId>
  <artifactId>@ARTIFACT@</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <diorama.version>0.2.0</diorama.version>
    <!-- Play and the jar start this class. -->
    <exec.mainClass>@PACKAGE@.Game</exec.mainClass>
  </properties>

  <!-- Diorama's own jars are in the folder libraries, so the project builds on a machine without the IDE. -->
  <repositories>
    <repository><id>diorama</id><url>${project.baseUri}libraries</url></repository>
  </repositories>
  <pluginRepositories>
    <pluginRepository><id>diorama</id><url>${project.baseUri}libraries</url></pluginRepository>
  </pluginRepositories>

  <dependencies>
@DEPENDENCIES@
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <!-- Exports the scene into the jar as "level", and writes its names and kinds of entity as Java. -->
      <plugin>
        <groupId>org.diorama</groupId>
        <artifactId>diorama-maven-plugin</artifactId>
        <version>${diorama.version}</version>
        <executions>
          <execution>
            <goals><goal>level</goal></goals>
            <configuration>
              <scene>scenes/level.diorama</scene>
              <className>@PACKAGE@.Names</className>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
      </plugin>
      <!-- After mvn package, the game is target/@ARTIFACT@.jar with the folder target/dependency. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <!-- What an export remembers about its folder is of no use in the jar. -->
          <excludes><exclude>**/.diorama-*</exclude></excludes>
          <archive>
            <manifest>
              <mainClass>${exec.mainClass}</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>dependency/</classpathPrefix>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration><includeScope>runtime</includeScope></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
