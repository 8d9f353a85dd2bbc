"""The version and library path of the browser's Python. They must match Pyodide in pins/npm.txt."""

VERSION = "3.14"
LIBRARY = f"/lib/python{VERSION}"
