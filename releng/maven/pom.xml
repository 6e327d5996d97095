<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.diorama</groupId>
  <artifactId>diorama-libraries</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <description>
    The plain jars for games. Each compiles a bundle's source against the dependencies that it declares, and no others.
  </description>

  <licenses>
    <license>
      <name>EPL-2.0</name>
      <url>https://www.eclipse.org/legal/epl-2.0/</url>
    </license>
  </licenses>

  <modules>
    <module>base</module>
    <module>runtime</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <root>${maven.multiModuleProjectDirectory}</root>
    <!-- The tests of these sources are in the module tests. -->
    <maven.test.skip>true</maven.test.skip>
  </properties>

  <dependencies>
    <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.annotation</artifactId><version>2.4.100</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <sourceDirectory>${root}/bundles/${bundle}/src</sourceDirectory>
    <resources>
      <resource>
        <directory>${root}</directory>
        <includes><include>LICENSE</include><include>NOTICES</include></includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <archive><manifestEntries><Automatic-Module-Name>${bundle}</Automatic-Module-Name></manifestEntries></archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.2.1</version>
        <executions>
          <execution>
            <goals><goal>jar-no-fork</goal></goals>
            <configuration><excludeResources>true</excludeResources></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-deploy-plugin</artifactId>
        <version>3.1.4</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>deploy</goal></goals>
            <configuration>
              <altDeploymentRepository>dist::file:${root}/dist/maven</altDeploymentRepository>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
