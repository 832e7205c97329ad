import os
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1]


@pytest.fixture(scope="session", autouse=True)
def environment(tmp_path_factory):
    """A bare environment, outside the checkout, with the wheel installed. All tests use its command."""
    folder = tmp_path_factory.mktemp("installed")
    for module in (
        ["build", "--wheel", "--no-isolation", "--outdir", folder / "dist", PACKAGE],
        ["venv", "--without-pip", folder],
        ["pip", "--python", folder, "install", "--no-index", "--find-links", folder / "dist", "nonet"],
    ):
        subprocess.run([sys.executable, "-m", *module], check=True, cwd=folder)
    os.environ["NONET_BINARY"] = str(folder / "bin" / "nonet")
    return folder
