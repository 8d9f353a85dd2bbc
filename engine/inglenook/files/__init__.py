"""What leaves a table and comes back: saves, share links and packs."""
