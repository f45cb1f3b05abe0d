# Text that is the same in every language.
words-plain = { $text }
# Whole sentences, one after another.
words-sentences = { JOIN($parts, " ") }
# A name that stands alone, or starts a label.
words-capitalised = { CAP($name) }
