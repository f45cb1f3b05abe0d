"""A setter's work: rating, generating, mending and printing boards."""
