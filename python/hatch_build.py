"""Puts the app in the package, and builds it first unless FITSCOPE_DIST names a built site."""

import os
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FILES = ("fitscope.html", "embed.js")


class AppHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root, "src", "fitscope")
        # A source distribution holds the app already.
        if all((package / name).exists() for name in FILES):
            return
        site = Path(os.environ.get("FITSCOPE_DIST") or built_site(Path(self.root).parent))
        folder = "src/fitscope" if self.target_name == "sdist" else "fitscope"
        for name in FILES:
            build_data["force_include"][str(site / name)] = f"{folder}/{name}"


def built_site(repository: Path) -> Path:
    script = repository / "scripts" / "build"
    if not script.exists():
        raise RuntimeError("The app is built from the whole repository. Install from its git URL, or from a wheel.")
    subprocess.run(["bash", str(script)], check=True, stdin=subprocess.DEVNULL)
    return repository / "dist"
