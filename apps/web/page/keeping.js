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

/** @param {View} view */
const linkTo = (view) => `${location.href.split('#')[0]}#${view.link}`;
