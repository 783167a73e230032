"""Defaults that the command line shows. This imports nothing, so that `--help` stays quick."""

MAX_TURNS = 10_000
BOT_SECONDS = 10.0
LEASE_SECONDS = 5
MAX_TABLES = 5000
