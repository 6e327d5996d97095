<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.diorama.game</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <libraries.version>0.2.0</libraries.version>
  </properties>

  <build>
    <plugins>
      <!-- The bundle carries dist/maven, so that a new game needs no checkout. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <sync todir="lib/maven" overwrite="true">
                  <fileset dir="${root}/dist/maven" includes="**/${libraries.version}/*" excludes="**/*.md5"/>
                </sync>
              </target>
            </configuration>
          </execution>
        </executions>
        <!-- These put the bundle after the modules that write dist/maven. -->
        <dependencies>
          <dependency><groupId>org.diorama</groupId><artifactId>diorama-maven-plugin</artifactId><version>${libraries.version}</version><type>pom</type><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
          <dependency><groupId>org.diorama</groupId><artifactId>diorama-jme</artifactId><version>${libraries.version}</version><type>pom</type><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
          <dependency><groupId>org.diorama</groupId><artifactId>diorama-gdx</artifactId><version>${libraries.version}</version><type>pom</type><exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
