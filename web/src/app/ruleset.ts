// What the app was not built with comes from the host: outside games, packs, and the numbers of a table's own rules.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { addPictures } from "../art";
import type { Layout, Pictures, Telling, Titles, Words } from "../generated/protocol";
import { call } from "../net/api";
import { server } from "../net/server";
import { loadText, type Script, setScript } from "../text";
import { fetchAhead, isBuiltIn, type Source, setGuest } from "../text/catalog";
import { useLoaded } from "./hooks";

export type Options = Readonly<Record<string, unknown>>;

export const packsIn = ({ packs }: Options): string[] => (Array.isArray(packs) ? packs : []);

/** The names and landscapes of outside games and of packs. Call it once the server's games are known. */
export async function loadTitles(): Promise<void> {
  if (server.peek().games.every(({ id, packs }) => isBuiltIn(id) && packs.length === 0)) return;
  await setGuest("titles", {
    name: "titles:",
    allowed: /^game-|^\w+-pack-/,
    async fetch(language) {
      const { words, scenes } = await call<Titles>(`parts?language=${language}`);
      addPictures(scenes);
      return words;
    },
  });
}

const asked = new Map<string, Promise<unknown>>();

/** A call whose answer never changes. */
export function once<T>(path: string, body?: object): Promise<T> {
  const key = path + JSON.stringify(body);
  if (!asked.has(key)) {
    const request = call(path, { body });
    request.catch(() => asked.delete(key));
    asked.set(key, request);
  }
  return asked.get(key) as Promise<T>;
}

/** Equal for options that are told alike. One of our games is told as printed unless it has packs or house rules. */
export function rulesetKey(game: string, { first: _, ...options }: Options): string {
  return game + (isBuiltIn(game) && !options.house && !options.packs ? "" : JSON.stringify(options));
}

/** Which ruleset is in force, and the latest request for one. */
const inForce = { game: "", key: "", request: 0 };

/** The options that were last put in force. */
export const optionsInForce = signal<Options>({});

/** From now on the game is told and drawn under these options. Gives an outside game's layout. */
export async function loadRuleset(game: string, { first: _, ...options }: Options = {}): Promise<Layout | null> {
  const request = ++inForce.request;
  const [key, packs] = [rulesetKey(game, options), packsIn(options)];
  const [parts, query] = [`parts/${encodeURIComponent(game)}`, `packs=${encodeURIComponent(packs.join())}`];
  const words: Source | undefined =
    isBuiltIn(game) && packs.length === 0
      ? undefined
      : {
          name: `${game}:${packs.join("+")}`,
          allowed: new RegExp(`^${game}-`),
          fetch: async (language) => (await call<Words>(`${parts}/words?${query}&language=${language}`)).words,
        };
  const [telling, art] = await Promise.all([
    key === game
      ? undefined
      : once<Telling>(`${parts}/script`, Object.keys(options).length > 0 ? { options } : undefined),
    words && once<Pictures>(`${parts}/pictures?${query}`),
    words && fetchAhead(words),
    loadText(game),
  ]);
  if (request === inForce.request && key !== inForce.key) {
    // No card may be in a script while its words are not on the shelf.
    setScript(inForce.game);
    Object.assign(inForce, { game, key: "" });
    if (art) addPictures(art.pictures, `${game}/`);
    await setGuest("ruleset", words);
    if (request === inForce.request) {
      setScript(game, telling?.script as Script | undefined);
      inForce.key = key;
    }
  }
  if (request === inForce.request) optionsInForce.value = options;
  return telling?.layout ?? null;
}

/** When the page is left, the printed game is back. */
export function useRestoring() {
  useLayoutEffect(
    () => () => {
      inForce.request++;
      inForce.key = "";
      setScript(inForce.game);
      setGuest("ruleset").catch(() => undefined);
    },
    [],
  );
}

/** For a page that shows a game's words and no table. */
export function useRuleset(game: string, options: Options = {}) {
  useRestoring();
  return useLoaded(() => loadRuleset(game, options), [rulesetKey(game, options)]);
}
