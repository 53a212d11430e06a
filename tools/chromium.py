"""Finds a Chromium for the tests and benchmarks. Run as a script, it installs one if need be."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

# Each new window would spend most of a second on an address bar that nobody sees. This list
# replaces Playwright's own, so it repeats what matters of that.
_UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI
    AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync HttpsFirstBalancedModeAutoEnable HttpsUpgrades
    LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
    PreconnectToSearch
"""
FLAGS = ("--no-proxy-server", "--disable-gpu", f"--disable-features={','.join(_UNWANTED.split())}")


def find() -> str | None:
    """The browser named by $CHROMIUM or on PATH. None leaves the choice to Playwright."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def _apt(*packages: str) -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-qqy", "--no-install-recommends", *packages]
        subprocess.run(install, env=quiet, stdout=subprocess.DEVNULL, check=False)


def main() -> None:
    # iproute2 sets up the tests' private network.
    if missing := [
        *([] if find() else ["chromium"]),
        *([] if shutil.which("ip") else ["iproute2"]),
    ]:
        _apt(*missing)
    if not find():
        command = [sys.executable, "-m", "playwright", "install", "chromium"]
        if subprocess.run(command, check=False).returncode:
            sys.exit("Could not get a Chromium. Install one, or name it in $CHROMIUM.")


if __name__ == "__main__":
    main()
