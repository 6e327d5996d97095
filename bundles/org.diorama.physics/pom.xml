<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.diorama.physics</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <bullet.version>23.1.0</bullet.version>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>libraries</id>
            <phase>initialize</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <outputDirectory>lib</outputDirectory>
              <artifactItems>
                <!-- The Java classes are the same for all platforms. -->
                <artifactItem><groupId>com.github.stephengold</groupId><artifactId>Libbulletjme-Linux64</artifactId><version>${bullet.version}</version></artifactItem>
                <artifactItem><groupId>com.github.stephengold</groupId><artifactId>Libbulletjme-Linux64</artifactId><version>${bullet.version}</version><classifier>SpRelease</classifier></artifactItem>
                <artifactItem><groupId>com.github.stephengold</groupId><artifactId>Libbulletjme-Linux_ARM64</artifactId><version>${bullet.version}</version><classifier>SpRelease</classifier></artifactItem>
                <artifactItem><groupId>com.github.stephengold</groupId><artifactId>Libbulletjme-MacOSX64</artifactId><version>${bullet.version}</version><classifier>SpRelease</classifier></artifactItem>
                <artifactItem><groupId>com.github.stephengold</groupId><artifactId>Libbulletjme-MacOSX_ARM64</artifactId><version>${bullet.version}</version><classifier>SpRelease</classifier></artifactItem>
                <artifactItem><groupId>com.github.stephengold</groupId><artifactId>Libbulletjme-Windows64</artifactId><version>${bullet.version}</version><classifier>SpRelease</classifier></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
