"""How commands show a board that has a score."""

from flowlink._board.board import size_of
from flowlink._cli.board_text import draw
from flowlink._cli.output import Report, json_line, safe
from flowlink._formats.share import encode
from flowlink._make.rating import RatedBoard


def report(rated: RatedBoard, as_json: bool) -> Report:
    if as_json:
        return Report(json_line(rated.to_json()))
    board = rated.board
    title = f"{safe(str(board.id))} ({size_of(board)}): {rated.tier}, score {rated.score}"
    return Report("\n".join([title, draw(board), f"Code: {encode(board)}", ""]))
