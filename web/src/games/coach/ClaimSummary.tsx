import { Art, type ArtName } from "../../art";
import type { Note, Page } from "../../generated/coach";
import { Icon, Secret } from "../../kit";
import { t } from "../../text";
import { artOf, type CoachPlay, type Side } from "./cards";
import { Awaited, since } from "./Noted";
import { useNotebook } from "./notebook";
import { Relics } from "./Relics";
import { BAG, countsFor, drinkWorth, isBag, needed, otherSide, RELIC } from "./rules";

type Ground = "seen" | "doubt" | "against";

const ICONS = { seen: "check", doubt: "info", against: "close" } as const;

export function Check({ ground, children }: { ground: Ground; children: string }) {
  return (
    <p class="coach-check" data-ground={ground}>
      <Icon name={ICONS[ground]} /> {children}
    </p>
  );
}

/** That this side's bag is no relic yet, and how far off that is. */
export function bagWords({ view }: CoachPlay, side: Side): string {
  return t("coach-app-bag-later", { relic: RELIC[side], count: view.pile_size });
}

/** One hand's notes, by what they are worth to a claim for this side. */
function weigh(play: CoachPlay, side: Side, notes: readonly Note[]) {
  const counts = (card: string) => countsFor(side, card, play.options);
  const relevant = notes.filter((note) => note.cards.some(counts));
  return {
    sure: relevant.filter((note) => note.sure && note.cards.every(counts)),
    /** A bag, or what it has become, that was only announced. */
    either: relevant.filter((note) => note.sure && !note.cards.every(counts)),
    moved: relevant.filter((note) => !note.sure),
    bagged: !counts(BAG[side]) && notes.some((note) => note.sure && note.cards.join() === BAG[side]),
  };
}

function Grounds({ play, side, page }: { play: CoachPlay; side: Side; page: Page }) {
  const { sure, either, moved, bagged } = weigh(play, side, page.items);
  const relics = (state: string, notes: Note[]) => {
    const turn = Math.max(0, ...notes.map((note) => note.turn));
    return t("coach-app-claim-relics", { state, relic: RELIC[side], count: notes.length, turn });
  };
  const [seen] = page.side?.cards ?? [];
  return (
    <>
      {page.side ? (
        <Check ground={seen === side ? "seen" : "against"}>
          {t("coach-app-claim-side-seen", { side: t(`coach-side-${seen}.within`), since: since(page.side, true) })}
        </Check>
      ) : (
        <Check ground="doubt">{t("coach-app-claim-side-unseen")}</Check>
      )}
      {sure.length > 0 && <Check ground="seen">{relics("still", sure)}</Check>}
      {either[0] && <Check ground="doubt">{relics(either[0].cards.every(isBag) ? "bag" : "opened", either)}</Check>}
      {moved.length > 0 && <Check ground="doubt">{relics("moved", moved)}</Check>}
      {bagged && <Check ground="doubt">{bagWords(play, side)}</Check>}
      {sure.length + either.length + moved.length === 0 && !bagged && (
        <Check ground="doubt">{relics("unseen", [])}</Check>
      )}
    </>
  );
}

interface ClaimProps {
  play: CoachPlay;
  claim: "declare" | "foretell";
  named: readonly number[];
}

/** What I am about to claim, and how much of it I know for certain. */
export function ClaimSummary({ play, claim, named }: ClaimProps) {
  const { view, players, seat: me } = play;
  const reading = useNotebook(play);
  if (!view.side || me === null) return null;
  const book = reading.stale ? null : reading.book;
  const declaring = claim === "declare";
  const side = declaring ? view.side : otherSide(view.side);
  const [relic, enough] = [RELIC[side], needed()];
  const own = declaring ? view.hand.filter((item) => countsFor(side, item, play.options)).length : 0;
  const ownBag = view.hand.includes(BAG[side]) && !countsFor(side, BAG[side], play.options);
  const drink = declaring && view.drink ? (book?.drink ?? "perhaps") : null;

  const pages = named.flatMap((seat) => book?.pages[seat] ?? []);
  const loyal = pages.filter((page) => !page.side || page.side.cards.includes(side));
  const notes = loyal.flatMap((page) => page.items);
  const { sure, either, moved } = weigh(play, side, notes);
  const perhaps: ArtName[] = [...either, ...moved].map(() => artOf(relic));
  if (drink === "perhaps") perhaps.push(...Array(drinkWorth()).fill("coach/drink"));
  const unseen = pages.filter((page) => !page.side).length;
  const doomed = loyal.length < pages.length || (named.length === 0 && own + (drink ? drinkWorth() : 0) < enough);
  return (
    <>
      <Secret class="coach-claim">
        <p class="coach-claim-head">
          <Art of={artOf(side)} />
          <span>
            {t(`coach-app-claim-${claim}`, {
              side: t(`coach-side-${side}.within`),
              relic,
              count: named.length,
              needed: enough,
            })}{" "}
            {drink !== null && t("coach-app-claim-drink", { counts: String(drink) })}
          </span>
        </p>
        {book && (
          <p class="coach-tally">
            <Relics relic={relic} sure={own + sure.length} drink={drink === true} perhaps={perhaps} />
            {t("coach-app-claim-tally", {
              count: own + sure.length + (drink === true ? drinkWorth() : 0),
              needed: enough,
              unseen,
            })}
          </p>
        )}
        {doomed && <Check ground="against">{t("coach-app-claim-doomed")}</Check>}
        {!book && !play.fromMemory && <Awaited reading={reading} />}
        <ul class="coach-roll">
          {(declaring ? [me, ...named] : named).map((seat) => {
            const [player, page] = [players[seat], book?.pages[seat]];
            if (!player) return null;
            const mine = { state: "mine", relic, count: own, turn: 0 };
            return (
              <li key={seat}>
                <Art of={player.portrait} class="portrait" />
                <div class="grow">
                  <bdi class="coach-roll-name clip">{player.name}</bdi>
                  {seat === me && <Check ground="seen">{t("coach-app-claim-relics", mine)}</Check>}
                  {seat === me && ownBag && <Check ground="doubt">{bagWords(play, side)}</Check>}
                  {seat !== me && page && <Grounds play={play} side={side} page={page} />}
                </div>
              </li>
            );
          })}
        </ul>
      </Secret>
      <p class="problem">{t("coach-app-claim-ends")}</p>
    </>
  );
}
