<?xml version="1.0" encoding="UTF-8"?>
<!--
  Labels new points with a saved k-means result, using its columns, scaling and distance.
-->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="howdah-assign">
  <parameters>
    <property>
      <name>points</name>
      <description>The points: a file, a directory of parts or a glob.</description>
    </property>
    <property>
      <name>model</name>
      <description>The output of a k-means run.</description>
    </property>
    <property>
      <name>output</name>
      <description>Where the result goes.</description>
    </property>
    <property>
      <name>options</name>
      <value></value>
      <description>Blank-separated key=value settings from config/howdah.properties.</description>
    </property>
    <property>
      <name>work</name>
      <value>${output}.howdah-work</value>
      <description>Holds the working files, on the file system of the output. Spelled as a glob.</description>
    </property>
    <property>
      <name>howdah</name>
      <description>The deployed version: the directory that holds workflows/ and jobs/.</description>
    </property>
    <property>
      <name>nameNode</name>
      <description>The cluster's file system.</description>
    </property>
    <property>
      <name>resourceManager</name>
      <description>YARN's resource manager, as host:port.</description>
    </property>
    <property>
      <name>launcherQueue</name>
      <value></value>
      <description>The YARN queue of Oozie's launchers. Not set: Oozie's default.</description>
    </property>
    <property>
      <name>launcherMemory</name>
      <value></value>
      <description>The size of a launcher's container, in MB. Not set: Oozie's default.</description>
    </property>
  </parameters>

  <global>
    <resource-manager>${resourceManager}</resource-manager>
    <name-node>${nameNode}</name-node>
    <job-xml>${howdah}/workflows/launcher.xml</job-xml>
  </global>

  <start to="load"/>

  <action name="load">
    <java>
      <main-class>howdah.load.Load</main-class>
      <arg>${work}/${wf:id()}</arg>
      <arg>options=${wf:conf('options')}</arg>
      <arg>job=assign</arg>
      <arg>points=${points}</arg>
      <arg>model=${model}</arg>
      <arg>output=${output}</arg>
    </java>
    <ok to="assign"/>
    <error to="fail"/>
  </action>

  <action name="assign">
    <java>
      <main-class>howdah.assign.Assign</main-class>
      <arg>${work}/${wf:id()}</arg>
    </java>
    <ok to="publish"/>
    <error to="fail"/>
  </action>

  <action name="publish">
    <java>
      <main-class>howdah.publish.Publish</main-class>
      <arg>${work}/${wf:id()}</arg>
    </java>
    <ok to="end"/>
    <error to="fail"/>
  </action>

  <kill name="fail">
    <message>${wf:lastErrorNode()}: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>

  <end name="end"/>
</workflow-app>
