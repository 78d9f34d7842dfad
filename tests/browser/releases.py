"""A copy of the hosted site, to which new releases can be made."""

import os
import shutil

from build import PAGE

IS_STORED = """async (title) => {
  const page = await caches.match(new URL(".", location.href));
  const start = await (await page?.blob())?.slice(0, 2000).text();
  return start?.includes(`<title>${title}`) ?? false;
}"""


def copy_of_site(folder):
    return shutil.copytree(PAGE.parent / "site", folder / "whist")


def release(site, title):
    index = site / "index.html"
    index.write_bytes(index.read_bytes().replace(b"<title>", f"<title>{title} ".encode(), 1))
    os.utime(index, (index.stat().st_mtime + 10,) * 2)


def wait_until_stored(page, title):
    # `wait_for_function` would take the promise itself for a yes.
    assert any(page.evaluate(IS_STORED, title) for _ in range(20_000))
