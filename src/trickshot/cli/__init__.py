"""The command line: arguments, reading, printing and exit statuses."""

from trickshot.cli.commands import main

__all__ = ["main"]
