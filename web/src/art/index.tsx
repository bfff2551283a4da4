import { packs, scenes } from "virtual:art";
import { signal } from "@preact/signals";
import { has, plainly, t } from "../text/catalog";
import { isChanged } from "../text/changes";
import plainScene from "./scene.svg?no-inline";
import "./art.css";

/** A game, then a picture's path in its `art/` without `.svg`: "town/mayor/spy". The characters' faces are "cast/…". */
export type ArtName = `${string}/${string}`;

type Pack = Record<string, string>;

const loaded = signal<Record<string, Pack>>({});
/** Strangers' pictures, by `ArtName`, and their games' landscapes, by game. Each is an address. */
const guests = signal<Pack>({});
const requests = new Map<string, Promise<void>>();

/** Fetches all of a game's pictures at once: asking for them one by one would tell the network a hand. */
export function loadArt(game: string): Promise<void> {
  let request = requests.get(game);
  if (!request) {
    request = (packs[game]?.() ?? Promise.resolve({ default: {} })).then(
      ({ default: pack }) => {
        loaded.value = { ...loaded.value, [game]: addressesOf(pack) };
      },
      () => void requests.delete(game),
    );
    requests.set(game, request);
  }
  return request;
}

/**
 * An SVG is only ever shown as an image. A stranger's can then run no script, fetch nothing and touch no other, and
 * ours add one element to the page instead of dozens.
 */
function addressesOf(pictures: Pack, within = ""): Pack {
  const named = Object.entries(pictures);
  return Object.fromEntries(
    named.map(([name, svg]) => [within + name, `data:image/svg+xml,${encodeURIComponent(svg)}`]),
  );
}

export function addPictures(pictures: Pack, within = "") {
  guests.value = { ...guests.peek(), ...addressesOf(pictures, within) };
}

const dropPicture = (name: string) => () => (guests.value = { ...guests.peek(), [name]: "" });

/**
 * A picture that fills its box. It is decoration: whatever shows it gives the name in words.
 * That of a card which a house rule has changed bears a mark.
 */
export function Art({ of, class: extra = "" }: { of: ArtName; class?: string }) {
  const [game = "", ...path] = of.split("/");
  const pack = loaded.value[game];
  if (!pack) void loadArt(game);
  const drawing = pack ? pack[path.join("/")] : "";
  const box = {
    class: `art ${extra}`,
    "aria-hidden": true,
    "data-changed": isChanged(game, path.join("-")) || undefined,
  };
  if (drawing !== undefined) return <span {...box}>{drawing && <img src={drawing} alt="" decoding="sync" />}</span>;
  const address = guests.value[of];
  return <span {...box}>{address ? <img src={address} alt="" onError={dropPicture(of)} /> : <Initial of={of} />}</span>;
}

/** For a card with no picture: the first letter of its name, on a colour of its own. */
function Initial({ of }: { of: ArtName }) {
  const id = of.replaceAll("/", "-");
  const [letter = ""] = has(id) ? t(id) : plainly(id);
  const hue = [...of].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 360, 0);
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path fill={`hsl(${hue}, 35%, 18%)`} d="M0 0h100v100H0z" />
      <circle cx="50" cy="50" r="39" fill={`hsl(${hue}, 42%, 36%)`} stroke="#f6ecd655" stroke-width="2" />
      <text class="art-initial" x="50" y="66" text-anchor="middle">
        {letter.toUpperCase()}
      </text>
    </svg>
  );
}

/** A game's wide landscape, cropped to its box. It loads without the game's other pictures. */
export function Scene({ game, class: extra = "" }: { game: string; class?: string }) {
  const guest = guests.value[game];
  const src = scenes[game] ?? (guest || plainScene);
  return <img class={`art-scene ${extra}`} src={src} alt="" onError={guest ? dropPicture(game) : undefined} />;
}

export { default as logoUrl } from "./logo.svg?no-inline";
