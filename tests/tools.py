"""The programs that tests and linters need besides Python's packages. Run this to install them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NODE = Path(sys.prefix, "node")
AXE = NODE / "node_modules" / "axe-core" / "axe.min.js"
PROXY = NODE / "node_modules" / ".bin" / "configurable-http-proxy"
NPM_PACKAGES = {
    "@eslint/js": 9,
    "axe-core": 4,
    "configurable-http-proxy": 5,
    "eslint": 9,
    "globals": 16,
    "typescript": 5,
}


def has_npm_packages():
    return all((NODE / "node_modules" / name).exists() for name in NPM_PACKAGES)


def chromium_on_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def has_chromium():
    if chromium_on_path():
        return True
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _apt(*packages):
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "install", "-qq", "-y", *packages], env=env)


def install():
    """Returns what is still missing."""
    if not has_chromium():
        _apt("chromium", "fonts-dejavu-core")
    if not has_chromium():
        subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
    if not shutil.which("nginx"):
        _apt("nginx-light")
    if not shutil.which("npm"):
        _apt("npm")
    if not has_npm_packages() and (npm := shutil.which("npm")):
        packages = [f"{name}@{version}" for name, version in NPM_PACKAGES.items()]
        subprocess.call([npm, "install", "--silent", "--prefix", NODE, *packages])
    found = {
        "Chromium": has_chromium(),
        "nginx": shutil.which("nginx"),
        "npm or its packages": has_npm_packages(),
    }
    return [name for name, there in found.items() if not there]


if __name__ == "__main__" and (missing := install()):
    line = "!" * 78
    print(f"{line}\nNOT INSTALLED: {'; '.join(missing)}.\nTHEIR TESTS WILL NOT RUN.\n{line}")
    sys.exit(os.environ.get("CI") == "true")
