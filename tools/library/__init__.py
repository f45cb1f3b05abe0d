"""Build and check the boards that ship: the daily calendar, the Journey and the starters for free play."""
