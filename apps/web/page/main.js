// The loop: get an action, take it, show the board and status.

const MOST_FILE_BYTES = 64 << 20;
const RETRY_MS = 3000;

const randomNumber = () => crypto.getRandomValues(new BigUint64Array(1))[0];
const bareAddress = () => location.href.split('#')[0];

/** @param {string} name @param {string} text */
function download(name, text) {
  const link = make('a', '');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

class Page {
  /** @param {Core} core @param {Uint8Array} module */
  constructor(core, module) {
    this.core = core;
    this.thinker = new Thinker(core, module);
    this.board = new Board((square) => this.send(square));
    core.warn = showNotice;
    const { seed } = core.readLink(location.hash.slice(1));
    this.view = core.start(seed === null ? randomNumber() : BigInt(seed), randomNumber(), ownGame());
    buildControls(this.view.controls);
  }

  /** @param {View} view */
  displayCurrentState(view) {
    while (view.task?.instant && view.task.pause_ms === 0) {
      const remark = view.remark;
      view = { ...this.core.finishTask(this.core.doTask(this.core.taskBytes())), remark };
    }
    this.view = view;
    rememberOwnGame(view.game_id);
    this.board.draw(view);
    drawPanel(view);
    // A game is chosen by its place in the list, so an open list must not fall behind.
    if (document.querySelector('#games[open]')) drawGames(this.core.games());
    if (view.task) this.thinker.workOn(view.task, (answer) => this.displayCurrentState(this.core.finishTask(answer)));
    else this.thinker.cancel();
  }

  /** Loads the game that the address holds, if any. It leaves the address, or a reload would load it again. */
  follow() {
    const link = location.hash.slice(1);
    const { trouble, has_game: shared } = this.core.readLink(link);
    if (trouble) showNotice(trouble);
    if (shared) for (const dialog of document.querySelectorAll('dialog')) dialog.close('cancel');
    this.displayCurrentState(shared ? this.core.openLink(link) : this.view);
    if (trouble || shared) history.replaceState(null, '', bareAddress());
  }

  /** Shows a view that the player did not ask for, so the last remark stays. @param {View} view */
  refresh(view) {
    this.displayCurrentState({ ...view, kind: this.view.kind, remark: this.view.remark });
  }

  look() {
    if (!document.querySelector('dialog[open]')) this.refresh(this.core.look());
  }

  keepAgain() {
    if (this.view.failing) this.refresh(this.core.keep());
  }

  showGames() {
    this.send('games');
    drawGames(this.core.games());
    findAs('#games form', HTMLFormElement).onsubmit = (event) => {
      const [verb, number] = event.submitter?.getAttribute('value')?.split(' ') ?? [];
      if (!number) return;
      findAs('#games', HTMLDialogElement).close();
      const view = this.core.command(`restore ${number}`, false);
      this.displayCurrentState(verb === 'review' ? this.core.command('review', false) : view);
    };
    openDialog('games');
  }

  /** @param {View} view */
  showFinalScore(view) {
    setText('#final-score', view.final);
    find('#final').oncancel = () => view.put_aside && this.send('restore');
    openDialog('final').then((answer) => answer === 'set-up' && this.press('setup'));
  }

  /** @param {string} command @param {boolean} agreed */
  send(command, agreed = false) {
    const view = this.core.command(command, agreed);
    this.displayCurrentState(view);
    if (view.kind === 'question') {
      setText('#retry-question', view.remark);
      openDialog('retry').then((answer) => answer === 'yes' && this.send(command, true));
    } else if (view.kind === 'news' && view.final) {
      this.showFinalScore(view);
    }
  }

  /** @param {File} file */
  async open(file) {
    const bytes = file.size <= MOST_FILE_BYTES ? await file.arrayBuffer().catch(() => null) : null;
    if (bytes) this.displayCurrentState(this.core.loadFile(file.name, new Uint8Array(bytes)));
    else showNotice(`Cannot load ${file.name}: ${file.size > MOST_FILE_BYTES ? 'it is over 64 MiB' : 'it could not be read'}.`);
  }

  /** Some controls the page sees to itself; the rest are the game set's. @param {string} name */
  press(name) {
    if (name === 'setup') askSetUp(this.core, () => this.displayCurrentState(this.core.submitForm()));
    else if (name === 'share') showLink(`${bareAddress()}#${this.view.link}`);
    else if (name === 'save') download('tictactoe-game.txt', this.core.record());
    else if (name === 'log') download('games.txt', this.core.log());
    else if (name === 'load') find('#file').click();
    else if (name === 'help') openDialog('help');
    else if (name === 'games') this.showGames();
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
    addEventListener('focus', () => this.look());
    addEventListener('storage', () => this.look());
    addEventListener('pagehide', () => this.keepAgain());
    setInterval(() => this.keepAgain(), RETRY_MS);
    const chooser = findAs('#file', HTMLInputElement);
    chooser.onchange = async () => {
      if (chooser.files?.[0]) await this.open(chooser.files[0]);
      chooser.value = '';
    };
  }
}

async function main() {
  const module = Uint8Array.from(atob(find('#module').textContent ?? ''), (byte) => byte.charCodeAt(0));
  const page = new Page(await Core.load(module, new Shelf().imports()), module);
  prepareDialogs();
  page.listen();
  page.follow();
}

main().catch((error) => showNotice(`The game could not start: ${error.message}. It needs WebAssembly.`));
