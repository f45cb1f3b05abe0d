play-linked = Your board
