"""Screenshots of our own making: a seeded painter, and the things that happen to pictures in transit."""
