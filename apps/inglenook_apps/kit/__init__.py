"""Building blocks for every screen: actions, HTML elements, playing cards and assets."""
