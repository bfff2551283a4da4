"""Sheets of cards to print and cut out.

They are laid out here, with a gap wherever words go. `page.py` fills the gaps for a file, and the app for itself, since
a host in a browser has no Fluent.
"""

from nightcoach.printing.box import Aid, Back, Box, Face, Row
from nightcoach.printing.markup import Words
from nightcoach.printing.sheets import Extent, Order, Paper, sheets

__all__ = ["Aid", "Back", "Box", "Extent", "Face", "Order", "Paper", "Row", "Words", "sheets"]
