<?xml version="1.0" encoding="UTF-8"?>
<!--
  k-means. The loop is in round.xml. The assign pass runs only if labels are wanted, or if the last step could not
  measure its own centroids.
-->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="howdah-kmeans">
  <parameters>
    <property>
      <name>points</name>
      <description>The points: a file, a directory of parts or a glob.</description>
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
      <arg>job=kmeans</arg>
      <arg>points=${points}</arg>
      <arg>output=${output}</arg>
    </java>
    <ok to="seed"/>
    <error to="fail"/>
  </action>

  <action name="seed">
    <java>
      <main-class>howdah.seed.Seed</main-class>
      <arg>${work}/${wf:id()}</arg>
    </java>
    <ok to="loop"/>
    <error to="fail"/>
  </action>

  <action name="loop">
    <sub-workflow>
      <app-path>${howdah}/workflows/kmeans/round.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>run</name>
          <value>${work}/${wf:id()}</value>
        </property>
        <property>
          <name>span</name>
          <value>30</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="needs-assign"/>
    <error to="fail"/>
  </action>

  <decision name="needs-assign">
    <switch>
      <case to="assign">${fs:exists(concat(wf:conf('work'), concat('/', concat(wf:id(), '/needs-assign'))))}</case>
      <default to="publish"/>
    </switch>
  </decision>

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
