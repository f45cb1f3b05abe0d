## The game's colours, as other messages name them: in the middle of a sentence.

colour-red = red
colour-green = green
colour-blue = blue
colour-yellow = yellow
colour-orange = orange
colour-cyan = cyan
colour-magenta = magenta
colour-maroon = maroon
colour-purple = purple
colour-white = white
colour-grey = grey
colour-lime = lime
colour-tan = tan
colour-dark-blue = dark blue
colour-teal = teal
colour-pink = pink

## Further colours, which other games and boards of hexes or shapes have.

colour-brown = brown
colour-olive = olive
colour-cream = cream
colour-light-green = light green
colour-light-blue = light blue
colour-lilac = lilac
