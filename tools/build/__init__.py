"""Builds the static site: `python -m tools.build [--out DIR]`."""
