import packs from "virtual:catalogs";
import { FluentBundle, type FluentFunction, FluentResource } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";
import { type Language, preferredLanguage, rememberLanguage } from "./language";
import { quotedBy } from "./script";

export type Args = Record<string, string | number>;

/** Words that are fetched in one piece. */
export interface Source {
  /** Sources of one name have the same words. */
  name: string;
  fetch(language: Language): Promise<string>;
  /** For a stranger's words: the ids that they may define. They never replace one of ours. */
  allowed?: RegExp;
}

interface Shelf {
  language: Language;
  bundle: FluentBundle;
  sources: string[];
}

const builtIn = (pack: string): Source => ({
  name: pack,
  fetch: async (language) => (await packs[`${language}/${pack}`]?.())?.default ?? "",
});

let wantedLanguage = preferredLanguage();
const ours = new Map([["app", builtIn("app")]]);
const guests = new Map<string, Source>();
const resources = new Map<string, Promise<FluentResource>>();
const shelf = signal<Shelf>({ language: wantedLanguage, bundle: new FluentBundle(wantedLanguage), sources: [] });

/** The language on screen. */
export const language = computed(() => shelf.value.language);

export const isBuiltIn = (game: string): boolean => `en/${game}` in packs;

function resourceOf({ name, fetch, allowed }: Source, language: Language): Promise<FluentResource> {
  const key = `${language}/${name}`;
  let request = resources.get(key);
  if (!request) {
    request = fetch(language).then((words) => {
      const resource = new FluentResource(words);
      if (allowed) resource.body = resource.body.filter(({ id }) => id.startsWith("-") || allowed.test(id));
      return resource;
    });
    request.catch(() => resources.delete(key));
    resources.set(key, request);
  }
  return request;
}

const wanted = () => [...ours.values(), ...guests.values()];
const namesOf = (sources: Source[]) => sources.map(({ name }) => name);

const CARDS: FluentFunction = ([count]) => t("cards", { count: Number(count?.valueOf()) });

/** Swaps everything in at once, so that no screen shows two languages. */
async function restock(): Promise<void> {
  const language = wantedLanguage;
  const sources = namesOf(wanted());
  const loaded = await Promise.all(wanted().map((source) => resourceOf(source, language)));
  if (language !== wantedLanguage || `${sources}` !== `${namesOf(wanted())}`) return restock();
  const now = shelf.peek();
  if (now.language === language && `${now.sources}` === `${sources}`) return;
  // Isolation would wrap each name in invisible marks, and names stay exactly as typed.
  const bundle = new FluentBundle(language, { useIsolating: false, functions: { CARDS } });
  for (const resource of loaded) bundle.addResource(resource);
  shelf.value = { language, bundle, sources };
  if (typeof document !== "undefined") document.documentElement.lang = language;
}

/** Fetches the app's words, and with `game` that game's too. */
export function loadText(game?: string): Promise<void> {
  if (game && isBuiltIn(game)) ours.set(game, builtIn(game));
  return restock();
}

/** Fetches words ahead of `setGuest`, which then need not wait. */
export const fetchAhead = (source: Source): Promise<unknown> => resourceOf(source, wantedLanguage);

/** Puts a stranger's words in the place of those that had this slot, or with none takes those away. */
export function setGuest(slot: string, source?: Source): Promise<void> {
  if (source) guests.set(slot, source);
  else guests.delete(slot);
  return restock();
}

/** Switches language and remembers it. If its words cannot be fetched, the old language stays. */
export async function setLanguage(next: Language): Promise<void> {
  wantedLanguage = next;
  try {
    await restock();
  } catch (error) {
    if (wantedLanguage === next) wantedLanguage = shelf.peek().language;
    throw error;
  }
  rememberLanguage(wantedLanguage);
}

function patternOf(id: string) {
  const [name = "", attribute] = id.split(".");
  const message = shelf.value.bundle.getMessage(name);
  return (attribute ? message?.attributes[attribute] : message?.value) ?? null;
}

export const has = (id: string): boolean => patternOf(id) !== null;

/** The words for `id` or `id.attribute`. What calls it is drawn again when the language changes or words arrive. */
export function t(id: string, args?: Args): string {
  const pattern = patternOf(id);
  if (pattern === null) return missing(id);
  if (typeof pattern === "string") return pattern;
  const errors: Error[] = [];
  let text = plainly(id);
  try {
    text = shelf.value.bundle.formatPattern(pattern, { ...quotedBy(id), ...args }, errors);
  } catch (error) {
    // Fluent gives up on words that multiply without end.
    errors.push(error as Error);
  }
  for (const error of errors) console.error(`Text "${id}": ${error.message}`);
  return text;
}

/** What stands for words that were never written: "town-told-broke_in" is "broke in". */
export const plainly = (id: string): string => id.slice(id.lastIndexOf("-") + 1).replace(/_/g, " ");

function missing(id: string): string {
  const [name = "", attribute] = id.split(".");
  const [first = ""] = id.split("-");
  const pack = isBuiltIn(first) ? first : "app";
  if (shelf.value.sources.includes(pack)) {
    // A stranger need not write these two.
    if (attribute === "short" && has(name)) return t(name);
    if (attribute === "does" && has(name) && guests.size > 0) return "";
    console.error(`There is no text "${id}".`);
    return attribute ? "" : plainly(id);
  }
  // A failed fetch is tried again when the words are next needed.
  loadText(pack).catch(() => undefined);
  return "";
}

/** One after another. No space follows a Chinese full stop, which brings its own. */
export const sentences = (parts: readonly (string | false | null | undefined)[]): string =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/** "Ann, Bo and Cy". */
export function list(parts: readonly string[]): string {
  const last = parts[parts.length - 1] ?? "";
  if (parts.length < 2) return last;
  const first = parts.slice(0, -1).reduce((first, last) => t("list-comma", { first, last }));
  return t("list-and", { first, last });
}
