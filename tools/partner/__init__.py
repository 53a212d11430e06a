"""Builders of the Duet partner's tables. They need `make partner-data`; the app does not."""
