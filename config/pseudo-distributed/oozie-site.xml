<?xml version="1.0" encoding="UTF-8"?>
<!-- Oozie's own services and executors, with Derby on disk. -->
<configuration>
  <property>
    <name>oozie.base.url</name>
    <value>http://localhost:11000/oozie</value>
  </property>
  <property>
    <name>oozie.service.JPAService.create.db.schema</name>
    <value>true</value>
  </property>
  <property>
    <name>oozie.service.HadoopAccessorService.hadoop.configurations</name>
    <value>*=${oozie.config.dir}</value>
  </property>
  <property>
    <name>oozie.service.HadoopAccessorService.action.configurations</name>
    <value>*=${oozie.data.dir}</value>
  </property>

  <!-- Coordinators react in seconds, not in minutes. -->
  <property>
    <name>oozie.service.coord.input.check.requeue.interval</name>
    <value>1000</value>
  </property>
  <property>
    <name>oozie.service.StatusTransitService.statusTransit.interval</name>
    <value>2</value>
  </property>
</configuration>
