"""A guest's side of a room. A guest shows copies of frames, and sends moves to the host."""
