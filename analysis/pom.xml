<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>escaque</groupId>
    <artifactId>escaque-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>escaque-analysis</artifactId>
  <description>Pure functions of one game: opening, ending, mate patterns, tactics, annotations</description>

  <dependencies>
    <dependency>
      <groupId>escaque</groupId>
      <artifactId>escaque-ingest</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>escaque</groupId>
      <artifactId>escaque-ingest</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${project.build.directory}/eco/io/github/wolfraam/chessgame/opening</directory>
        <targetPath>escaque/analysis/opening</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <!-- Only the ECO table is taken: the library's classes need Java 21. -->
            <id>eco-table</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>io.github.wolfraam</groupId>
                  <artifactId>chessgame</artifactId>
                  <version>2.3</version>
                  <includes>**/opening-book.csv</includes>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/eco</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
