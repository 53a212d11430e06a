"""Times the built site in Chromium, beside a stock PyScript page: `python -m tools.bench`."""
