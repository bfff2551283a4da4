// Turns the fields of an event, a prompt or a choice into the variables of a sentence. `voice.py`, its twin, lists them.
import { type Args, has, list, t } from "./catalog";
import { script } from "./script";

/** Who is told about which game. */
export interface Voice {
  game: string;
  names: readonly string[];
  me: number | null;
}

export function variablesOf(voice: Voice, fields: object): Args {
  const variables: Args = {};
  for (const [field, value] of Object.entries(fields)) {
    for (const [form, words] of Object.entries(forms(voice, value, script(voice.game).seats.includes(field)))) {
      variables[form.startsWith("^") ? capital(field) + form.slice(1) : field + form] = words;
    }
  }
  return variables;
}

/** The id of the card that this word names, without the game: "item-dagger". */
export function cardOf({ game }: Voice, word: string): string | undefined {
  const { kinds, cards } = script(game);
  return kinds.map((kind) => `${kind}-${word}`).find((card) => card in cards);
}

const capital = (words: string) => words.slice(0, 1).toUpperCase() + words.slice(1);

/** By suffix, after a "^" where the variable starts with a capital. */
function forms(voice: Voice, value: unknown, isSeat: boolean): Args {
  if (typeof value === "boolean") return { _id: value ? "yes" : "no" };
  if (Array.isArray(value)) return listForms(voice, value, isSeat);
  if (typeof value === "number") {
    return isSeat ? seatForms(voice, value) : { "": Math.abs(value), _id: value < 0 ? "minus" : "plus" };
  }
  if (typeof value === "string") return wordForms(voice, value);
  return value === null ? { _id: "none" } : {};
}

function seatForms(voice: Voice, seat: number): Args {
  if (seat === voice.me) {
    const [you, your] = [t("you"), t("you.whose")];
    return { "": you, "^": capital(you), _s: your, "^_s": capital(your), _id: "me" };
  }
  const name = voice.names[seat] ?? "";
  const whose = t("whose", { name });
  return { "": name, "^": name, _s: whose, "^_s": whose, _id: "other" };
}

function wordForms(voice: Voice, word: string, count = 1): Args {
  const card = cardOf(voice, word);
  if (!card) return { "": word, _id: word };
  const id = `${voice.game}-${card}`;
  const within =
    count > 1 && has(`${id}.several`)
      ? t(`${id}.several`, { count })
      : list(Array(count).fill(t(has(`${id}.within`) ? `${id}.within` : id)));
  const found: Args = { "": within, "^": capital(within), _id: word, _name: t(id) };
  for (const part of ["does", "starts"]) if (has(`${id}.${part}`)) found[`_${part}`] = t(`${id}.${part}`);
  return found;
}

function listForms(voice: Voice, values: unknown[], areSeats: boolean): Args {
  let parts: Args[];
  if (areSeats) {
    parts = values.map((seat) => seatForms(voice, Number(seat)));
  } else if (values.every((value) => typeof value === "string")) {
    parts = runs(values).map(([word, count]) => wordForms(voice, word, count));
  } else {
    const numbers = values.flatMap((value, place) => (typeof value === "number" ? [[`_${place}`, value]] : []));
    return { _n: values.length, "": list(numbers.map(([, n]) => `${n}`)), ...Object.fromEntries(numbers) };
  }
  const words = (form: string) => list(parts.map((part, place) => String(part[place ? "" : form] ?? "")));
  return { _n: values.length, "": words(""), "^": words("^") };
}

function runs(words: string[]): [string, number][] {
  const found: [string, number][] = [];
  for (const word of words) {
    const last = found[found.length - 1];
    if (last?.[0] === word) last[1] += 1;
    else found.push([word, 1]);
  }
  return found;
}
