"""Rewrites requirements.txt from the `dev` group in pyproject.toml, at the newest versions."""

from __future__ import annotations

import json
import subprocess
import sys
import tomllib

from tools.hosting import ROOT


def main() -> None:
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]
    resolve = ["install", "--quiet", "--dry-run", "--ignore-installed", "--report", "-", *wanted]
    report = json.loads(subprocess.check_output([sys.executable, "-m", "pip", *resolve]))
    packages = [each["metadata"] for each in report["install"]]
    pins = sorted(f"{each['name'].lower()}=={each['version']}\n" for each in packages)
    (ROOT / "requirements.txt").write_text("# Written by `make lock`.\n" + "".join(pins), "utf-8")


if __name__ == "__main__":
    main()
