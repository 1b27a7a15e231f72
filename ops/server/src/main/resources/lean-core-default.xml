<?xml version="1.0" encoding="UTF-8"?>
<!-- The one default of Hadoop's that its local runner needs and its code lacks. -->
<configuration>
  <property>
    <name>fs.AbstractFileSystem.file.impl</name>
    <value>org.apache.hadoop.fs.local.LocalFs</value>
  </property>
</configuration>
