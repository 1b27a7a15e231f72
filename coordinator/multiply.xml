<?xml version="1.0" encoding="UTF-8"?>
<!--
  A product for each period, once both matrices are complete.
  coord-config-default.xml explains the optional parameters and the reasons for the controls.
-->
<coordinator-app xmlns="uri:oozie:coordinator:0.5" xmlns:sla="uri:oozie:sla:0.2" name="howdah-multiply"
    frequency="${unit eq 'months' ? coord:months(every) : unit eq 'days' ? coord:days(every) : every}"
    start="${start}" end="${end}" timezone="${unit eq 'cron' ? 'UTC' : timezone}">
  <parameters>
    <property><name>a</name><description>The left matrix's URI template.</description></property>
    <property><name>b</name><description>The right matrix's URI template.</description></property>
    <property><name>output</name><description>The result's URI template.</description></property>
    <property><name>start</name><description>The first period, in UTC.</description></property>
    <property><name>end</name><description>No period is at or after this time.</description></property>
    <property><name>howdah</name><description>The deployed version.</description></property>
  </parameters>

  <controls>
    <timeout>${timeout}</timeout>
    <concurrency>${concurrency}</concurrency>
    <execution>FIFO</execution>
    <throttle>${throttle}</throttle>
  </controls>

  <!-- With an instance for every minute, the current one is the period itself, under any interval or cron. -->
  <datasets>
    <dataset name="a" frequency="1" initial-instance="1970-01-01T00:00Z" timezone="UTC">
      <uri-template>${a}</uri-template>
      <done-flag>${aFlag eq 'none' ? '' : aFlag}</done-flag>
    </dataset>
    <dataset name="b" frequency="1" initial-instance="1970-01-01T00:00Z" timezone="UTC">
      <uri-template>${b}</uri-template>
      <done-flag>${bFlag eq 'none' ? '' : bFlag}</done-flag>
    </dataset>
    <dataset name="output" frequency="1" initial-instance="1970-01-01T00:00Z" timezone="UTC">
      <uri-template>${output}</uri-template>
    </dataset>
  </datasets>

  <input-events>
    <data-in name="a" dataset="a">
      <instance>${coord:current(localDates ? 0 - coord:tzOffset() : 0)}</instance>
    </data-in>
    <data-in name="b" dataset="b">
      <instance>${coord:current(localDates ? 0 - coord:tzOffset() : 0)}</instance>
    </data-in>
  </input-events>

  <output-events>
    <!-- On a rerun the old result stays until publish replaces it. -->
    <data-out name="output" dataset="output" nocleanup="true">
      <instance>${coord:current(localDates ? 0 - coord:tzOffset() : 0)}</instance>
    </data-out>
  </output-events>

  <action>
    <workflow>
      <app-path>${howdah}/workflows/multiply/workflow.xml</app-path>
      <configuration>
        <property><name>a</name><value>${coord:dataIn('a')}</value></property>
        <property><name>b</name><value>${coord:dataIn('b')}</value></property>
        <property><name>output</name><value>${coord:dataOut('output')}</value></property>
        <property>
          <name>work</name>
          <value>${workFormat eq 'none' ? coord:dataOut('output')
              : coord:formatTime(coord:dateTzOffset(coord:nominalTime(), localDates ? timezone : 'UTC'), workFormat)}.howdah-work</value>
        </property>
        <property>
          <name>options</name>
          <value>${coord:conf('options')} period=${coord:nominalTime()} overwrite=true</value>
        </property>
      </configuration>
    </workflow>
    <sla:info>
      <sla:nominal-time>${coord:nominalTime()}</sla:nominal-time>
      <sla:should-end>${slaMinutes}</sla:should-end>
      <sla:alert-events>end_miss</sla:alert-events>
      <sla:alert-contact>${coord:conf('slaContact')}</sla:alert-contact>
    </sla:info>
  </action>
</coordinator-app>
