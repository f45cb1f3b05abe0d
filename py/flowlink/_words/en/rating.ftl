## Why a board has no score.

rating-impossible = The board has no solution, so it has no rating.
rating-ambiguous = The board has more than one solution, so it has no rating.
rating-unproven = The search stopped before it proved that the board has exactly one solution, which a rating needs.
rating-late = The board has one solution, but the time limit came before its rating.
