import os
import shutil
import warnings
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from benchmark.loopback import CHROMIUM_FLAGS, serving_folder
from support.folder import python

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]


def find_chromium(playwright):
    if on_path := next(filter(None, map(shutil.which, NAMES)), None):
        return on_path
    if not Path(playwright.chromium.executable_path).exists():
        python("-m", "playwright", "install", "chromium")
    return playwright.chromium.executable_path if Path(playwright.chromium.executable_path).exists() else None


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not (chromium := find_chromium(playwright)):
            message = "THE BROWSER TESTS DID NOT RUN: no Chromium is on PATH, and none could be downloaded"
            if os.environ.get("CI"):
                pytest.fail(message)
            warnings.warn(message, stacklevel=1)
            pytest.skip(message)
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser):
    """Opens a page of a built site. Afterwards, no script may have failed and no request left the site."""
    errors, requests = [], []
    with ExitStack() as stack:

        def visit(site, path="", *, phone=False, from_disk=False, **options):
            address = site.as_uri() if from_disk else stack.enter_context(serving_folder(site))
            size = {"width": 360, "height": 700} if phone else {"width": 1280, "height": 800}
            context = browser.new_context(**{"viewport": size, "has_touch": phone, "is_mobile": phone, **options})
            stack.callback(context.close)
            context.on("request", lambda request: request.url.startswith(address) or requests.append(request.url))
            page = context.new_page()
            page.on("pageerror", errors.append)
            page.goto(f"{address}/{path}")
            return page

        yield visit
    assert errors == []
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == []
