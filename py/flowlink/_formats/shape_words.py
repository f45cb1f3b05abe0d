"""Words for what a plain rectangle of squares lacks, in the languages that Flowlink speaks."""

import re

_WORDS = {  # by the field of a board that would hold it
    "holes": "holes?|mask|block(s|ed)?|obstacles?|löcher|huecos?|agujeros?|buracos?|trous?|穴|洞",
    "walls": "walls?|barriers?|wände|mauern?|muros?|pared(es?)?|murs?|壁|墙",
    "bridges": "bridges?|crossings?|brücken?|puentes?|pont(es?|s)?|橋|桥",
    "warps": "warps?|wrap(s|around|ped|ping)?|torus|toroidal|periodic|porta(l|ls|les?|ils?|is)|ワープ|传送",
    "hex": "hex(es|[aá]gon(es?|s|os?|al)?)?|sechseck(e|ig)?|六角形?|六边形?",
}
_ANY = "|".join(f"(?P<{field}>{words})" for field, words in _WORDS.items())
# A word may be part of a name, as in `isHex` or `WRAP_ROWS`. A match's `lastgroup` is its field.
SHAPE_WORD = re.compile(rf"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:{_ANY})(?![a-z]|(?<=[A-Z])[A-Z])")
