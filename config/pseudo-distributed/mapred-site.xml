<?xml version="1.0" encoding="UTF-8"?>
<!-- MapReduce on YARN, with a history server. -->
<configuration>
  <property>
    <name>mapreduce.framework.name</name>
    <value>yarn</value>
  </property>
  <property>
    <name>mapreduce.application.classpath</name>
    <value>$HADOOP_COMMON_HOME/*</value>
  </property>
  <property>
    <name>mapreduce.jobhistory.address</name>
    <value>localhost:10020</value>
  </property>

  <!-- Each NodeManager picks its own. -->
  <property>
    <name>mapreduce.shuffle.port</name>
    <value>0</value>
  </property>
</configuration>
