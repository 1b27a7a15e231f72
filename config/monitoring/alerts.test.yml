rule_files:
  - alerts.yml
evaluation_interval: 1m

tests:
  - name: a failure alerts until a later run succeeds
    interval: 1m
    input_series:
      - series: howdah_last_run_failed{workflow="kmeans", schedule="segments"}
        values: 0 1 1 0
      - series: howdah_last_run_failed{workflow="multiply"}
        values: 0 0 0 1
    alert_rule_test:
      - { eval_time: 0m, alertname: HowdahRunFailed, exp_alerts: [] }
      - eval_time: 1m
        alertname: HowdahRunFailed
        exp_alerts:
          - exp_labels: { severity: critical, workflow: kmeans, schedule: segments }
            exp_annotations:
              summary: The latest kmeans run of segments failed.
              description: &rerun The dashboard and `howdah status ID` give the cause. `howdah rerun ID` goes on from the failed step.
      - eval_time: 3m
        alertname: HowdahRunFailed
        exp_alerts:
          - exp_labels: { severity: critical, workflow: multiply }
            exp_annotations:
              summary: The latest multiply run failed.
              description: *rerun

  - name: a period is late five minutes after its hour of grace
    interval: 1m
    input_series:
      - series: howdah_schedule_lateness_seconds{schedule="segments"}
        values: 3540+60x10 0
    alert_rule_test:
      - { eval_time: 6m, alertname: HowdahScheduleLate, exp_alerts: [] }
      - eval_time: 7m
        alertname: HowdahScheduleLate
        exp_alerts:
          - exp_labels: { severity: warning, schedule: segments }
            exp_annotations:
              summary: A period of segments is 1h 6m 0s late.
              description: The dashboard and `howdah status ID` name the path that it waits for.
      - { eval_time: 11m, alertname: HowdahScheduleLate, exp_alerts: [] }

  - name: a run that stops at its iteration limit alerts
    interval: 1m
    input_series:
      - series: howdah_last_success_converged{workflow="kmeans", schedule="segments"}
        values: 1 0
    alert_rule_test:
      - { eval_time: 0m, alertname: HowdahNotConverged, exp_alerts: [] }
      - eval_time: 1m
        alertname: HowdahNotConverged
        exp_alerts:
          - exp_labels: { severity: warning, workflow: kmeans, schedule: segments }
            exp_annotations:
              summary: The latest k-means run of segments did not converge.
              description: It stopped at its iteration limit. Raise --max-iter or --tol.

  - name: a lost Oozie or dashboard alerts, and a short restart does not
    interval: 1m
    input_series:
      - series: howdah_oozie_up{job="howdah", instance="a"}
        values: 0x6
      - series: up{job="howdah", instance="b"}
        values: 0x6
      - series: up{job="howdah", instance="c"}
        values: 1 1 1 1 0 0 1
    alert_rule_test:
      - eval_time: 5m
        alertname: HowdahUnreachable
        exp_alerts:
          - exp_labels: { severity: critical, job: howdah, instance: a }
            exp_annotations: { summary: "The dashboard at a, or the Oozie behind it, does not answer." }
          - exp_labels: { severity: critical, job: howdah, instance: b }
            exp_annotations: { summary: "The dashboard at b, or the Oozie behind it, does not answer." }
