"""What every screen is made with: actions, elements, cards and assets."""
