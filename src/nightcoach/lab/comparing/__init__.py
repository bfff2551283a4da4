"""What a change of rules does: the same deals are played with it and without."""
