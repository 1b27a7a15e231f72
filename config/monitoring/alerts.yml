# Prometheus alert rules. docs/dashboard.md explains the metrics; `promtool test rules alerts.test.yml` tests the rules.
groups:
  - name: howdah
    rules:
      # A killed run is somebody's decision, so only a failure counts. A later success clears the alert.
      - alert: HowdahRunFailed
        expr: howdah_last_run_failed == 1
        labels:
          severity: critical
        annotations:
          summary: 'The latest {{ $labels.workflow }} run{{ with $labels.schedule }} of {{ . }}{{ end }} failed.'
          description: The dashboard and `howdah status ID` give the cause. `howdah rerun ID` goes on from the failed step.

      - alert: HowdahScheduleLate
        expr: howdah_schedule_lateness_seconds > 3600
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: 'A period of {{ $labels.schedule }} is {{ $value | humanizeDuration }} late.'
          description: The dashboard and `howdah status ID` name the path that it waits for.

      - alert: HowdahNotConverged
        expr: howdah_last_success_converged == 0
        labels:
          severity: warning
        annotations:
          summary: 'The latest k-means run{{ with $labels.schedule }} of {{ . }}{{ end }} did not converge.'
          description: It stopped at its iteration limit. Raise --max-iter or --tol.

      # Without Oozie the other metrics are absent, and the alerts above fall silent.
      - alert: HowdahUnreachable
        expr: howdah_oozie_up == 0 or up{job="howdah"} == 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: 'The dashboard at {{ $labels.instance }}, or the Oozie behind it, does not answer.'
