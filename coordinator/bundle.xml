<?xml version="1.0" encoding="UTF-8"?>
<!--
  The three coordinators as one job, on one calendar: k-means builds each period's model, and assign waits for that
  model and labels new points with it. Multiply joins them if product is set, and then needs a and b too.
-->
<bundle-app xmlns="uri:oozie:bundle:0.2" name="howdah">
  <parameters>
    <property><name>points</name><description>The URI template of the points to cluster.</description></property>
    <property><name>models</name><description>The URI template of the k-means results.</description></property>
    <property><name>kmeansOptions</name><description>Settings for k-means, k at least.</description></property>
    <property><name>newPoints</name><description>The URI template of the points to label.</description></property>
    <property><name>labels</name><description>The URI template of their labels.</description></property>
    <property><name>start</name><description>The first period, in UTC.</description></property>
    <property><name>end</name><description>No period is at or after this time.</description></property>
    <property><name>howdah</name><description>The deployed version.</description></property>
    <property><name>assignOptions</name><value></value></property>
    <property><name>product</name><value>none</value></property>
    <property><name>multiplyOptions</name><value></value></property>
  </parameters>

  <coordinator name="howdah-kmeans">
    <app-path>${howdah}/coordinator/kmeans.xml</app-path>
    <configuration>
      <property><name>output</name><value>${models}</value></property>
      <property><name>options</name><value>${kmeansOptions}</value></property>
    </configuration>
  </coordinator>

  <coordinator name="howdah-assign">
    <app-path>${howdah}/coordinator/assign.xml</app-path>
    <configuration>
      <property><name>points</name><value>${newPoints}</value></property>
      <property><name>model</name><value>${models}</value></property>
      <property><name>output</name><value>${labels}</value></property>
      <property><name>options</name><value>${assignOptions}</value></property>
    </configuration>
  </coordinator>

  <coordinator name="howdah-multiply" enabled="${product ne 'none'}">
    <app-path>${howdah}/coordinator/multiply.xml</app-path>
    <configuration>
      <property><name>output</name><value>${product}</value></property>
      <property><name>options</name><value>${multiplyOptions}</value></property>
    </configuration>
  </coordinator>
</bundle-app>
