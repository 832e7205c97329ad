"""Puts the nonet command into the wheel.

By default it is built from the checkout, for this machine. A release sets NONET_WHEEL_BINARY to one that it has built,
NONET_WHEEL_TARGET to its GOOS/GOARCH, and NONET_WHEEL_VERSION.
"""

import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

VERSION = os.environ.get("NONET_WHEEL_VERSION", "0.0.0+source").replace("-snapshot", "+snapshot")

# A release's binary is static, so any C library will do. Go 1.26 needs macOS 12.
PLATFORMS = {
    "linux/amd64": "manylinux2014_x86_64.manylinux_2_17_x86_64.musllinux_1_1_x86_64",
    "linux/arm64": "manylinux2014_aarch64.manylinux_2_17_aarch64.musllinux_1_1_aarch64",
    "darwin/amd64": "macosx_12_0_x86_64",
    "darwin/arm64": "macosx_12_0_arm64",
    "windows/amd64": "win_amd64",
    "windows/arm64": "win_arm64",
}


class CommandHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        checkout = Path(self.root).parent
        self.scratch = tempfile.TemporaryDirectory()
        if released := os.environ.get("NONET_WHEEL_BINARY"):
            binary, platform = Path(released), PLATFORMS[os.environ["NONET_WHEEL_TARGET"]]
            build_data["extra_metadata"][str(checkout / "build/NOTICES")] = "licenses/NOTICES"
        else:
            binary, platform = build(checkout, Path(self.scratch.name)), re.sub("[-.]", "_", sysconfig.get_platform())
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False
        build_data["shared_scripts"][str(binary)] = binary.name
        build_data["extra_metadata"][str(checkout / "LICENSE")] = "licenses/LICENSE"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()


def build(checkout: Path, folder: Path) -> Path:
    if not (checkout / "go.mod").exists():
        raise RuntimeError("nonet is built from its whole repository: in a checkout, use python -m build --wheel")
    go = shutil.which("go")
    if go is None:
        raise RuntimeError("building nonet needs Go on the path: install it, or use a wheel from a release")
    binary = folder / ("nonet.exe" if os.name == "nt" else "nonet")
    subprocess.run([go, "build", "-ldflags=-s -w", "-o", binary, "./cmd/nonet"], cwd=checkout, check=True)
    return binary
