<?xml version="1.0" encoding="UTF-8"?>
<!--
  The optional parameters of every coordinator in this folder. Oozie reads this file by itself.
  Two more have no default: options (as for the workflows) and slaContact. The workflow's own parameters (nameNode,
  resourceManager, launcherQueue, launcherMemory) pass through.
-->
<configuration>
  <!-- The unit is minutes, days or months; days and months follow the zone's daylight saving. With the unit cron,
       every is a cron expression, and is read in UTC. -->
  <property><name>every</name><value>1</value></property>
  <property><name>unit</name><value>days</value></property>
  <property><name>timezone</name><value>UTC</value></property>

  <!-- Whether YEAR, MONTH, DAY, HOUR and MINUTE in a template are the zone's, and not UTC's. Not under cron. -->
  <property><name>localDates</name><value>false</value></property>

  <!-- The file that says an input is complete, relative to the input: ../_SUCCESS is beside a file or a glob.
       With none, the input only has to exist. -->
  <property><name>aFlag</name><value>_SUCCESS</value></property>
  <property><name>bFlag</name><value>_SUCCESS</value></property>
  <property><name>pointsFlag</name><value>_SUCCESS</value></property>
  <property><name>modelFlag</name><value>_SUCCESS</value></property>

  <!-- Minutes that a period waits for its input. Three days outlast a weekend; Oozie's own two hours would drop a
       period whenever a feed is late. A period that timed out can be rerun. -->
  <property><name>timeout</name><value>4320</value></property>

  <!-- One run at a time, oldest first: a warm start needs the result before it, and a backfill must not take the queue. -->
  <property><name>concurrency</name><value>1</value></property>

  <!-- The most periods that wait at once. Oozie polls for each, and creates no later period while this many wait.
       It is above the 72 that an hourly feed can miss within the timeout, so a gap never holds up newer data. -->
  <property><name>throttle</name><value>80</value></property>

  <!-- Minutes from a period's time until it should be done. It has an effect only where Oozie's SLA services are on,
       and mails a miss only if slaContact is set. -->
  <property><name>slaMinutes</name><value>1440</value></property>

  <!-- Needed only if the output holds percent-escapes: the same path spelled as a glob, as a SimpleDateFormat pattern.
       A template must be a URI, but the workflow's decisions read their directory as a glob. -->
  <property><name>workFormat</name><value>none</value></property>
</configuration>
