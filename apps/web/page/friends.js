// Playing a friend: making a room, inviting, joining and leaving.

const LAST_ROOM_KEY = 'tictactoe:last-room';

/** @param {string} selector of a field @param {Mark} mark */
const nameSetting = (selector, mark) => `${mark.toLowerCase()}-name="${findAs(selector, HTMLInputElement).value.replaceAll('"', "'")}"`;

/** @param {string[]} rows with 1 for a dark module */
function drawQrCode(rows) {
  const dark = rows.flatMap((row, y) => [...row].map((module, x) => (module === '1' ? `M${x} ${y}h1v1h-1z` : '')));
  findAs('#qr', SVGElement).setAttribute('viewBox', `0 0 ${rows.length} ${rows.length}`);
  findAs('#qr path', SVGElement).setAttribute('d', dark.join(''));
}

/** @param {string | undefined} id to remember @returns {string} the room that this browser last had a seat in */
function lastRoom(id = undefined) {
  try {
    if (id) localStorage.setItem(LAST_ROOM_KEY, id);
    return localStorage.getItem(LAST_ROOM_KEY) ?? '';
  } catch {
    return [...seatsTaken.keys()].pop() ?? '';
  }
}

class Friends {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.dialogs = page.dialogs;
    /** @type {Room | undefined} */
    this.room = undefined;
    this.greeted = false;
    this.asking = false;
    find('#play-friend').hidden = !fromServer;
    document.addEventListener('visibilitychange', () => this.room?.reconnect());
    addEventListener('online', () => this.room?.reconnect());
    addEventListener('storage', () => this.room?.sitDown());
  }

  /** @param {View} view */
  choose(view) {
    let rules = `size=${view.size} line=${view.line} misere=${view.misere}`;
    /** @param {Preset[]} presets */
    const draw = (presets) => drawPresets('#friend .choice', presets).forEach((button, index) => {
      button.onclick = () => {
        rules = presets[index].command.replace('setup ', '');
        setText('#friend-rules', '');
        draw(presets.map((preset, other) => ({ ...preset, chosen: other === index })));
      };
    });
    draw(view.preset_games);
    setText('#friend-rules', view.preset_games.some(({ chosen }) => chosen) ? '' : `Or as you have set up: ${view.rules}.`);
    find('#friend [data-command=return]').hidden = !keptSeat(lastRoom());
    this.dialogs.open('friend', (answer) => answer === 'invite' && this.create(`${rules} ${nameSetting('#maker-name', 'X')}`));
  }

  /** @param {string} settings */
  async create(settings) {
    const made = await post('rooms', settings);
    showNotice(made.status !== 201 ? made.error : keepSeat(made.room, made) ? '' : UNKEPT_SEAT, 'room');
    if (made.status === 201) this.go(made.room);
  }

  /** @param {string} id */
  go(id = lastRoom()) {
    history.pushState(null, '', `#room=${id}`);
    this.enter(id);
  }

  /** @param {string} id */
  enter(id) {
    this.dialogs.close();
    this.leave();
    this.greeted = false;
    this.room = new Room(id, () => this.draw(), (reason) => {
      keepSeat(id, undefined);
      this.leave();
      forgetLink();
      showNotice(reason, 'room');
    });
  }

  leave() {
    if (!this.room) return;
    this.room.close();
    this.room = undefined;
    this.dialogs.close();
    showNotice('', 'server');
    this.page.thinker.cancel();
    this.page.displayCurrentState(this.page.core.leaveRoom());
  }

  /** The browser's Back returns to the room. */
  goHome() {
    if (this.room) history.pushState(null, '', bareAddress());
    this.leave();
  }

  draw() {
    if (!this.room) return;
    const { id, state, seat, online, refusal } = this.room;
    if (online || refusal || !state) showNotice(online ? '' : refusal || 'The server does not answer. Trying again...', 'server');
    if (!state) {
      this.page.displayCurrentState(this.page.view);
      return;
    }
    if (!this.greeted) this.page.thinker.cancel();
    if (seat) lastRoom(id);
    this.page.displayCurrentState(this.page.core.followRoom(state, seat?.mark, online));
    find('#room').classList.toggle('apart', !online || state.seat_free || !state.x_connected || !state.o_connected);
    const open = this.dialogs.current?.dialog;
    if (!state.seat_free && open?.matches('#join, #invitation.to-play')) this.dialogs.close();
    // Or a late Yes would resign the next game.
    if (this.page.view.over && open?.matches('#consent')) this.dialogs.close();
    if (!this.greeted && state.seat_free && !open) {
      if (!seat) this.offerSeat(state);
      else if (state.version === 0) this.invite();
    }
    this.greeted = true;
  }

  /** @param {RoomState} state */
  offerSeat(state) {
    setText('#join-title', `${state.x_name ?? 'A friend'} invites you to play`);
    setText('#join-rules', this.page.view.goal);
    this.dialogs.open('join', (answer) => answer === 'join' && this.join());
  }

  async join() {
    if (this.asking) return;
    this.asking = true;
    showNotice(await this.room?.join(nameSetting('#joiner-name', 'O')) ?? '', 'room');
    this.asking = false;
  }

  async invite() {
    const { room } = this;
    const answer = await post(`rooms/${room?.id}/invitation`, bareAddress().split('?')[0]);
    if (answer.status !== 200) showNotice(answer.error, 'server');
    if (answer.status !== 200 || room !== this.room || this.dialogs.current) return;
    const toPlay = Boolean(room?.state?.seat_free);
    find('#invitation').classList.toggle('to-play', toPlay);
    setText('#invitation-title', toPlay ? 'Invite a friend' : 'Invite others to watch');
    find('#only-local').hidden = !answer.local;
    drawQrCode(answer.qr);
    offerLink(findAs('#room-link', HTMLInputElement), answer.link, find('#copy-room'), '#room-copied');
    this.dialogs.open('invitation');
  }

  /** @param {string} command */
  async send(command) {
    /** @param {string | undefined} remark */
    const say = (remark) => remark && this.page.displayCurrentState({ ...this.page.view, kind: 'refusal', remark });
    if (this.room?.state?.seat_free && ['new', 'undo', 'resign'].includes(command)) say('Nobody has joined yet.');
    else say(await this.room?.send(command));
  }
}
