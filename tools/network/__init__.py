"""Pairs real browsers across private networks: `make network-trials`."""
