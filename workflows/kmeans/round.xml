<?xml version="1.0" encoding="UTF-8"?>
<!--
  One round of the k-means loop: a step, a check, and a decision.

  Oozie forbids cycles and nests sub-workflows 50 deep at most, but it limits only the depth. So a round calls itself
  twice with a span one smaller, which allows 2^(span+1) - 1 steps at a depth of span + 1.
-->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="howdah-kmeans-round">
  <parameters>
    <property>
      <name>run</name>
      <description>The run's working directory, spelled as a glob.</description>
    </property>
    <property>
      <name>span</name>
      <description>How many more levels of rounds may nest below this one.</description>
    </property>
    <property>
      <name>howdah</name>
      <description>The deployed version.</description>
    </property>
  </parameters>

  <start to="step"/>

  <action name="step">
    <java>
      <main-class>howdah.step.Step</main-class>
      <arg>${run}</arg>
    </java>
    <ok to="check"/>
    <error to="fail"/>
  </action>

  <action name="check">
    <java>
      <main-class>howdah.check.ConvergenceCheck</main-class>
      <arg>${run}</arg>
    </java>
    <ok to="is-done"/>
    <error to="fail"/>
  </action>

  <decision name="is-done">
    <switch>
      <case to="end">${fs:exists(concat(wf:conf('run'), '/loop-done'))}</case>
      <case to="end">${span + 0 eq 0}</case>
      <default to="first-half"/>
    </switch>
  </decision>

  <action name="first-half">
    <sub-workflow>
      <app-path>${howdah}/workflows/kmeans/round.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>span</name>
          <value>${span - 1}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="is-done-now"/>
    <error to="fail"/>
  </action>

  <decision name="is-done-now">
    <switch>
      <case to="end">${fs:exists(concat(wf:conf('run'), '/loop-done'))}</case>
      <default to="second-half"/>
    </switch>
  </decision>

  <action name="second-half">
    <sub-workflow>
      <app-path>${howdah}/workflows/kmeans/round.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>span</name>
          <value>${span - 1}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="end"/>
    <error to="fail"/>
  </action>

  <kill name="fail">
    <message>${wf:lastErrorNode()}: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>

  <end name="end"/>
</workflow-app>
