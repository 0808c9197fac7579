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
      <groupId>escaque</groupId>
      <artifactId>escaque-ingest</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
