<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>howdah</groupId>
    <artifactId>howdah-jobs</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>howdah-math</artifactId>
  <description>Kernels, the multiply planner, seeding and the stop rule, free of Hadoop</description>

  <properties>
    <!-- The release option hides the incubating Vector API. -->
    <maven.compiler.release/>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <!-- javac 17 always warns of an incubating module, so here .ci/run fails on the other warnings. -->
    <lint.warnings>-Xdiags:verbose</lint.warnings>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
