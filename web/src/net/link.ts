import { batch, signal } from "@preact/signals";
import type { Cause, Command, Line, Me, News, ServerMessage, TableView, Update } from "../generated/protocol";
import { call, complain, Refusal, refusedAs } from "./api";
import { noteBuild } from "./server";
import { Socket } from "./socket";

const PULSE_MS = 1000;
const QUIET_MS = 8000;
const POLL_MS = 35_000;
const KEPT_LINES = 200;

/** One seat's (or a spectator's) line to a table. It reconnects by itself, and polls where sockets are blocked. */
export class Link {
  readonly table = signal<TableView | null>(null);
  readonly me = signal<Me>({ seat: null, notes: "", nudges: 0, always: {} });
  /** With the whole story in `events`, and all `remarks`. */
  readonly news = signal<News | null>(null);
  readonly chat = signal<readonly Line[]>([]);
  readonly online = signal(false);
  /** The first event that happened while the line was down. */
  readonly missedFrom = signal<number | null>(null);
  /** The server cannot store moves just now. */
  readonly trouble = signal<Cause | null>(null);
  /** Why the line will not come back. */
  readonly ended = signal<Refusal | null>(null);
  /** Why the last try to connect was turned away. */
  readonly refused = signal<Refusal | null>(null);

  private socket?: Socket;
  private poll?: AbortController;
  private readonly unread: ServerMessage[] = [];
  /** Unlike a timer, it is not slowed down in a hidden tab. */
  private readonly later = new MessageChannel();
  private stopped = false;
  private skew = 0;
  private heard = Date.now();
  private pulsed = Date.now();
  private rouse = () => {};
  private readonly pulse = setInterval(() => this.checkPulse(), PULSE_MS);

  constructor(
    readonly code: string,
    readonly token: string | null,
  ) {
    for (const kind of WAKINGS) addEventListener(kind, this.wake, true);
    this.later.port1.onmessage = () => this.read();
    void this.run();
  }

  /** The server's clock, in milliseconds. */
  now(): number {
    return Date.now() + this.skew;
  }

  /** Resolves once the command is stored. */
  async request(command: Command): Promise<void> {
    if (this.socket?.greeted) await this.socket.request(command);
    else await this.call("commands", command);
  }

  /** Sends a command, and shows a refusal to the player. */
  send(command: Command): void {
    this.request(command).catch(complain);
  }

  call<T>(route: string, body?: object): Promise<T> {
    return call<T>(`tables/${this.code}/${route}`, { token: this.token, body });
  }

  stop() {
    this.stopped = true;
    clearInterval(this.pulse);
    this.later.port1.close();
    for (const kind of WAKINGS) removeEventListener(kind, this.wake, true);
    this.socket?.close();
    this.poll?.abort();
  }

  private async run() {
    let socketsWork = false;
    for (let failures = 0; !this.stopped; failures++) {
      if (await this.listen()) socketsWork = true;
      else await this.keepPolling(socketsWork ? 2 : Infinity);
      if (this.online.peek()) failures = 0;
      this.online.value = false;
      // Spread out, so that a restarted server does not get every phone in the same instant.
      const delay = Math.min(100 * 2 ** failures, 2000) * (0.5 + Math.random());
      await new Promise<void>((resolve) => {
        this.rouse = resolve;
        setTimeout(resolve, delay);
      });
    }
  }

  /** Listens until the socket dies. False if it never worked. */
  private async listen(): Promise<boolean> {
    try {
      const hello = { type: "hello", token: this.token, ...this.known() } as const;
      this.socket = new Socket(this.code, hello, (message) => this.hear(message));
    } catch {
      return false;
    }
    await this.socket.closed;
    this.read();
    const { greeted } = this.socket;
    this.socket = undefined;
    return greeted;
  }

  private async keepPolling(times: number) {
    let tag = "";
    for (let polls = 0; polls < times && !this.stopped; polls++) {
      const query = Object.entries({ ...this.known(), ...(tag && { tag }) }).map(
        ([name, value]) => `${name}=${encodeURIComponent(value)}`,
      );
      this.poll = new AbortController();
      const options = { token: this.token, abort: this.poll, timeout: tag ? POLL_MS : undefined };
      try {
        const update = await call<Update>(`tables/${this.code}/updates?${query.join("&")}`, options);
        tag = update.tag ?? "";
        this.hear(update);
        this.read();
      } catch (error) {
        return this.endIfFinal(error);
      }
    }
  }

  private known() {
    const [news, chat] = [this.news.peek(), this.chat.peek()];
    const [events, remarks] = [news?.events.length ?? 0, news?.remarks.length ?? 0];
    return { game: news?.number ?? 0, events, remarks, chat: chat[chat.length - 1]?.number ?? 0 };
  }

  private hear(message: ServerMessage) {
    this.heard = Date.now();
    if ("now" in message) this.skew = message.now - this.heard;
    if (this.unread.push(message) === 1) this.later.port2.postMessage(null);
  }

  /** Reads all that has come in one go, so that a slow phone draws the table once and does not fall behind. */
  private read() {
    batch(() => {
      for (const message of this.unread.splice(0)) {
        if (message.type === "update") this.apply(message);
        if (message.type === "trouble") this.trouble.value = message.error;
        if (message.type === "closed") this.endIfFinal(new Refusal(message.error));
      }
    });
  }

  private apply({ build, table, me, news, chat }: Update) {
    if (build !== undefined) noteBuild(build);
    if (table) this.table.value = table;
    if (me) this.me.value = me;
    if (chat?.length) this.chat.value = [...this.chat.peek(), ...chat].slice(-KEPT_LINES);
    if (news !== undefined) {
      const old = this.news.peek();
      const before = old && old.number === news?.number ? old : null;
      if (!before) this.missedFrom.value = null;
      else if (!this.online.peek() && news?.events.length) this.missedFrom.value ??= news.first;
      this.news.value = news && {
        ...news,
        first: 0,
        events: joined(before?.events, news.first, news.events),
        first_remark: 0,
        remarks: joined(before?.remarks, news.first_remark, news.remarks),
      };
    }
    if (!this.online.peek()) this.trouble.value = null;
    this.refused.value = null;
    this.online.value = true;
  }

  private endIfFinal(error: unknown) {
    if (error instanceof Refusal && error.code !== "offline" && error.code !== "bad_origin") this.refused.value = error;
    if (!refusedAs(error, "bad_token", "no_table", "too_many_guesses")) return;
    this.stop();
    this.ended.value = error;
  }

  /** A pulse that comes late means that the phone slept, though no event may have said so. */
  private checkPulse() {
    const now = Date.now();
    if (now - this.pulsed > 5 * PULSE_MS) this.wake();
    else if (now - this.heard > QUIET_MS) this.socket?.ping();
    this.pulsed = now;
  }

  private readonly wake = () => {
    if (document.hidden) return;
    this.socket?.ping();
    this.poll?.abort();
    this.rouse();
  };
}

/** The same list if nothing is new, so that what was worked out from it still holds. */
const joined = <T>(old: T[] = [], first: number, fresh: T[]): T[] =>
  first === old.length && fresh.length === 0 ? old : old.slice(0, first).concat(fresh);

const WAKINGS = ["visibilitychange", "pageshow", "online"];
