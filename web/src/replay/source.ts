import { signal } from "@preact/signals";
import type { Beliefs, NotebookAt, Replay } from "../generated/protocol";
import { call } from "../net/api";
import { download } from "../ui/download";

/** The record that was picked on the home page. */
export const openedFile = signal<File | null>(null);

/** Asks about the game with this id or, without one, about the opened file. */
export function ask<T>(id: string, route: string, timeout?: number): Promise<T> {
  if (id) return call<T>(`games/${encodeURIComponent(id)}${route}`, { timeout });
  return call<T>(`replays${route}`, { body: openedFile.peek() ?? undefined, timeout });
}

/** A part of a very long game is many megabytes. */
const PART_MS = 60_000;

/** The whole game, which the host gives in parts if it is very long. */
export async function loadReplay(id: string, seat: number | null): Promise<Replay> {
  const part = (first: number) => ask<Replay>(id, `?first=${first}${seat === null ? "" : `&seat=${seat}`}`, PART_MS);
  let replay = await part(0);
  while (replay.events.length < replay.length) {
    const { events, views } = await part(replay.events.length);
    replay = { ...replay, events: replay.events.concat(events), views: replay.views.concat(views) };
  }
  return replay;
}

export const loadBeliefs = (id: string, at: number, seat: number) => ask<Beliefs>(id, `/beliefs?at=${at}&seat=${seat}`);

export const loadNotebook = (id: string, at: number, seat: number | null) =>
  ask<NotebookAt>(id, `/notebook?at=${at}${seat === null ? "" : `&seat=${seat}`}`).then(({ notebook }) => notebook);

/** A host need not have an address that a link could lead to, so the file is made here. */
export async function saveRecord(id: string) {
  const record = await ask<unknown>(id, "/record");
  download(`nightcoach-${id}.json`, new Blob([JSON.stringify(record)], { type: "application/json" }));
}
