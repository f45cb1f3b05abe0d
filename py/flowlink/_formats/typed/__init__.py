"""What no named format claims: `blocks` gathers lines, `readings` lists their boards, `guess` decides."""
