"""The subcommands of `durak`. Each is imported only when it runs."""
