<?xml version="1.0" encoding="UTF-8"?>
<!-- Three queues, each of which may borrow the whole cluster. -->
<configuration>
  <property>
    <name>yarn.scheduler.capacity.root.queues</name>
    <value>default,launchers,narrow</value>
  </property>
  <property>
    <name>yarn.scheduler.capacity.root.default.capacity</name>
    <value>50</value>
  </property>
  <property>
    <name>yarn.scheduler.capacity.root.launchers.capacity</name>
    <value>25</value>
  </property>
  <property>
    <name>yarn.scheduler.capacity.root.narrow.capacity</name>
    <value>25</value>
  </property>
  <property>
    <name>yarn.scheduler.capacity.user-limit-factor</name>
    <value>4</value>
  </property>
  <property>
    <name>yarn.scheduler.capacity.maximum-am-resource-percent</name>
    <value>1</value>
  </property>

  <!-- Hadoop's default share, which on a small cluster leaves room for one application master. -->
  <property>
    <name>yarn.scheduler.capacity.root.narrow.maximum-am-resource-percent</name>
    <value>0.1</value>
  </property>
</configuration>
