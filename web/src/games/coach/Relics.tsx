import { Art, type ArtName } from "../../art";
import { artOf } from "./cards";
import { drinkWorth, needed } from "./rules";

interface RelicsProps {
  relic: string;
  sure: number;
  /** Pictures of what may count as well. */
  perhaps?: ArtName[];
  /** The Drink is known to count. */
  drink?: boolean;
}

/** The relics that a claim needs, with a gap for each that is missing. The words beside it say the same. */
export function Relics({ relic, sure, perhaps = [], drink }: RelicsProps) {
  const counted: ArtName[] = [
    ...Array(sure).fill(artOf(relic)),
    ...Array(drink ? drinkWorth() : 0).fill("coach/drink"),
  ];
  return (
    <span class="coach-relics">
      {Array.from({ length: Math.max(needed(), counted.length) }, (_, place) => {
        const doubtful = perhaps[place - counted.length];
        return (
          <span key={place} data-state={counted[place] ? "sure" : doubtful ? "perhaps" : "missing"}>
            <Art of={counted[place] ?? doubtful ?? artOf(relic)} />
          </span>
        );
      })}
    </span>
  );
}
