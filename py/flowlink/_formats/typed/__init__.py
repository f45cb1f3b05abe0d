"""What no format claims: `blocks` gathers each board's lines, and `grammars` chooses how to read them."""
