// The loop: get an action, take it, show the board and status.

const MOST_FILE_BYTES = 64 << 20;

class Page {
  /** @param {Core} core @param {Uint8Array} module */
  constructor(core, module) {
    this.core = core;
    this.thinker = new Thinker(core, module);
    this.shelf = new Shelf(showNotice);
    this.board = new Board((square) => this.send(square));
    this.visiting = false; // a shared game is in play, and the player's own is left as it was
    this.view = core.start(null, 0n);
    buildControls(this.view.controls);
  }

  /** Keeps the game, then shows it. @param {View} view */
  displayCurrentState(view) {
    while (view.task?.instant && view.task.pause_ms === 0) {
      const remark = view.remark;
      view = { ...this.core.finishTask(this.core.doTask(this.core.taskBytes())), remark };
    }
    this.view = view;
    if (!this.visiting) this.shelf.write(view.kept);
    else if (location.href !== linkTo(view)) history.replaceState(null, '', linkTo(view));
    find('#visiting').hidden = !this.visiting;
    this.board.draw(view);
    drawPanel(view);
    if (view.task) this.thinker.workOn(view.task, (answer) => this.displayCurrentState(this.core.finishTask(answer)));
    else this.thinker.cancel();
  }

  /** Plays what the address asks for: a shared game, or else the player's own. */
  follow() {
    const { trouble, has_game: shared, seed: given } = this.core.readLink(location.hash.slice(1));
    const seed = given === null ? crypto.getRandomValues(new BigUint64Array(1))[0] : BigInt(given);
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    this.thinker.cancel();
    if (trouble) {
      showNotice(trouble);
      history.replaceState(null, '', '#');
    }
    this.visiting = shared;
    const view = shared ? this.core.visit(location.hash.slice(1), seed) : this.core.start(this.shelf.read(), seed);
    if (!shared) {
      this.shelf.protect(view);
      view.remark = '';
    }
    this.displayCurrentState(view);
  }

  /** Another tab may have played on; writing over its score would lose it. */
  catchUp() {
    const behind = !this.visiting && this.shelf.latest !== this.shelf.read();
    if (behind) this.follow();
    return behind;
  }

  /** @param {string} command @param {boolean} agreed */
  send(command, agreed = false) {
    if (this.catchUp()) return this.view; // the command was meant for a board that is gone
    const view = this.core.command(command, agreed);
    this.displayCurrentState(view);
    if (view.kind === 'question') {
      setText('#retry-question', view.remark);
      openDialog('retry').then((answer) => answer === 'yes' && this.send(command, true));
    } else if (view.kind === 'news' && view.final) {
      setText('#final-score', view.final);
      openDialog('final').then((answer) => answer === 'set-up' && this.press('setup'));
    }
    return view;
  }

  download() {
    const link = make('a', '');
    link.href = URL.createObjectURL(new Blob([this.core.record(new Date())], { type: 'text/plain' }));
    link.download = 'tictactoe-game.txt';
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** @param {File} file */
  async open(file) {
    const bytes = file.size <= MOST_FILE_BYTES ? await file.arrayBuffer().catch(() => null) : null;
    if (bytes) this.displayCurrentState(this.core.loadFile(file.name, new Uint8Array(bytes)));
    else showNotice(`Cannot load ${file.name}: ${file.size > MOST_FILE_BYTES ? 'it is over 64 MiB' : 'it could not be read'}.`);
  }

  /** Some controls the page sees to itself; the rest are the game set's. @param {string} name */
  press(name) {
    if (name === 'setup') askSetUp(this.core, () => this.catchUp() || this.displayCurrentState(this.core.submitForm()));
    else if (name === 'share') showLink(linkTo(this.view));
    else if (name === 'save') this.download();
    else if (name === 'load') find('#file').click();
    else if (name === 'help') openDialog('help');
    else if (name === 'leave') location.hash = '';
    else this.send(name);
  }

  /** @param {MouseEvent} event */
  click(event) {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    const { command, press } = button?.dataset ?? {};
    // On a phone, reaching these buttons may have scrolled their answer away.
    if (command === 'hint' || command === 'review') find('#frame').scrollIntoView({ block: 'nearest' });
    if (command) this.press(command);
    else if (press === 'dismiss') button?.parentElement?.remove();
    else if (press) this.press(press);
  }

  /** Each button names its own keys. @param {KeyboardEvent} event */
  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
    const arrow = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'].indexOf(event.key);
    const button = document.querySelector(`[data-keys~="${CSS.escape(event.key)}"]`);
    if (arrow >= 0) this.board.step([-1, 1, 0, 0][arrow], [0, 0, -1, 1][arrow]);
    else if (/^\d$/.test(event.key) && this.view.squares[0].label === '1') this.send(event.key);
    else if (button instanceof HTMLElement) button.click();
    else return;
    event.preventDefault();
  }

  listen() {
    addEventListener('click', (event) => this.click(event));
    addEventListener('keydown', (event) => this.key(event));
    addEventListener('hashchange', () => this.follow());
    addEventListener('focus', () => this.catchUp());
    document.addEventListener('visibilitychange', () => document.hidden || this.catchUp());
    const chooser = findAs('#file', HTMLInputElement);
    chooser.onchange = async () => {
      if (chooser.files?.[0]) await this.open(chooser.files[0]);
      chooser.value = '';
    };
  }
}

async function main() {
  const module = Uint8Array.from(atob(find('#module').textContent ?? ''), (byte) => byte.charCodeAt(0));
  const page = new Page(await Core.load(module), module);
  prepareDialogs();
  page.listen();
  page.follow();
}

main().catch((error) => showNotice(`The game could not start: ${error.message}. It needs WebAssembly.`));
