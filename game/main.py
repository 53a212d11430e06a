"""The page's entry point."""

from game.browser import boot

boot.start()
