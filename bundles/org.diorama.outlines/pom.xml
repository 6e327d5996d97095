<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.diorama.outlines</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <pdfbox.version>3.0.8</pdfbox.version>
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
                <artifactItem><groupId>com.github.weisj</groupId><artifactId>jsvg</artifactId><version>2.0.0</version></artifactItem>
                <artifactItem><groupId>commons-logging</groupId><artifactId>commons-logging</artifactId><version>1.4.0</version></artifactItem>
                <artifactItem><groupId>org.apache.pdfbox</groupId><artifactId>fontbox</artifactId><version>${pdfbox.version}</version></artifactItem>
                <artifactItem><groupId>org.apache.pdfbox</groupId><artifactId>pdfbox-io</artifactId><version>${pdfbox.version}</version></artifactItem>
                <artifactItem><groupId>org.locationtech.jts</groupId><artifactId>jts-core</artifactId><version>1.20.0</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <!-- Scenes that name no font have the shapes of this version. -->
          <execution>
            <id>font</id>
            <phase>initialize</phase>
            <goals><goal>unpack</goal></goals>
            <configuration>
              <overWriteReleases>true</overWriteReleases>
              <outputDirectory>lib</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>com.formdev</groupId><artifactId>flatlaf-fonts-inter</artifactId><version>4.1</version>
                  <includes>**/Inter-Bold.otf,**/LICENSE.txt</includes>
                  <fileMappers><fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/></fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
