"""The one place of the version, which the wheel and the JavaScript package take too."""

__version__ = "0.1.0"
