# Scrapes one dashboard. It listens on loopback only, so Prometheus, or an agent that forwards to it, runs on its machine.
rule_files:
  - alerts.yml

scrape_configs:
  - job_name: howdah
    scrape_interval: 30s
    # The port and the secret are those of the address that `howdah server` or `howdah dashboard` prints.
    # Whoever knows the secret can start and kill runs: keep this file, and Prometheus's own pages, private.
    metrics_path: /howdah-SECRET/metrics
    static_configs:
      - targets: ["127.0.0.1:11000"]
