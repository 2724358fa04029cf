"""Run by Pyodide under Node, during the build. Bytecode starts in less than half the time."""

import importlib.util
import marshal
import zipfile

_NO_SOURCE = importlib.util.MAGIC_NUMBER + bytes(12)  # the header of a .pyc

with zipfile.ZipFile("source.zip") as source, zipfile.ZipFile("library.zip", "w") as library:
    for name in source.namelist():
        data = source.read(name)
        if name.endswith(".py"):
            # The arcade shows some of its docstrings. The rest would only add a megabyte.
            level = 0 if name.startswith(("arcade/", "scripts/")) else 2
            data = _NO_SOURCE + marshal.dumps(compile(data, name, "exec", optimize=level))
        entry = zipfile.ZipInfo(f"{name}c" if name.endswith(".py") else name)
        library.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=9)
