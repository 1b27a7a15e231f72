<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>howdah</groupId>
    <artifactId>howdah-jobs</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>howdah-io</artifactId>
  <description>Settings, text formats, binary blocks, and a run's working directory and report</description>

  <dependencies>
    <dependency>
      <groupId>howdah</groupId>
      <artifactId>howdah-math</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <dependency>
      <groupId>ch.randelshofer</groupId>
      <artifactId>fastdoubleparser</artifactId>
      <version>2.0.1</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${howdah.root}/config</directory>
        <includes>
          <include>howdah.properties</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
