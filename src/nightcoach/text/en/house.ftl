house-rule = House rule
house-change = { $what }: { $now } instead of { $printed }
house-of = { $card } · { $what }
house-without = Left out: { $cards }
house-absent = This table plays without { $cards }. Skip what is said here about that.
house-and = { $first }; { $last }
