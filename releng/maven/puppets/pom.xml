<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama-libraries</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>diorama-puppets</artifactId>
  <description>A game for each engine that tests and benchmarks steer, with all its jars. It does not ship.</description>

  <properties>
    <moduleName>org.diorama.puppets</moduleName>
    <sources>tests/puppets</sources>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency><groupId>org.diorama</groupId><artifactId>diorama-jme</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.diorama</groupId><artifactId>diorama-gdx</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-desktop</artifactId><version>3.8.1-stable</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-lwjgl3</artifactId><version>3.8.1-stable</version></dependency>
    <dependency><groupId>com.badlogicgames.gdx</groupId><artifactId>gdx-backend-lwjgl3</artifactId><version>1.13.5</version></dependency>
    <dependency><groupId>com.badlogicgames.gdx</groupId><artifactId>gdx-platform</artifactId><version>1.13.5</version><classifier>natives-desktop</classifier></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration combine.self="override"/>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
