<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>diorama-newer</artifactId>
  <packaging>eclipse-repository</packaging>
  <description>A later Eclipse with the Java tools and the help window, into which the long tests install the update site. It is built on its own.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <target>
            <file>${project.basedir}/newer.target</file>
          </target>
          <executionEnvironment>JavaSE-21</executionEnvironment>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-repository-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <skipArchive>true</skipArchive>
          <xzCompress>false</xzCompress>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-director-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution>
            <goals><goal>materialize-products</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
