"""A plan as a player meets it: a `Move`, made by `moves` or, for a mistake, by `objections`."""
