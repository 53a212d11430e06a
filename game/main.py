"""The page's entry point."""

import gc

# A start makes little garbage, and what it keeps need never be scanned.
gc.disable()
try:
    from game.browser import boot

    boot.start()
finally:
    gc.freeze()
    gc.enable()
