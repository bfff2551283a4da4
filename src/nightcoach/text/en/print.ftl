print-title = { $game }: print and play
print-advice = Print on { $paper } paper at 100% (“actual size”), with no margins, headers or footers. Cut along the marks: a card is 63 × 88 mm, and fits a poker sleeve.
    .backs = Print on both sides, and flip on the long edge. Thick paper or sleeves keep the fronts from showing through.
print-paper-a4 = A4
print-paper-letter = Letter
print-sheet = Sheet { $number } of { $of } · print at 100% · a card is 63 × 88 mm
print-agreed = This table's rules
print-written = Wrote { $file }. Open it in a browser, and print it from there.
