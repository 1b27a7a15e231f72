<?xml version="1.0" encoding="UTF-8"?>
<!-- The cluster of ops/pseudo-cluster. Its daemons run as root of a user namespace, on a network of their own. -->
<configuration>
  <property>
    <name>fs.defaultFS</name>
    <value>hdfs://localhost:8020</value>
  </property>

  <!-- Oozie acts for whoever submits a job. -->
  <property>
    <name>hadoop.proxyuser.root.hosts</name>
    <value>*</value>
  </property>
  <property>
    <name>hadoop.proxyuser.root.groups</name>
    <value>*</value>
  </property>

  <!-- A client notices a dead application master in a second, not in ten. -->
  <property>
    <name>ipc.client.connect.retry.interval</name>
    <value>100</value>
  </property>
</configuration>
