"""What keeps the process running: jobs, logs, metrics and backups."""
