// All that a game's folder needs from the app. See game.ts for what the folder gives in return.
export { Button } from "../ui/Button";
export type { Question } from "../ui/Confirm";
export { Icon } from "../ui/Icon";
export { Sheet } from "../ui/Sheet";
export { Benches, Count, Seat } from "./Benches";
export { Card, Cards, Pile } from "./Card";
export { Action, Dock } from "./Dock";
export type * from "./game";
export { Hand, Mine, toggled } from "./Mine";
export { percent } from "./percent";
export {
  fatalPrice,
  nameAt,
  offered,
  oncePerStory,
  prefersStill,
  priceOf,
  sameChoice,
  useDraft,
  useFreshEvents,
  usePlay,
} from "./play";
export { describe, read } from "./reading";
export { isCovered, Secret } from "./Secret";
