<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>howdah</groupId>
    <artifactId>howdah-jobs</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>howdah-sum</artifactId>
  <description>The sum pass</description>

  <properties>
    <main.class>howdah.sum.Sum</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>howdah</groupId>
      <artifactId>howdah-io</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
