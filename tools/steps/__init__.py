"""Steps of the build that in-pyodide.mjs runs, each by its ``main``."""
