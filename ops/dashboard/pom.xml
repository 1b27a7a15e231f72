<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>howdah</groupId>
    <artifactId>howdah-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>howdah-dashboard</artifactId>
  <description>The dashboard, its JSON and metrics, and the HTML report</description>

  <dependencies>
    <dependency>
      <groupId>howdah</groupId>
      <artifactId>howdah-client</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
