// The browser's storage, for apps/web/wasm/storage.c. What to keep, and when, is the core's affair.

// All pages opened from disk share one storage, hence the prefix.
const ITEM_KEYS = ['tictactoe:current', 'tictactoe:recent']; // by ttt_item
const LAST_RESULTS = 2; // likewise
const GAME_PREFIX = 'tictactoe:game:';
const TOTALS_KEY = 'tictactoe:totals';
const OWN_GAME_KEY = 'tictactoe:own-game';

const gameKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(GAME_PREFIX));

/** Oldest first, since a record begins with its version and its date. @param {string[]} keys */
const loggedGames = (keys) => keys.map((key) => ({ key, record: localStorage.getItem(key) ?? '' }))
  .sort((a, b) => Number(a.record > b.record) - Number(a.record < b.record));

/** @param {{record: string}[]} games */
const asLog = (games) => games.map(({ record }) => `\n${record}`).join('');

class Shelf {
  constructor() {
    this.answer = new Uint8Array();
    this.full = false;
    /** @type {Set<string>} the keys of the results that this tab knows of */
    this.seen = new Set();
    /** @type {{key: string, record: string}[]} what readOldest last gave */
    this.oldest = [];
  }

  /** @param {number} item */
  read(item) {
    if (item < ITEM_KEYS.length) return localStorage.getItem(ITEM_KEYS[item]);
    const unseen = gameKeys().filter((key) => !this.seen.has(key));
    for (const key of unseen) this.seen.add(key);
    if (item !== LAST_RESULTS) return asLog(loggedGames(unseen));
    return localStorage.getItem(ITEM_KEYS[1]) === null ? asLog(loggedGames(unseen).slice(-30)) : null;
  }

  /** @param {string} key @param {string} entry @param {string} current */
  commit(key, entry, current) {
    const isNew = localStorage.getItem(key) === null;
    if (isNew) localStorage.setItem(key, entry);
    try {
      localStorage.setItem(ITEM_KEYS[0], current);
    } catch (error) {
      if (isNew) localStorage.removeItem(key);
      throw error;
    }
    this.seen.add(key);
  }

  /** @param {number} item */
  rescue(item) {
    let number = 1;
    while (localStorage.getItem(`tictactoe:damaged-${number}`) !== null) number++;
    localStorage.setItem(`tictactoe:damaged-${number}`, localStorage.getItem(ITEM_KEYS[item]) ?? '');
    localStorage.removeItem(ITEM_KEYS[item]);
    return `tictactoe:damaged-${number}`;
  }

  /** @param {number} games */
  readOldest(games) {
    this.oldest = loggedGames(gameKeys()).slice(0, games);
    return (localStorage.getItem(TOTALS_KEY) ?? '') + asLog(this.oldest);
  }

  /** The games go first, for there is no room until they have. @param {string} totals */
  replaceOldest(totals) {
    for (const { key } of this.oldest) localStorage.removeItem(key);
    try {
      localStorage.setItem(TOTALS_KEY, totals);
    } catch (error) {
      for (const { key, record } of this.oldest) localStorage.setItem(key, record);
      throw error;
    }
  }

  /** Text becomes the answer, and an exception -1. @param {() => string | number | null | void} action */
  attempt(action) {
    try {
      const result = action();
      if (typeof result !== 'string') return result ?? 0;
      this.answer = new TextEncoder().encode(result);
      return 1;
    } catch (error) {
      this.full = error instanceof DOMException && error.name === 'QuotaExceededError';
      return -1;
    }
  }

  /** @returns {Imports} */
  imports() {
    return {
      answerSize: () => this.answer.length,
      copyAnswer: (core, to) => new Uint8Array(core.memory.buffer).set(this.answer, to),
      date: () => this.attempt(() => new Date().toISOString().replace(/\.\d+/, '')),
      read: (_, item) => this.attempt(() => this.read(item)),
      write: (core, item, text) => this.attempt(() => localStorage.setItem(ITEM_KEYS[item], core.text(text))),
      commit: (core, game, entry, current) => this.attempt(() =>
        this.commit(GAME_PREFIX + BigInt.asUintN(64, BigInt(game)), core.text(entry), core.text(current))),
      rescue: (_, item) => this.attempt(() => this.rescue(item)),
      logLength: () => this.attempt(() => gameKeys().length),
      readOldest: (_, games) => this.attempt(() => this.readOldest(games)),
      replaceOldest: (core, totals) => this.attempt(() => this.replaceOldest(core.text(totals))),
      isFull: () => this.full,
    };
  }
}

/** The id of the game that this tab had before a reload, or 0. */
function ownGame() {
  try {
    return BigInt(sessionStorage.getItem(OWN_GAME_KEY) ?? 0);
  } catch {
    return 0n;
  }
}

/** @param {string} id */
function rememberOwnGame(id) {
  try {
    sessionStorage.setItem(OWN_GAME_KEY, id);
  } catch {
    // A reload then opens the game that was played last, in whichever tab.
  }
}
