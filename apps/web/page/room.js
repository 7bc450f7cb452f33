// The connection to one room on the server. docs/server.md has the requests.

/**
 * @typedef {{version: number, seat_free: boolean, x_connected: boolean, o_connected: boolean,
 *   x_name: string | null, for_page: string}} RoomState
 * @typedef {{token: string, mark: Mark}} Seat
 */

// The server changes this rule in the page that it serves.
const fromServer = findAs('meta[http-equiv]', HTMLMetaElement).content.includes("connect-src 'self'");

const SEAT_PREFIX = 'tictactoe:seat:';
const UNKEPT_SEAT = 'This browser keeps nothing, so a reload would lose your seat.';
const RECONNECT_MS = 1000;
const ANSWER_MS = 8000;
const SILENCE_MS = 40_000; // more than two of the server's heartbeats

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The status is 0 where no answer came. The path is relative, for a server behind a proxy.
 * @param {string} path @param {string} body @param {Record<string, string>} headers */
async function post(path, body, headers = {}) {
  try {
    const response = await fetch(path, { method: 'POST', body, headers, signal: AbortSignal.timeout(ANSWER_MS) });
    return { ...await response.json(), status: response.status };
  } catch {
    return { status: 0, error: 'The server does not answer.' };
  }
}

/** @type {Map<string, Seat | undefined>} by room, for a browser that keeps nothing */
const seatsTaken = new Map();

/** @param {string} id @returns {Seat | undefined} */
function keptSeat(id) {
  try {
    return JSON.parse(localStorage.getItem(SEAT_PREFIX + id) ?? '');
  } catch {
    return seatsTaken.get(id);
  }
}

/** Returns whether it is kept. @param {string} id @param {Seat | undefined} seat */
function keepSeat(id, seat) {
  seatsTaken.set(id, seat);
  try {
    if (seat) localStorage.setItem(SEAT_PREFIX + id, JSON.stringify({ token: seat.token, mark: seat.mark }));
    else localStorage.removeItem(SEAT_PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

class Room {
  /** @param {string} id @param {() => void} onChange @param {(reason: string) => void} onGone */
  constructor(id, onChange, onGone) {
    this.id = id;
    this.seat = keptSeat(id);
    this.onChange = onChange;
    this.onGone = onGone;
    /** @type {RoomState | undefined} */
    this.state = undefined;
    this.online = false;
    this.closed = false;
    this.refusal = ''; // of the stream, by a server that is busy
    this.lastSent = Promise.resolve('');
    this.stream = new AbortController();
    /** @type {(value?: unknown) => void} ends the wait before the next connection */
    this.hurry = () => {};
    this.follow();
  }

  /** @returns {Record<string, string>} */
  headers() {
    return this.seat ? { Authorization: `Bearer ${this.seat.token}` } : {};
  }

  close() {
    this.closed = true;
    this.reconnect();
  }

  reconnect() {
    this.stream.abort();
    this.hurry();
  }

  /** Takes up the seat that this browser has gained, in whichever tab. */
  sitDown() {
    if (this.seat) return;
    this.seat = keptSeat(this.id);
    if (this.seat) this.reconnect();
  }

  /** A browser allows a host six connections, so a tab that is out of sight gives up its own. */
  async follow() {
    while (!this.closed) {
      const stream = (this.stream = new AbortController());
      if (!document.hidden || !this.state) await this.readEvents(stream).catch(() => {});
      if (stream.signal.aborted) continue;
      if (!document.hidden) {
        this.online = false;
        this.onChange();
      }
      await new Promise((resolve) => {
        this.hurry = resolve;
        setTimeout(resolve, RECONNECT_MS * (1 + Math.random()));
      });
    }
  }

  /** Not an EventSource, which could send the token only in its address. @param {AbortController} stream */
  async readEvents(stream) {
    const giveUp = () => {
      this.online = false;
      this.onChange();
      stream.abort();
    };
    let watchdog = setTimeout(giveUp, ANSWER_MS);
    this.refusal = '';
    try {
      const response = await fetch(`rooms/${this.id}/events`, { headers: this.headers(), signal: stream.signal, cache: 'no-store' });
      this.refusal = response.ok ? '' : (await response.json()).error;
      if (response.status === 404 || response.status === 403) this.onGone(this.refusal);
      if (!response.ok || !response.body) return;
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = '', part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, SILENCE_MS);
        const lines = (rest + part.value).split('\n');
        rest = lines.pop() ?? '';
        for (const line of lines.filter((each) => each.startsWith('data:'))) this.take(JSON.parse(line.slice('data:'.length)));
      }
    } finally {
      clearTimeout(watchdog);
    }
  }

  /** @param {RoomState} state */
  take(state) {
    if (this.closed) return;
    this.state = state;
    this.online = true;
    this.onChange();
  }

  /** Commands go in order, each for the game as it was seen.
   * @param {string} command @returns {Promise<string>} why it was refused, or '' */
  send(command) {
    const version = this.state?.version ?? 0;
    return (this.lastSent = this.lastSent.then(() => this.deliver(command, version)));
  }

  /** Tries until it is answered.
   * @param {string} part @param {string} body @param {Record<string, string>} headers */
  async insist(part, body, headers) {
    for (;;) {
      const answer = await post(`rooms/${this.id}/${part}`, body, headers);
      if (answer.status !== 0 || this.closed) return answer;
      this.reconnect();
      await pause(RECONNECT_MS);
    }
  }

  /** With the game's version, a second copy can change nothing.
   * @param {string} command @param {number} version @returns {Promise<string>} */
  async deliver(command, version) {
    const answer = await this.insist(`commands?version=${version}`, command, this.headers());
    if (this.state && answer.version > this.state.version) this.take(answer);
    return this.closed || answer.version > version ? '' : answer.error ?? '';
  }

  /** @param {string} settings @returns {Promise<string>} why not, or '' */
  async join(settings) {
    const key = [randomNumber(), randomNumber()].map((half) => half.toString(16).padStart(16, '0')).join('');
    const answer = await this.insist('seat', settings, { 'Idempotency-Key': key });
    const kept = answer.status === 200 && keepSeat(this.id, answer);
    this.sitDown();
    return kept ? '' : answer.error ?? UNKEPT_SEAT;
  }
}
