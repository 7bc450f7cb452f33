// Where a game lives between visits: the browser's storage, and links.

class Shelf {
  // All pages opened from disk share one storage, hence the prefix.
  static key = 'tictactoe:current';

  /** @param {(trouble: string) => void} warn */
  constructor(warn) {
    this.warn = warn;
    this.warned = false;
    this.offLimits = false;
    /** @type {string | null} what this page last read or wrote; it stands in for blocked storage */
    this.latest = null;
    this.unsaved = false;
  }

  read() {
    if (!this.offLimits && !this.unsaved) this.attempt(() => (this.latest = localStorage.getItem(Shelf.key)));
    return this.latest;
  }

  /** @param {string} record */
  write(record) {
    if (record === this.latest) return;
    this.latest = record;
    if (!this.offLimits) this.unsaved = !this.attempt(() => localStorage.setItem(Shelf.key, record));
  }

  /** What cannot be read whole is never written over. @param {View} view made from `latest` */
  protect(view) {
    if (view.kind === 'newer') {
      this.offLimits = true;
      this.warn(`The kept game is left untouched: ${view.remark}. This game is not being saved.`);
    } else if (view.kind === 'damaged') {
      this.offLimits = !this.attempt(() => localStorage.setItem(`tictactoe:damaged-${Date.now()}`, `${this.latest}`));
      this.warn(`The kept game was damaged (${view.remark}); what is whole in it is used.`);
    }
  }

  /** @param {() => unknown} action */
  attempt(action) {
    try {
      action();
      return true;
    } catch {
      if (!this.warned) this.warn('This browser does not let the page save, so a reload will lose the game.');
      this.warned = true;
      return false;
    }
  }
}

/** A link holds a record's tags and moves; with no version, it is of the first. @param {View} view */
function linkTo(view) {
  const misere = view.misere ? '&misere=on' : '';
  const moves = view.history.map((move) => move.label).join(',');
  const page = location.href.split('#')[0];
  return `${page}#size=${view.size}&line=${view.line}&lead=${view.lead}${misere}&moves=${moves}`;
}

/** @returns {{seed?: bigint, record?: string, trouble?: string}} what the page's address asks for */
function readLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const seed = fields.get('seed');
  const moves = fields.get('moves');
  fields.delete('seed');
  fields.delete('moves');
  if (seed !== null && !(/^\d{1,20}$/.test(seed) && BigInt(seed) < 2n ** 64n)) {
    return { trouble: 'Cannot use the link: its seed must be a whole number, 0 or more.' };
  }
  if (moves === null && [...fields].length > 0) return { trouble: 'Cannot load the link: there is no game in it.' };
  const tags = [...fields].map(([name, value]) => `[${name} ${JSON.stringify(value)}] `).join('');
  return {
    seed: seed === null ? undefined : BigInt(seed),
    // With a tag in front, moves that cannot be read are not passed over as a title.
    record: moves === null ? undefined : `[Source "link"] ${tags}${moves || '*'}`,
  };
}
