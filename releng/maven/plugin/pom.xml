<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama-libraries</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>diorama-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <description>Checks, bakes and exports a Diorama scene in a game's build, and writes its names as Java.</description>

  <prerequisites>
    <maven>3.6.3</maven>
  </prerequisites>

  <properties>
    <moduleName>org.diorama.maven</moduleName>
    <sources>libraries/maven-plugin/src</sources>
  </properties>

  <dependencies>
    <dependency><groupId>org.diorama</groupId><artifactId>diorama-cli</artifactId><version>${project.version}</version><scope>runtime</scope></dependency>
    <dependency><groupId>org.apache.maven</groupId><artifactId>maven-core</artifactId><version>3.9.9</version><scope>provided</scope></dependency>
    <dependency><groupId>org.apache.maven</groupId><artifactId>maven-plugin-api</artifactId><version>3.9.9</version><scope>provided</scope></dependency>
    <dependency><groupId>org.apache.maven.plugin-tools</groupId><artifactId>maven-plugin-annotations</artifactId><version>3.15.1</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${root}</directory>
        <includes><include>LICENSE</include></includes>
      </resource>
      <resource>
        <directory>${root}/${sources}</directory>
        <includes><include>META-INF/**</include></includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.15.1</version>
        <configuration>
          <goalPrefix>diorama</goalPrefix>
          <mojoDependencies/>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
