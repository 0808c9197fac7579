<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>escaque</groupId>
    <artifactId>escaque-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>escaque-bench</artifactId>
  <description>Times whole commands beside those of other tools</description>

  <!-- bench/run takes these from the jars that the jobs module gathers. -->
  <dependencies>
    <dependency>
      <groupId>escaque</groupId>
      <artifactId>escaque-ingest</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
