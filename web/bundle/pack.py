"""Runs inside Pyodide at build time, so that the bytecode it writes is Pyodide's own."""

import ast
import importlib.util
import io
import marshal
import sys
import sysconfig
import zipfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

SITE_PACKAGES = Path(sysconfig.get_path("purelib"))
LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
STAND_INS = Path("/stand_ins")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def engine() -> bytes:
    """The package as micropip installed it, less the tools that the page never runs."""
    package = SITE_PACKAGES / "knockout_whist"
    unwanted = {"cli", "lab", "__pycache__", "__main__.py", "api.py"}
    public = package / "__init__.py"
    # The page does not use the public functions, which the package would import at once.
    return _archive(
        (str(path.relative_to(SITE_PACKAGES)), b"" if path == public else path.read_bytes())
        for path in package.rglob("*")
        if path.is_file() and unwanted.isdisjoint(path.parts)
    )


@cache
def _library() -> dict[str, bytes]:
    """The standard library, with stand-ins for the heavy parts that Pyodide only imports."""
    stand_ins = {str(p.relative_to(STAND_INS)): p.read_bytes() for p in STAND_INS.rglob("*.py")}
    with zipfile.ZipFile(LIBRARY) as whole:
        # A stand-in for a package replaces all that is inside it.
        names = [name for name in whole.namelist() if f"{Path(name).parent}.py" not in stand_ins]
        return {name: whole.read(name) for name in names} | stand_ins


def whole_library() -> bytes:
    return _archive(_library().items(), as_bytecode=False)


def library(files: str) -> bytes:
    """The library cut down to `files`, which has one path a line."""
    names = {path.removeprefix(f"{LIBRARY}/") for path in files.splitlines()}
    return _archive(item for item in _library().items() if item[0] in names)


def _archive(files: Iterable[tuple[str, bytes]], as_bytecode: bool = True) -> bytes:
    # Stored, not deflated: the page compresses the archive as a whole, which packs it tighter.
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, data in sorted(files):
            if as_bytecode and name.endswith(".py"):
                name, data = f"{name}c", _compiled(name, data)
            writer.writestr(zipfile.ZipInfo(name), data)
    return archive.getvalue()


def _compiled(name: str, source: bytes) -> bytes:
    tree = ast.parse(source)
    # Python compiles each signature's annotations to a function of their own, which nothing calls.
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
