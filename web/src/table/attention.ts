import { useEffect, useRef } from "preact/hooks";
import type { News } from "../generated/protocol";
import { t } from "../text";
import { stored } from "../ui/stored";
import { toast } from "../ui/toast";
import { useRoom } from "./room";

/** Someone who touched the screen, or was called, this recently needs no call. */
const ATTENTIVE_MS = 6000;
const NOTES_HZ = [659, 988];

export const sound = stored("sound", true);
export const buzz = stored("buzz", true);
export const canBuzz = "vibrate" in navigator;

let audio: AudioContext | undefined;
let attended = 0;

/** A browser lets a page make a sound only once it has been touched. */
function touched() {
  attended = Date.now();
  if (!sound.peek()) return;
  // After a lock or a call an iPhone may never let it resume, but a touch can start a new one.
  if (audio?.state === "interrupted") audio.close().catch(() => undefined);
  if (!audio || audio.state === "interrupted" || audio.state === "closed") audio = new AudioContext();
  resume();
}

function resume() {
  if (!document.hidden && audio?.state !== "running") audio?.resume().catch(() => undefined);
}

document.addEventListener("visibilitychange", resume);
addEventListener("click", touched, true);
addEventListener("keydown", touched, true);

function chime(context: AudioContext) {
  for (const [place, pitch] of NOTES_HZ.entries()) {
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    const start = context.currentTime + place * 0.13;
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

export function callPlayer() {
  if (attended === 0) return;
  attended = Date.now();
  if (sound.peek() && audio?.state === "running") chime(audio);
  if (buzz.peek() && canBuzz) navigator.vibrate([70, 50, 70]);
}

/** Calls the player when the game asks him. It goes by who was asked, which is public, never by what he can do. */
export function useAttention({ waiting, turn }: News) {
  const { link, locals, players } = useRoom();
  const seats = locals.flatMap(({ me }) => me.value.seat ?? []).filter((seat) => !players[seat]?.bot);
  const asked = waiting?.seats.some((seat) => seats.includes(seat)) && `${turn}:${waiting.kind}`;
  useEffect(() => {
    if (asked && (document.hidden || Date.now() - attended > ATTENTIVE_MS)) callPlayer();
  }, [asked]);

  const { nudges } = link.me.value;
  const felt = useRef(nudges);
  useEffect(() => {
    if (nudges === felt.current) return;
    felt.current = nudges;
    toast(t("app-nudged"));
    callPlayer();
  }, [nudges]);
}
