<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.powerlift</groupId>
    <artifactId>powerlift</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>powerlift-codegen</artifactId>
  <description>Plan to readable Java, and the project around it</description>

  <dependencies>
    <dependency>
      <groupId>io.powerlift</groupId>
      <artifactId>powerlift-analyzer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.freemarker</groupId>
      <artifactId>freemarker</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- Generated projects carry the runtime's source, and the launcher's flags. -->
      <resource>
        <directory>..</directory>
        <targetPath>io/powerlift/codegen/project/source</targetPath>
        <includes>
          <include>pom.xml</include>
          <include>LICENSE</include>
          <include>cli/src/dist/bin/*.options</include>
          <include>runtime/*/pom.xml</include>
          <include>runtime/*/src/main/**</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- Copying resources would leave deleted source files behind. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.outputDirectory}/io/powerlift/codegen/project/source</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
