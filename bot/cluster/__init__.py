"""More machines: gateways and workers, which join the owner of the games through NATS."""
