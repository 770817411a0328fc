"""An nginx for the test of the proxy's configuration: one that is here, or else Debian's."""

import os
import shutil
import sys

from scripts.steps import step


def installed() -> str | None:
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def ensure() -> None:
    if installed() and shutil.which("openssl"):
        return
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit("This part needs nginx and openssl. Install them, and run it again.")
    step("Reading the list of packages", ["apt-get", "update"])
    step("Installing nginx", ["apt-get", "install", "-y", "nginx", "openssl"])
