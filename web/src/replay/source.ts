import { signal } from "@preact/signals";
import type { Beliefs, NotebookAt, Replay } from "../generated/protocol";
import { call } from "../net/api";
import { download } from "../ui/download";

/** The record that was picked on the home page. */
export const openedFile = signal<File | null>(null);

/** Asks about the game with this id or, without one, about the opened file. */
function ask<T>(id: string, route: string): Promise<T> {
  if (id) return call<T>(`games/${encodeURIComponent(id)}${route}`);
  return call<T>(`replays${route}`, { body: openedFile.peek() ?? undefined });
}

export const loadReplay = (id: string, seat: number | null) => ask<Replay>(id, seat === null ? "" : `?seat=${seat}`);

export const loadBeliefs = (id: string, at: number, seat: number) => ask<Beliefs>(id, `/beliefs?at=${at}&seat=${seat}`);

export const loadNotebook = (id: string, at: number, seat: number | null) =>
  ask<NotebookAt>(id, `/notebook?at=${at}${seat === null ? "" : `&seat=${seat}`}`).then(({ notebook }) => notebook);

/** A host need not have an address that a link could lead to, so the file is made here. */
export async function saveRecord(id: string) {
  const record = await ask<unknown>(id, "/record");
  download(`nightcoach-${id}.json`, new Blob([JSON.stringify(record)], { type: "application/json" }));
}
