// The WebSocket to the program. It is kept open for as long as it is wanted.

const BEAT_MS = 3000;
const PATIENCE_MS = 5000;
/** On waking, a socket that still looks open has this long to prove it. */
const PROOF_MS = 1000;
/** The first state may be slow to make, on a PC that is busy. */
const GREETING_MS = 10000;
const RETRIES_MS = [200, 500, 1000, 2000, 3000];

export class Link {
  #socket = null;
  #wanted = false;
  #heard = false;
  #failures = 0;
  #timer = 0;
  #owner;

  /** `owner` gives each new socket's `greeting()`, and is told `heard(message)` and `lost()`. */
  constructor(owner) {
    this.#owner = owner;
    const wake = () => this.#wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    addEventListener("offline", () => this.#socket && this.#fail());
  }

  open() {
    this.close();
    this.#wanted = true;
    this.#heard = false;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    this.#socket = socket;
    this.#after(PATIENCE_MS, () => this.#fail());
    socket.onopen = () => {
      this.send(this.#owner.greeting());
      this.#after(GREETING_MS, () => this.#fail());
    };
    socket.onmessage = (event) => {
      this.#heard = true;
      this.#failures = 0;
      this.#after(BEAT_MS, () => this.#ping(PATIENCE_MS));
      this.#owner.heard(JSON.parse(event.data));
    };
    socket.onclose = () => this.#fail();
  }

  close() {
    this.#wanted = false;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #wake() {
    if (!this.#wanted || document.hidden) return;
    this.#failures = 0;
    if (!this.#socket) this.open();
    else if (this.#heard) this.#ping(PROOF_MS);
    else if (this.#socket.readyState !== WebSocket.OPEN) this.open();
  }

  #ping(patience) {
    this.send({ type: "ping" });
    this.#after(patience, () => this.#fail());
  }

  #fail() {
    this.close();
    this.#wanted = true;
    const delay = RETRIES_MS[Math.min(this.#failures++, RETRIES_MS.length - 1)];
    // A hidden tab waits to be looked at, or it would take the seat from one that is in use.
    this.#after(delay, () => document.hidden || this.open());
    this.#owner.lost();
  }

  #after(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
