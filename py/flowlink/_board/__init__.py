"""What a board is: its description, where its cells lie, its graph, and what counts as a solution."""
