"""Store what the coach says, so that lessons, badges and reviews on the site need no Python."""
