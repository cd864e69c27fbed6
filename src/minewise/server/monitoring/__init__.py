"""What a host can watch: `/healthz` and `/metrics`."""
