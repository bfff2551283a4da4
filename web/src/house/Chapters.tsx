import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Art } from "../art";
import type { Dial, HouseCard, HouseForm } from "../generated/protocol";
import { optionName } from "../lobby/Options";
import { cardName, has, numberLabel, sentences, signed, t } from "../text";
import { plainly } from "../text/catalog";
import { Stepper, Toggle } from "../ui/fields";
import { Icon } from "../ui/Icon";
import type { HouseProps } from "./HouseRules";
import { houseIn, leftOut, numberIn, switchOf, touches, withCard, withHouse, withNumber } from "./house";

interface Editing extends Omit<HouseProps, "players"> {
  form: HouseForm;
}

/** The numbers and the cards, in the rulebook's chapters. */
export function Chapters(props: Editing) {
  const { game, form, options } = props;
  const house = houseIn(options);
  const chapters = [...new Set(form.cards.map(({ chapter }) => chapter))];
  const counted = (count: number) => (count > 0 ? t("app-house-changed-count", { count }) : "");
  return (
    <div class="house-chapters">
      {form.numbers.length > 0 && (
        <Fold
          head={<h3 class="grow">{t("app-house-numbers")}</h3>}
          mark={counted(form.numbers.filter(({ name }) => name in house).length)}
        >
          <Dials {...props} dials={form.numbers} />
        </Fold>
      )}
      {chapters.map((chapter) => {
        const cards = form.cards.filter((card) => card.chapter === chapter);
        const id = `${game.id}-chapter-${chapter}`;
        return (
          <Fold
            key={chapter}
            head={<h3 class="grow">{has(id) ? t(id) : plainly(id)}</h3>}
            mark={counted(cards.filter((card) => touches(house, card)).length)}
          >
            <FamilySwitch {...props} name={switchOf(cards[0]?.family ?? "")} />
            {cards.map((card) => (
              <CardFold key={card.id} {...props} card={card} />
            ))}
          </Fold>
        );
      })}
    </div>
  );
}

/** What is folded away is not drawn, so that a tap redraws a few steppers and not a hundred. */
function Fold({ head, mark, children }: { head: ComponentChildren; mark: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="house-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="row">
        {head}
        {mark && <span class="tag">{mark}</span>}
        <Icon name="down" />
      </summary>
      {open && <div>{children}</div>}
    </details>
  );
}

/** Where cards come with an option, it is at hand beside them. */
function FamilySwitch({ game, options, onChange, name }: Editing & { name: string }) {
  const on = options[name] ?? game.options[name];
  if (typeof on !== "boolean") return null;
  const option = optionName(game.id, name);
  return (
    <Toggle
      label={option}
      note={on ? undefined : t("app-house-idle", { option })}
      value={on}
      onChange={(next) => onChange({ ...options, [name]: next })}
    />
  );
}

function CardFold(props: Editing & { card: HouseCard }) {
  const { game, options, card, onChange } = props;
  const house = houseIn(options);
  const key = `${card.family}-${card.id}`;
  const out = leftOut(house).includes(card.id);
  const words = ["does", "starts"].map((part) => `${game.id}-${key}.${part}`).filter(has);
  const head = (
    <>
      <Art of={`${game.id}/${card.family}/${card.id}`} class={out ? "house-out" : ""} />
      <span class="grow">{cardName(game.id, key)}</span>
    </>
  );
  return (
    <Fold head={head} mark={touches(house, card) ? t(out ? "app-house-left-out" : "app-house-changed") : ""}>
      {!card.needed && (
        <Toggle
          label={t("app-house-in-play")}
          value={!out}
          onChange={(on) => onChange(withHouse(options, withCard(house, card, on)))}
        />
      )}
      {!out && <Dials {...props} dials={card.numbers} />}
      {/* Last, since it changes its length under the finger. */}
      <p class="muted small">{sentences(words.map((id) => t(id)))}</p>
    </Fold>
  );
}

function Dials({ game, options, onChange, dials, card }: Editing & { dials: readonly Dial[]; card?: HouseCard }) {
  const house = houseIn(options);
  return (
    <>
      {dials.map((dial) => {
        const value = numberIn(house, dial, card);
        return (
          <div key={dial.name} class="house-dial" data-changed={value !== dial.printed}>
            <Stepper
              label={numberLabel(game.id, card?.id ?? "game", dial.name)}
              value={value}
              min={Math.min(dial.low, dial.printed)}
              max={Math.max(dial.high, dial.printed)}
              onChange={(next) => onChange(withHouse(options, withNumber(house, dial, next, card)))}
            />
            <small>{t("app-house-was", { printed: signed(dial.printed) })}</small>
          </div>
        );
      })}
    </>
  );
}
