<?xml version="1.0" encoding="UTF-8"?>
<!--
  The launcher of every action on a cluster. Oozie drops a property whose value is empty, and then uses its own default.

  No action asks Oozie for retries, because Oozie gives bad data the same error code as a passing fault. A pass retries
  itself, and YARN starts a lost launcher again.
-->
<configuration>
  <property>
    <name>oozie.launcher.queue</name>
    <value>${wf:conf('launcherQueue')}</value>
  </property>
  <property>
    <name>oozie.launcher.memory.mb</name>
    <value>${wf:conf('launcherMemory')}</value>
  </property>

  <!--
    Small passes run inside the launcher, so it needs the Vector API, and a temporary folder that YARN cleans up.
    Oozie's launcher installs a security manager, which Java 18 to 23 must be told to allow. With a size limit, Hadoop
    would keep the log in memory until the end.
  -->
  <property>
    <name>oozie.launcher.javaopts</name>
    <value>--add-modules=jdk.incubator.vector -XX:+UseParallelGC -Djava.io.tmpdir=$PWD/tmp -Djava.security.manager=allow -Dyarn.app.container.log.filesize=0</value>
  </property>

  <!--
    A restarted launcher kills the jobs that carry its action's tag and began after this time. Left unset, that is its
    own start, and the job of the lost launcher would run on.
  -->
  <property>
    <name>oozie.job.launch.time</name>
    <value>1</value>
  </property>
</configuration>
