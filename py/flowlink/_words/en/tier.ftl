## How hard a board is, as it stands in the middle of a sentence.

tier-easy = easy
tier-medium = medium
tier-hard = hard
tier-expert = expert
