import shutil
import subprocess

import pytest
from playwright.async_api import async_playwright, expect

from tests.platforms.web.browser.screens import Screens
from tests.platforms.web.clients import PATIENCE_SECONDS

expect.set_options(timeout=PATIENCE_SECONDS * 1000)

_FLAGS = (
    "--headless",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
    "--remote-debugging-port=0",
    "--use-fake-device-for-media-stream",
    "--deny-permission-prompts",
)


@pytest.fixture(scope="session")
def fake_camera(tmp_path_factory):
    """Where a test puts the clip that the browser's camera is to show."""
    return tmp_path_factory.mktemp("camera") / "camera.y4m"


@pytest.fixture(scope="session")
def chromium(tmp_path_factory, fake_camera):
    """One browser's address. Each test has its own event loop, so each connects afresh."""
    program = shutil.which("chromium")
    if not program:
        pytest.skip("needs chromium on the PATH")
    profile = f"--user-data-dir={tmp_path_factory.mktemp('chromium')}"
    camera = f"--use-file-for-fake-video-capture={fake_camera}"
    with subprocess.Popen(
        [program, *_FLAGS, profile, camera], stderr=subprocess.PIPE, text=True
    ) as browser:
        try:
            address = next(line.split()[-1] for line in browser.stderr if "ws://" in line)
            # Unread, the pipe would fill up and stall the browser.
            browser.stderr.close()
            yield address
        finally:
            browser.terminate()


@pytest.fixture
async def screens(chromium, site):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.connect_over_cdp(chromium)
        screens = Screens(browser, site)
        yield screens
        await browser.close()
    assert not screens.errors
