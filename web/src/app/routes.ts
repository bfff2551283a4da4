import { signal } from "@preact/signals";

/** Routes live after the #, so a ticket in one never reaches a server's log. */
export const routes = {
  home: "#/",
  table: (code: string) => `#/t/${code}`,
  watch: (code: string) => `#/t/${code}/watch`,
  tv: (code: string) => `#/t/${code}/tv`,
  move: (code: string, ticket: string) => `#/move/${code}/${ticket}`,
  /** An empty id stands for the opened file, here and in `review`. */
  replay: (id: string, moment = "") => (id ? `#/r/${id}${moment && `/${moment}`}` : `#/file//${moment}`),
  review: (id: string, seat: number) => `#/review/${id}/${seat}`,
  file: "#/file",
  career: (game = "") => `#/record/${game}`,
  daily: (game: string, day = "") => `#/daily/${game}/${day}`,
  rules: (game: string) => `#/rules/${game}`,
  print: (game: string, options: object) => `#/print/${game}/${encodeURIComponent(JSON.stringify(options))}`,
  house: (game: string, rules: string, name: string) => `#/house/${game}/${rules}/${encodeURIComponent(name)}`,
};

const read = () => location.hash.replace(/\?.*/, "").split("/").slice(1);

export const route = signal(read());

let travelled = false;

addEventListener("hashchange", () => {
  travelled = true;
  route.value = read();
});

export function go(hash: string) {
  location.hash = hash;
}

/** To the page before this one, or home if a link led straight here. */
export function goBack() {
  if (travelled) history.back();
  else go(routes.home);
}
