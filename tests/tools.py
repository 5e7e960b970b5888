"""The programs that tests and linters need besides Python's packages. Run this to install them."""

import os
import shutil
import subprocess
import sys
from glob import glob
from pathlib import Path

from playwright.sync_api import sync_playwright

NODE = Path(sys.prefix, "node")
AXE = NODE / "node_modules" / "axe-core" / "axe.min.js"
PROXY = NODE / "node_modules" / ".bin" / "configurable-http-proxy"
GECKO = Path(sys.prefix, "gecko")
FOR_SELENIUM = {
    "Chromium": ["chromium-driver"],
    "Firefox": ["firefox-esr"],
    "WebKit": ["webkit2gtk-driver", "xvfb"],
}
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


def geckodriver():
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKO / "bin")


def webkit_browser():
    return next(iter(glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")), None)


def firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def engines():
    """Whether Selenium can drive each."""
    return {
        "Chromium": bool(chromium_on_path() and shutil.which("chromedriver")),
        "Firefox": bool(firefox() and geckodriver()),
        "WebKit": all([webkit_browser(), shutil.which("WebKitWebDriver"), shutil.which("Xvfb")]),
    }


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
    if lacking := [name for name, there in engines().items() if not there]:
        _apt("--no-install-recommends", *(one for name in lacking for one in FOR_SELENIUM[name]))
    if not geckodriver() and shutil.which("micromamba"):  # Debian has none
        subprocess.call(
            ["micromamba", "create", "-qy", "-p", GECKO, "-c", "conda-forge", "geckodriver"]
        )
    if not shutil.which("nginx"):
        _apt("nginx-light")
    if not shutil.which("npm"):
        _apt("npm")
    if not has_npm_packages() and (npm := shutil.which("npm")):
        packages = [f"{name}@{version}" for name, version in NPM_PACKAGES.items()]
        subprocess.call([npm, "install", "--silent", "--prefix", NODE, *packages])
    found = {
        "Chromium": has_chromium(),
        **{f"{name} for Selenium": there for name, there in engines().items()},
        "nginx": shutil.which("nginx"),
        "npm or its packages": has_npm_packages(),
    }
    return [name for name, there in found.items() if not there]


if __name__ == "__main__" and (missing := install()):
    line = "!" * 78
    print(f"{line}\nNOT INSTALLED: {'; '.join(missing)}.\nTHEIR TESTS WILL NOT RUN.\n{line}")
    sys.exit(os.environ.get("CI") == "true")
