import { signal } from "@preact/signals";
import { Art, type ArtName } from "../art";
import { CardChanges, Passage } from "../rules/Rulebook";
import { has, rule, ruleOf, t } from "../text";
import { Sheet } from "../ui/Sheet";

const open = signal<{ card: ArtName; why?: string } | null>(null);

/** A card's words. Its Fluent id is its picture's path, with dashes. */
export function describe(card: ArtName): { name: string; short: string; does: string } {
  const id = card.replaceAll("/", "-");
  const name = t(id);
  return { name, short: has(`${id}.short`) ? t(`${id}.short`) : name, does: t(`${id}.does`) };
}

/** Opens a card to be read, with the reason why it cannot be used now if there is one. */
export function read(card: ArtName, why?: string) {
  open.value = { card, why };
}

function stopReading() {
  open.value = null;
}

export function Reading() {
  if (!open.value) return null;
  const { card, why } = open.value;
  const { name, does } = describe(card);
  const [game = "", kind = "", id = ""] = card.split("/");
  const number = ruleOf(game, kind, id);
  const asides = ["starts", "tale"].map((part) => `${game}-${kind}-${id}.${part}`).filter(has);
  const power = `${game}-${kind}-${id}.power`;
  const own = number && rule(game, number);
  return (
    <Sheet title={name} onClose={stopReading}>
      {why && <p class="problem">{why}</p>}
      <div class="reading">
        <Art of={card} />
        <div class="stack">
          <p>
            {has(power) && <b class="reading-power">{t(power)}</b>}
            {does}
          </p>
          {asides.map((part) => (
            <p key={part} class="muted small">
              {t(part)}
            </p>
          ))}
        </div>
      </div>
      <CardChanges of={card} />
      {own && own.art === card && <Passage paragraphs={[]} rulings={own.rulings} />}
    </Sheet>
  );
}
