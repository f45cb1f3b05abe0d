"""What no named format claims: `gather` makes blocks, `readings` lists their boards, `guess` decides."""
