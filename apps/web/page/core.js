// The WebAssembly module, as plain calls. The worker runs this class too, from its source text,
// so it must use nothing else of the page.

/**
 * @typedef {'X' | 'O'} Mark
 * @typedef {{label: string, mark: Mark | null, in_line: boolean, note: string, value: string,
 *   best: boolean}} Square
 * @typedef {{ticket: number, pause_ms: number, instant: boolean}} Task
 * @typedef {{name: string, label: string, help: string, place: string, useful: boolean,
 *   keys: string[]}} Control
 * @typedef {{name: string, label: string, value: number, least: number,
 *   choices: (string | number)[]}} Field
 *
 * @typedef {object} View What apps/web/wasm/page_view.c writes. Squares are numbered from 1.
 * @property {string} mode
 * @property {Mark} lead
 * @property {Mark | null} next
 * @property {string} size
 * @property {number} cols
 * @property {number} rows
 * @property {number} line
 * @property {boolean} misere
 * @property {boolean} auto_playing
 * @property {number} x_wins
 * @property {number} o_wins
 * @property {number} draws
 * @property {number[]} moves
 * @property {number} cursor
 * @property {boolean} past
 * @property {string} players
 * @property {string} rules
 * @property {string} headline
 * @property {string} message
 * @property {'news' | 'refusal' | 'question' | 'damaged' | 'newer'} kind of the remark
 * @property {string} remark
 * @property {string} final the score of a set that has just been stopped
 * @property {Square[]} squares
 * @property {number[][]} strikes the ends of each complete line
 * @property {{mark: Mark, label: string, mistake: boolean}[]} history
 * @property {Control[]} controls
 * @property {string} link the end of an address that holds this game
 * @property {Task | null} task
 * @property {string} kept the record to resume from
 */

class Core {
  /** @param {BufferSource} module */
  static async load(module) {
    // The C library's snprintf links these in, and never calls them.
    const badFile = () => 8;
    const system = { fd_close: badFile, fd_seek: badFile, fd_write: badFile };
    const { instance } = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
    return new Core(instance.exports);
  }

  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.c = /** @type {Record<string, (...args: (number | bigint)[]) => number>} */ (exports);
    this.c._initialize();
  }

  /** @param {number} result of a call that gives 0 when out of memory */
  checked(result) {
    if (!result) throw new Error('out of memory');
    return result;
  }

  /** @param {(string | Uint8Array)[]} parts */
  give(...parts) {
    const chunks = parts.map((part) => (typeof part === 'string' ? new TextEncoder().encode(part) : part));
    let at = this.checked(this.c.web_input(chunks.reduce((size, chunk) => size + chunk.length, 0)));
    for (const chunk of chunks) {
      new Uint8Array(this.memory.buffer).set(chunk, at);
      at += chunk.length;
    }
  }

  /** @param {number} address */
  text(address) {
    const bytes = new Uint8Array(this.memory.buffer, this.checked(address));
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {number} address @returns {View} */
  view(address) {
    return JSON.parse(this.text(address));
  }

  /** @param {string | null} kept @param {bigint} seed */
  start(kept, seed) {
    if (kept === null) return this.view(this.c.web_start(seed));
    this.give(kept);
    return this.view(this.c.web_resume(seed));
  }

  /** @param {string} link @param {bigint} seed */
  visit(link, seed) {
    this.give(link);
    return this.view(this.c.web_visit(seed));
  }

  /** @param {string} line @param {boolean} agreed */
  command(line, agreed) {
    this.give(line);
    return this.view(this.c.web_command(Number(agreed)));
  }

  /** @param {string} name @param {Uint8Array} bytes */
  loadFile(name, bytes) {
    this.give(`${name}\0`, bytes);
    return this.view(this.c.web_load());
  }

  /** @param {Date} date */
  record(date) {
    this.give(date.toISOString().replace(/\.\d+/, ''));
    return this.text(this.c.web_record());
  }

  /** @param {string} link @returns {{trouble: string, has_game: boolean, seed: string | null}} */
  readLink(link) {
    this.give(link);
    return JSON.parse(this.text(this.c.web_read_link()));
  }

  /** @returns {Field[]} */
  openForm() {
    return JSON.parse(this.text(this.c.web_form_open()));
  }

  /** @param {string} name @param {number} value @returns {Field[]} */
  setField(name, value) {
    this.give(name);
    return JSON.parse(this.text(this.c.web_form_set(value)));
  }

  submitForm() {
    return this.view(this.c.web_form_submit());
  }

  taskBytes() {
    return new Uint8Array(this.memory.buffer, this.c.web_task(), this.c.web_task_size());
  }

  answerBytes() {
    return new Uint8Array(this.memory.buffer, this.c.web_answer(), this.c.web_answer_size());
  }

  /** @param {Uint8Array} task @returns {Uint8Array} the answer */
  doTask(task) {
    this.taskBytes().set(task);
    this.checked(this.c.web_do_task());
    return this.answerBytes().slice();
  }

  /** @param {Uint8Array} answer */
  finishTask(answer) {
    this.answerBytes().set(answer);
    return this.view(this.c.web_finish_task());
  }
}
