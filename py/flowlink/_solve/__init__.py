"""From a board to a verdict: budgets, the engines, and the one way that their answers are judged."""
