"""What the games' labs share. Each game's own is `boards/<game>/lab.py`."""
