"""What build.py runs. Nothing here ships in the package."""
