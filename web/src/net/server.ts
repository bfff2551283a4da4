import { signal } from "@preact/signals";
import type { ServerInfo } from "../generated/protocol";
import { stored } from "../ui/stored";
import { call } from "./api";

export const server = signal<ServerInfo>({ build: "", games: [], addresses: [], password: false });

/** Which of the server's addresses the host has picked for links and QR codes. */
export const pickedAddress = stored("address", "");

export async function loadServer() {
  server.value = await call<ServerInfo>("server");
}

/** The app's address as a friend's phone should open it. */
export function address(): string {
  const { addresses } = server.value;
  return addresses.find((each) => each === pickedAddress.value) ?? addresses[0] ?? new URL(".", location.href).href;
}

/** Loads the new app if the server was upgraded. Seats and notes are stored, so nothing is lost. */
export function noteBuild(build: string) {
  if (build !== server.peek().build) location.reload();
}

// A page that was opened before an upgrade asks for parts of the app that are gone.
addEventListener("vite:preloadError", () =>
  call<ServerInfo>("server").then(
    ({ build }) => noteBuild(build),
    () => undefined,
  ),
);

export const canReview = (game: string): boolean => server.value.games.some(({ id, review }) => id === game && review);
