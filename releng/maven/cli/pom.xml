<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.diorama</groupId>
    <artifactId>diorama-libraries</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>diorama-cli</artifactId>
  <description>The command line as one jar, which needs only Java. It is packed from the built bundles.</description>

  <properties>
    <moduleName>org.diorama.cli</moduleName>
    <maven.main.skip>true</maven.main.skip>
    <maven.build.timestamp.format>yyyyMMddHHmmss</maven.build.timestamp.format>
  </properties>

  <!-- They are all inside the jar, so nobody who depends on it fetches them. -->
  <dependencies>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-annotations</artifactId><version>2.19.2</version><scope>provided</scope></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-core</artifactId><version>2.19.2</version><scope>provided</scope></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>2.19.2</version><scope>provided</scope></dependency>
    <dependency><groupId>de.javagl</groupId><artifactId>jgltf-impl-v1</artifactId><version>2.0.4</version><scope>provided</scope></dependency>
    <dependency><groupId>de.javagl</groupId><artifactId>jgltf-impl-v2</artifactId><version>2.0.4</version><scope>provided</scope></dependency>
    <dependency><groupId>de.javagl</groupId><artifactId>jgltf-model</artifactId><version>2.0.4</version><scope>provided</scope></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version><scope>provided</scope></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.common</artifactId><version>2.46.0</version><scope>provided</scope></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore</artifactId><version>2.43.0</version><scope>provided</scope></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore.change</artifactId><version>2.18.0</version><scope>provided</scope></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore.xmi</artifactId><version>2.41.0</version><scope>provided</scope></dependency>
    <!-- These three only answer that there are no plug-ins. No framework is started. -->
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.common</artifactId><version>3.20.300</version><scope>provided</scope></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.registry</artifactId><version>3.12.600</version><scope>provided</scope></dependency>
    <dependency><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.osgi</artifactId><version>3.24.100</version><scope>provided</scope></dependency>
    <dependency><groupId>org.joml</groupId><artifactId>joml</artifactId><version>1.10.8</version><scope>provided</scope></dependency>
    <dependency><groupId>org.locationtech.proj4j</groupId><artifactId>proj4j</artifactId><version>1.4.1</version><scope>provided</scope></dependency>
    <dependency><groupId>org.locationtech.proj4j</groupId><artifactId>proj4j-epsg</artifactId><version>1.4.1</version><scope>provided</scope></dependency>
    <!-- These two put this module after the bundles that it packs. -->
    <dependency>
      <groupId>org.diorama</groupId><artifactId>org.diorama.cli</artifactId><version>0.2.0-SNAPSHOT</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.diorama</groupId><artifactId>org.diorama.physics</artifactId><version>0.2.0-SNAPSHOT</version><scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <excludeTransitive>true</excludeTransitive>
              <excludeGroupIds>org.diorama,org.eclipse.jdt</excludeGroupIds>
              <outputDirectory>${project.build.directory}/libraries</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <unzip dest="${project.build.outputDirectory}">
                  <fileset dir="${root}/bundles" includes="*/target/*-SNAPSHOT.jar" excludes="*.ui/** *.viewer/** *.viewport/** *.branding/** *.game/**"/>
                  <patternset excludes="META-INF/*.* META-INF/maven/** lib/*.jar plugin.* schema/**"/>
                </unzip>
                <unzip dest="${project.build.outputDirectory}">
                  <fileset dir="${root}/bundles" includes="*/lib/*.jar"/>
                  <fileset dir="${project.build.directory}/libraries"/>
                  <patternset excludes="META-INF/** * about_files/** OSGI-*/** schema/**"/>
                </unzip>
                <!-- EMF's jars each have their messages under this one name. -->
                <concat destfile="${project.build.outputDirectory}/plugin.properties" encoding="ISO-8859-1" fixlastline="true">
                  <restrict>
                    <archives><zips><fileset dir="${project.build.directory}/libraries" includes="*.emf.*"/></zips></archives>
                    <name name="plugin.properties"/>
                  </restrict>
                </concat>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Main-Class>org.diorama.cli.Main</Main-Class>
              <Implementation-Version>${project.version}.${maven.build.timestamp}</Implementation-Version>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
