import { expect, test } from "vitest";
import type { HouseForm } from "../generated/protocol";
import { areAlike, flattened, unflattened, withSwitches } from "./house";

const HOUSE = { reputation: 5, constable: { reputation: -2, price: 3 }, without: ["skeptic", "flood"] };

test("a link holds the whole house", () => {
  expect(flattened(HOUSE)).toBe("reputation=5,constable.reputation=-2,constable.price=3,without=skeptic+flood");
  expect(unflattened(flattened(HOUSE))).toEqual(HOUSE);
});

test.each(["", "reputation=", "reputation=5,", "a.b.c=1", "draw=1.5", "without=", "draw=two"])(
  "%j is no house",
  (text) => {
    expect(unflattened(text)).toBeUndefined();
  },
);

test("the order of its entries makes no other house", () => {
  expect(
    areAlike(HOUSE, { without: ["flood", "skeptic"], constable: { price: 3, reputation: -2 }, reputation: 5 }),
  ).toBe(true);
  expect(areAlike(HOUSE, { ...HOUSE, without: ["flood"] })).toBe(false);
});

test("a set turns on the options that bring in its cards, and no others", () => {
  const cards = [
    { id: "constable", family: "mayor" },
    { id: "flood", family: "event" },
    { id: "vampire", family: "card" },
  ];
  const under = (house: object) => withSwitches({ house }, { cards } as HouseForm, { mayors: false, events: false });
  expect(under(HOUSE)).toEqual({ house: HOUSE, mayors: true, events: true });
  expect(Object.keys(under({ constable: { price: 3 }, vampire: { count: 9 } }))).toEqual(["house", "mayors"]);
});
