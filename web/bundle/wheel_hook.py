"""Puts the built page in the wheel that people install. The page's own wheel goes without."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Pip's isolation hides the packages of any other environment from every process that it starts.
_ISOLATION = ("PYTHONPATH", "PYTHONNOUSERSITE", "PIP_BUILD_TRACKER")


class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or os.environ.get("KNOCKOUT_WHIST_ENGINE_ONLY"):
            return
        environment = {name: value for name, value in os.environ.items() if name not in _ISOLATION}
        subprocess.run([sys.executable, "build.py"], cwd=self.root, env=environment, check=True)
        page = Path(self.root) / "dist" / "index.html"
        build_data["force_include"][str(page)] = "knockout_whist/cli/index.html"
