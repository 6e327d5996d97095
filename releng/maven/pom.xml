<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.diorama</groupId>
  <artifactId>diorama-libraries</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <description>
    The plain jars for games. Each compiles a folder of bundles or libraries against the dependencies that it declares, and no others.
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
    <module>drawing</module>
    <module>jme</module>
    <module>gdx</module>
    <module>puppets</module>
    <module>cli</module>
    <module>plugin</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <root>${maven.multiModuleProjectDirectory}</root>
    <sources>bundles/${moduleName}/src</sources>
    <!-- The tests of these sources are in the module tests. -->
    <maven.test.skip>true</maven.test.skip>
  </properties>

  <dependencies>
    <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.annotation</artifactId><version>2.4.100</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <sourceDirectory>${root}/${sources}</sourceDirectory>
    <resources>
      <resource>
        <directory>${root}</directory>
        <includes><include>LICENSE</include><include>NOTICES</include></includes>
      </resource>
    </resources>
    <plugins>
      <!-- The same compiler and checks as for the bundles. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
        <configuration>
          <compilerId>eclipse</compilerId>
          <failOnWarning>true</failOnWarning>
          <compilerArgs>
            <arg>-properties</arg>
            <arg>${root}/releng/settings/org.eclipse.jdt.core.prefs</arg>
          </compilerArgs>
        </configuration>
        <dependencies>
          <dependency><groupId>org.codehaus.plexus</groupId><artifactId>plexus-compiler-eclipse</artifactId><version>2.15.0</version></dependency>
          <dependency><groupId>org.eclipse.jdt</groupId><artifactId>ecj</artifactId><version>3.44.0</version></dependency>
        </dependencies>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <archive><manifestEntries><Automatic-Module-Name>${moduleName}</Automatic-Module-Name></manifestEntries></archive>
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
