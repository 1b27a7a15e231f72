<?xml version="1.0" encoding="UTF-8"?>
<!-- One NameNode and one DataNode. -->
<configuration>
  <property>
    <name>dfs.replication</name>
    <value>1</value>
  </property>

  <!-- The disk is shared with everything else on the machine, and small blocks need less of it free. -->
  <property>
    <name>dfs.blocksize</name>
    <value>32m</value>
  </property>
</configuration>
