"""The `feltcast` command."""
