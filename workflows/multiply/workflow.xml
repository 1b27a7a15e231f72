<?xml version="1.0" encoding="UTF-8"?>
<!--
  C = A B. Load counts the products and cuts them into cells. The sum pass runs only if several cells hold parts of
  one sum, or of one row under top.
-->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="howdah-multiply">
  <parameters>
    <property>
      <name>a</name>
      <description>The left matrix: a file, a directory of parts or a glob.</description>
    </property>
    <property>
      <name>b</name>
      <description>The right matrix.</description>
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
      <arg>job=multiply</arg>
      <arg>a=${a}</arg>
      <arg>b=${b}</arg>
      <arg>output=${output}</arg>
    </java>
    <ok to="only-explain"/>
    <error to="fail"/>
  </action>

  <decision name="only-explain">
    <switch>
      <case to="end">${fs:exists(concat(wf:conf('work'), concat('/', concat(wf:id(), '/explained'))))}</case>
      <default to="multiply"/>
    </switch>
  </decision>

  <action name="multiply">
    <java>
      <main-class>howdah.multiply.Multiply</main-class>
      <arg>${work}/${wf:id()}</arg>
    </java>
    <ok to="needs-sum"/>
    <error to="fail"/>
  </action>

  <decision name="needs-sum">
    <switch>
      <case to="sum">${fs:exists(concat(wf:conf('work'), concat('/', concat(wf:id(), '/needs-sum'))))}</case>
      <default to="publish"/>
    </switch>
  </decision>

  <action name="sum">
    <java>
      <main-class>howdah.sum.Sum</main-class>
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
