"""What the lab's commands share: their options and files, the watch over a run, and the printing of figures."""
