/**
 * A socket that keeps itself open, and the server's time with it.
 *
 * A WebSocket never retries, and dead Wi-Fi raises no error. So the screen asks the time at
 * intervals, and takes silence as a lost connection.
 */

import type { Message } from "../api/generated/wire.ts";
import { timeOfDay } from "../stage/values.ts";
import type { ServerTime } from "./server-time.ts";

const PING_EVERY_MS = 8000;
const SILENCE_MS = 5000;
const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 4000;

export interface Listener {
  message(message: Message): void;
  lost(): void;
  /** The text to send as a ping, which also reports the screen's state. */
  status?(): string;
}

export class Connection {
  /** Undefined once the connection has been ended for good. */
  private path: string | undefined;
  private readonly time: ServerTime;
  private readonly listener: Listener;
  private socket: WebSocket | undefined;
  /** One timer serves for the reply's timeout, the next ping and the next reconnection. */
  private timer: number | undefined;
  private askedAt: number | undefined;
  private failures = 0;

  /** `once` is added to `path` for the first socket only. */
  constructor(path: string, time: ServerTime, listener: Listener, once?: string) {
    this.path = path;
    this.time = time;
    this.listener = listener;
    for (const event of ["online", "pageshow", "visibilitychange", "resume"]) {
      addEventListener(event, () => this.check(), true); // capturing, to hear the document's too
    }
    this.open(once);
  }

  /** Checks the connection and measures the time again, as after the device wakes. */
  check(): void {
    if (document.hidden) return;
    if (!this.socket) this.open();
    else if (this.socket.readyState === WebSocket.OPEN && this.askedAt === undefined) {
      this.time.forget();
      this.ping();
    }
  }

  /** Stops reconnecting. The server counts requests for a deleted game as guesses at its code. */
  end(): void {
    this.path = undefined;
    clearTimeout(this.timer);
    this.hangUp();
  }

  moveTo(path: string): void {
    this.path = path;
    this.reopen();
  }

  reopen(): void {
    this.hangUp();
    this.open();
  }

  private open(once = ""): void {
    if (!this.path) return;
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path + once);
    this.socket = socket;
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.drop();
    this.after(SILENCE_MS, () => this.drop());
  }

  private receive(message: Message): void {
    if (message.type === "hello") {
      this.time.forget();
      this.ping();
    } else if (message.type === "time" && this.askedAt !== undefined) {
      const skewMs = message.skewMs ?? 0;
      if (skewMs !== timeOfDay.skewMs) this.time.forget();
      timeOfDay.skewMs = skewMs;
      this.time.record(message.now, performance.now() - this.askedAt);
      this.askedAt = undefined;
      this.failures = 0;
      if (this.time.wantsSamples) this.ping();
      else this.after(PING_EVERY_MS, () => this.ping());
    } else if (this.askedAt !== undefined) {
      this.after(SILENCE_MS, () => this.drop()); // the answer is behind a large layout
    }
    this.listener.message(message);
  }

  private ping(): void {
    this.askedAt = performance.now();
    this.socket?.send(this.listener.status?.() ?? "ping");
    this.after(SILENCE_MS, () => this.drop());
  }

  private hangUp(): void {
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = undefined;
    this.askedAt = undefined;
  }

  private drop(): void {
    this.hangUp();
    // The jitter spreads out a roomful of screens that all lost the server together.
    const wait = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.after(wait * (0.5 + Math.random() / 2), () => this.open());
    this.listener.lost();
  }

  private after(ms: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(work, ms);
  }
}
