<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>howdah</groupId>
    <artifactId>howdah-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>howdah-jobs</artifactId>
  <description>The MapReduce jars and the code that they share</description>
  <packaging>pom</packaging>

  <modules>
    <module>math</module>
    <module>io</module>
    <module>load</module>
    <module>multiply</module>
    <module>sum</module>
    <module>kmeans-seed</module>
    <module>kmeans-step</module>
    <module>convergence-check</module>
    <module>assign</module>
    <module>publish</module>
    <module>tests</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- With these, `hadoop jar` runs each jar from the folder that holds them all. -->
            <manifestEntries>
              <Main-Class>${main.class}</Main-Class>
              <Class-Path>howdah-io.jar howdah-math.jar fastdoubleparser.jar</Class-Path>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
