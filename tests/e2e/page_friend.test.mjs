// Real browsers, each with a storage of its own, play through the server.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { comesTo, pageTest, visitorsTest } from './browser.mjs';
import { read, root, runProgram, scratch } from './programs.mjs';
import { Proxy } from './proxy.mjs';
import { freePort, Server, withoutServer } from './server.mjs';
import { until } from './terminal.mjs';

const nginx = join(root, 'build/nginx/nginx');
const inDialog = (me, name) => me.page.locator('dialog[open]').getByRole('button', { name }).click();
const company = (me, pattern) => me.shows(pattern, '#company');

async function invite(me, name, game = '3 in a row') {
  await me.click('Play a friend');
  await inDialog(me, game);
  await me.page.locator('#maker-name').fill(name);
  await inDialog(me, /^Invite$/);
  await me.page.locator('#invitation[open]').waitFor();
  return me.page.locator('#room-link').inputValue();
}

async function playInTurn(players, squares) {
  for (const [index, square] of squares.split(' ').entries()) {
    await players[index % 2].shows(/Your turn/);
    await players[index % 2].place(square);
    await players[index % 2].shows(new RegExp(`took ${square}`));
  }
}

const roomOf = (link) => link.split('=')[1];
const inRoom = (me, parts) => comesTo(() => me.page.$eval('#room', ({ dataset }, keys) => Object.fromEntries(keys.map((key) => [key, dataset[key]])), Object.keys(parts)), parts);
const offered = (me, commands) => comesTo(() => me.page.$$eval('#offers button', (all) => all.map(({ dataset }) => dataset.command).sort().join(' ')), commands);
const take = (me, command) => me.page.locator(`#offers [data-command=${command}]`).click();
const openDialog = (me, id) => comesTo(() => me.page.evaluate(() => document.querySelector('dialog[open]')?.id), id);
const titled = (me, pattern) => comesTo(async () => pattern.test(await me.page.title()), true, String(pattern));
const pass = (me, ms) => me.page.clock.fastForward(ms);
const hide = (hidden = true) => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
};

async function takeSeat(me, name = '') {
  await me.page.locator('#joiner-name').fill(name);
  await inDialog(me, 'Join');
}

/** Ann and Bob are seated, and reach the server through a proxy. */
async function pair(t, visit, { names = ['Ann', 'Bob'], game, ...options } = {}) {
  const server = await Server.start(t);
  const proxy = await Proxy.start(t, { '/': server });
  const ann = await visit(proxy.url, options);
  const link = await invite(ann, names[0], game);
  const bob = await visit(link, options);
  await takeSeat(bob, names[1]);
  await inRoom(bob, { seat: 'O', link: 'online' });
  await openDialog(ann, undefined);
  return { server, proxy, ann, bob, link };
}

/** Waits until Games lists these: a room as its moves, with ! if it waits for the player and ? if it is gone. */
async function lists(me, expected) {
  await me.press('G');
  await comesTo(() => me.page.$eval('#games[open]', (dialog, keys) => {
    const line = ({ dataset }) => (dataset.score ?? dataset.moves) + (dataset.awaitsYou === 'true' ? '!' : '') + (dataset.gone === 'true' ? '?' : '');
    return Object.fromEntries(keys.map((key) => [key, [...dialog.querySelectorAll(`.${key}`)].map(line).sort()]));
  }, Object.keys(expected)), expected);
  await me.press('Escape');
}

/** As a camera would: from the pixels, by a decoder that shares nothing with the server's encoder. */
async function scan(me) {
  const { default: decode } = await import('jsqr');
  const picture = (await me.page.locator('#qr').screenshot()).toString('base64');
  const { pixels, width, height } = await me.page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${source}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { pixels: [...canvas.getImageData(0, 0, image.width, image.height).data], width: image.width, height: image.height };
  }, picture);
  return decode(Uint8ClampedArray.from(pixels), width, height).data;
}

pageTest('from a disk it offers no friend, and a room\'s link makes no request', async (me) => {
  assert.equal(await me.button('Play a friend').count(), 0);
  await me.shows(/Cannot load the link/, '#notices');
}, { fragment: `#room=${'a'.repeat(32)}` });

visitorsTest('two friends and a watcher play a set, through a reload, a cut connection and kill -9', withoutServer, async (t, visit) => {
  const server = await Server.start(t);
  const line = await Proxy.start(t, { '/': server });
  const ann = await visit(server.url);
  await ann.place('5');
  const link = await invite(ann, '<i>Ann</i>');
  assert.equal(await scan(ann), link);

  const watcher = await visit(link);
  await inDialog(watcher, 'Just watch');
  const bob = await visit(link.replace(server.url, line.url));
  await bob.shows(/<i>Ann<\/i> invites you/, '#join');
  await inDialog(bob, 'Join');
  await company(ann, /You are X\. O is connected/);
  await bob.place('9');
  await bob.shows(/not your turn/);
  await watcher.place('9');
  await watcher.shows(/only watching/);

  await playInTurn([ann, bob], '1 9');
  await ann.press('t');
  await ann.shows(/not possible/);
  await bob.click('Ask to undo');
  await ann.click('Agree to undo');
  await bob.shows(/Your turn/);
  await bob.reload();
  await playInTurn([bob, ann], '4 2');

  line.fate = () => ({ drop: 'request' });
  line.cut();
  await company(ann, /O is not connected/);
  await company(bob, /connection is lost/);
  await bob.place('5');
  await inRoom(bob, { outbox: '1' });
  line.fate = () => ({});
  await ann.shows(/O took 5/);

  await server.crash();
  await company(ann, /connection is lost/);
  await ann.place('3');
  await server.launch();
  await ann.shows(/You have won/);
  await watcher.shows(/<i>Ann<\/i> has won/);

  await take(ann, 'new');
  await offered(bob, 'decline new review');
  await take(bob, 'review');
  await bob.shows(/You played 4, which lets X force a win/);
  await take(bob, 'new');
  await playInTurn([bob, ann], '5 1');
  await bob.menu('Resign');
  await ann.menu('Resign');
  await inDialog(ann, 'Yes');
  await bob.shows(/You have won/);
  await openDialog(bob, undefined);
  await bob.reload();
  for (const each of [ann, bob, watcher]) await each.has({ status: 'o_won', score: '1-1-0' });
  for (const each of [ann, bob]) await lists(each, { room: ['5 1'], finished: ['1 4 2 5 3', '5 1'], set: ['1-1-0'] });
  assert.match(await bob.page.locator('#games .finished[data-moves="5 1"]').textContent(), /Ann<\/i> resigned/);
  await lists(watcher, { room: [], finished: [] });

  await ann.click('Leave');
  assert.deepEqual([(await ann.position())[4], await ann.score()], ['X', '0-0-0']);
});

visitorsTest('Games lists every room with whose turn it is, opens one and forgets one', withoutServer, async (t, visit) => {
  const { server, proxy, ann, bob, link } = await pair(t, visit, { clock: true });
  await playInTurn([ann], '5');
  await titled(ann, /Waiting for Bob/);
  await ann.click('Leave');
  const second = await invite(ann, 'Ann');
  await server.ask('POST', `rooms/${roomOf(second)}/seat`, 'o-name=Cy');
  await playInTurn([ann], '9');
  await ann.open('', proxy.url);
  await lists(ann, { room: ['5', '9'] });
  await playInTurn([bob], '1');
  await pass(ann, 20_000);
  await titled(ann, /Your turn against Bob/);
  await lists(ann, { room: ['5 1!', '9'] });

  await ann.inGames('9', 'Forget');
  await inDialog(ann, 'Yes');
  await inDialog(ann, 'Open');
  assert.equal(ann.page.url(), link);
  await playInTurn([ann], '2');
  await lists(ann, { room: ['5 1 2'] });
  assert.ok(!Object.keys(await ann.stored()).some((key) => key.includes(roomOf(second))));
});

visitorsTest('every game reaches a player who was away, once, and a room that is gone takes nothing along', withoutServer, async (t, visit) => {
  const { server, proxy, ann, bob, link } = await pair(t, visit);
  await playInTurn([ann, bob], '1 4');
  const stored = await bob.stored();
  const { token } = JSON.parse(stored[`tictactoe:seat:/${roomOf(link)}`]);
  const asBob = (command) => server.ask('POST', `rooms/${roomOf(link)}/commands`, command, token);
  await bob.page.goto('about:blank');
  for (const [squares, resigns] of [[[], true], [['2'], false], [['3'], true]]) {
    for (const square of squares) await asBob(square);
    if (resigns) await asBob('resign');
    const { revision } = await asBob('new');
    await inRoom(ann, { revision: String(revision) });
    await take(ann, 'new');
    await ann.has({ moves: '' });
  }
  await playInTurn([ann], '7');
  const games = { finished: ['1 4', '3'], unfinished: ['2'], set: ['2-0-0'] };
  await lists(ann, { room: ['7'], ...games });
  await bob.open('', proxy.url);
  await lists(bob, { room: ['7!'], ...games });
  await bob.press('b');
  await bob.has({ moves: '', score: '0-0-0' }, 'Restore leaves what was played in a room alone');
  await bob.inGames('2', 'Forget');
  await inDialog(bob, 'Yes');

  proxy.servers['/'] = await Server.start(t);
  await bob.open('', link);
  await inRoom(bob, { link: 'gone' });
  await bob.has({ moves: '7' });
  await lists(bob, { ...games, room: ['7?'], unfinished: [] });
  await bob.place('8');
  await bob.shows(/8 was refused.*no such room/, '#notices');
  proxy.servers['/'] = server;
  await bob.reload();
  await playInTurn([bob], '8');
  await bob.open(`#room=${'0'.repeat(32)}`, proxy.url);
  await bob.shows(/no such room/, '#notices');
});

visitorsTest('seats are filed by the path of their server, and those of version 1 still open', withoutServer, async (t, visit) => {
  const server = await Server.start(t);
  const proxy = await Proxy.start(t, { '/': await Server.start(t), '/2/': server });
  const room = await server.room();
  const id = room.path.split('/')[1];
  const ann = await visit(proxy.url);
  const old = { [`tictactoe:seat:${id}`]: JSON.stringify({ token: room.tokens.X, mark: 'X' }), 'tictactoe:last-room': id, [`tictactoe:room:/2/${id}`]: '{"for_page' };
  await ann.page.evaluate((items) => Object.assign(localStorage, items) && null, old);
  await ann.open(`#room=${id}`, proxy.url);
  await ann.shows(/no such room/, '#notices');
  await ann.open('', `${proxy.url}2/`);
  await titled(ann, /Your turn/);
  await ann.inGames('', 'Open');
  await playInTurn([ann], '5');
  assert.deepEqual(Object.keys(await ann.stored()).filter((key) => key.includes(':seat:')), [`tictactoe:seat:/2/${id}`]);
  await ann.open('', proxy.url);
  await lists(ann, { room: [] });
});

visitorsTest('a seat outlasts Back and Leave where nothing is stored, and reaches a second tab', withoutServer, async (t, visit) => {
  const server = await Server.start(t);
  const ann = await visit(server.url, { init: () => Object.defineProperty(globalThis, 'localStorage', { get: () => { throw new DOMException('', 'SecurityError'); } }) });
  const link = await invite(ann, 'Alexandra Montgomery');
  await ann.page.goBack();
  await openDialog(ann, undefined);
  await ann.page.goForward();
  await inDialog(ann, 'Close');
  await playInTurn([ann], '1');
  await ann.press('n');
  await ann.shows(/Nobody has joined/);
  await ann.click('Leave', 'Play a friend');
  await inDialog(ann, /Your games/);
  await inDialog(ann, 'Open');

  const bob = await visit(link);
  const second = await bob.newTab(link);
  await takeSeat(bob);
  await company(second, 'You are O. X is connected.');
  await playInTurn([second, ann], '4 2');
  await playInTurn([bob, ann], '5 3');
  for (const tab of [second, bob]) await lists(tab, { finished: ['1 4 2 5 3'], set: ['1-0-0'] });
});

visitorsTest('Invite and Join show as waiting, a lost answer loses no seat, and a private link carries it', withoutServer, async (t, visit) => {
  const proxy = await Proxy.start(t, { '/': await Server.start(t) });
  const ann = await visit(proxy.url);
  proxy.hold(/^rooms$/, 'after');
  await ann.click('Play a friend');
  await inDialog(ann, /^Invite$/);
  await openDialog(ann, 'waiting');
  proxy.fate = () => ({});
  await ann.reload();
  await openDialog(ann, 'invitation');
  const link = await ann.page.locator('#room-link').inputValue();

  const release = proxy.hold(/events/);
  const bob = await visit(link);
  await openDialog(bob, 'waiting');
  await bob.press('5');
  assert.equal(await bob.position(), '.........');
  release();
  await inDialog(bob, 'Just watch');
  await take(bob, 'join');
  const late = await visit(link);
  await openDialog(late, 'join');
  proxy.hold(/seat/, 'after');
  await takeSeat(bob, 'Bob');
  await late.shows(/seat is taken/, '#notices');
  await openDialog(bob, 'waiting');
  proxy.fate = () => ({});
  await bob.reload();
  await playInTurn([ann, bob], '5 1');
  await ann.has({ players: ['', 'Bob'] });

  await bob.click('Link');
  await inDialog(bob, /my seat/);
  await bob.shows(/Private/, '#carry');
  const carrier = await bob.page.locator('#seat-link').inputValue();
  await late.open('', `${carrier.slice(0, -1)}`);
  await late.shows(/no seat/, '#notices');
  for (const [me, seat] of [[late, 'O'], [ann, 'X']]) {
    await me.open('', carrier);
    await inRoom(me, { seat, link: 'online' });
    assert.equal(me.page.url(), link);
  }
  await playInTurn([ann, late], '2 3');
});

visitorsTest('requests are asked, withdrawn, declined and agreed, and a question closes with its game', withoutServer, async (t, visit) => {
  const { ann, bob } = await pair(t, visit, { names: ['Sam', 'Sam'] });
  await playInTurn([ann, bob], '1 4');
  await bob.shows(/Sam \(X\)/, '#headline');
  await bob.has({ scorers: ['X', 'O'] });
  await offered(ann, '');
  await ann.press('u');
  await ann.shows(/whoever moved last/);
  for (const dropper of [bob, ann]) {
    await take(bob, 'undo');
    await offered(ann, 'decline undo');
    await offered(bob, 'decline');
    await take(dropper, 'decline');
    await offered(ann, '');
    await bob.shows(/request is off/);
  }

  await bob.press('n');
  await offered(bob, 'decline');
  await bob.menu('Resign');
  await take(ann, 'new');
  await bob.has({ moves: '', status: 'ongoing' });
  await openDialog(bob, undefined);
});

visitorsTest('what is sent shows as waiting, outlasts a reload, and is done or refused aloud', withoutServer, async (t, visit) => {
  const { server, proxy, ann, bob, link } = await pair(t, visit);
  const { token } = JSON.parse((await bob.stored())[`tictactoe:seat:/${roomOf(link)}`]);
  const asBob = (command) => server.ask('POST', `rooms/${roomOf(link)}/commands`, command, token);
  proxy.hold(/commands/);
  await ann.place('1');
  await ann.shows(/1 is on its way/);
  await ann.place('2');
  await ann.shows(/still on its way/);
  proxy.fate = () => ({});
  await ann.reload();
  await bob.has({ moves: '1' });
  await inRoom(ann, { outbox: '0' });

  const release = proxy.hold(/commands/);
  await ann.press('u X');
  await inDialog(ann, 'Yes');
  await inRoom(ann, { outbox: '2' });
  await asBob('4');
  release();
  await ann.shows(/Undo was refused/, '#notices');
  await bob.has({ moves: '1 4', status: 'o_won' });
  await bob.page.getByRole('button', { name: 'Rematch', disabled: false }).waitFor();
  await bob.press('u');
  await bob.shows(/final/);
});

visitorsTest('a look back and a review stay while the friend plays on, and say so', withoutServer, async (t, visit) => {
  const { ann, bob } = await pair(t, visit);
  await playInTurn([ann, bob], '1 4');
  await bob.page.locator('.history [data-command=previous]').click();
  await playInTurn([ann], '2');
  await bob.shows(/moved on/);
  await bob.has({ position: 'X........', moves: '1 4 2' });
  await take(bob, 'last');
  await playInTurn([bob, ann], '5 3');

  await take(bob, 'new');
  await offered(bob, 'decline review');
  await take(bob, 'review');
  await bob.shows(/You played 4/);
  await take(ann, 'new');
  await bob.shows(/You played 4[^]*moved on/);
  await bob.click('Back');
  await playInTurn([bob], '5');
  await bob.inGames('1 4 2 5 3', 'Review');
  await playInTurn([ann], '1');
  await bob.place('9');
  await bob.has({ studying: true, moves: '1 4 2 5 3' });
  await bob.press('Home E t');
  assert.equal(await bob.page.locator('#board .note').count(), 0);
  await bob.press('Escape');
  await bob.has({ studying: false, moves: '5 1', score: '1-0-0' });
});

visitorsTest('a link that dies in silence is noticed within 20 seconds, and comes back', withoutServer, async (t, visit) => {
  const { proxy, ann, bob } = await pair(t, visit, { clock: true });
  proxy.silent = true;
  await playInTurn([ann], '5');
  await inRoom(bob, { link: 'online' });
  await pass(bob, 20_000 - 1000);
  await inRoom(bob, { link: 'lost' });
  proxy.silent = false;
  await bob.has({ moves: '5' });
});

visitorsTest('hidden tabs hold no stream and tell whose turn it is, as does a watcher who gets none', withoutServer, async (t, visit) => {
  const { server, proxy, ann, bob, link } = await pair(t, visit, { clock: true });
  const tabs = [];
  for (let count = 0; count < 5; count++) {
    const tab = await bob.page.context().newPage();
    await tab.addInitScript(hide);
    await tab.goto(link);
    tabs.push({ page: tab });
  }
  for (const tab of tabs) await titled(tab, /Waiting for Ann/);
  assert.equal(proxy.streams.size, 2);
  await playInTurn([ann, bob], '5 1');
  await bob.page.evaluate(hide);
  await company(ann, /Bob is not connected/);
  await playInTurn([ann], '9');
  await pass(bob, 3000);
  for (const tab of [bob, ...tabs]) await titled(tab, /Your turn/);
  await bob.page.evaluate(hide, false);
  await company(ann, /Bob is connected/);
  await bob.page.context().close();

  server.flags = '--max-connections 16';
  await server.restart();
  const streams = [];
  while (streams.at(-1)?.code !== 503) streams.push(await server.watch(`rooms/${roomOf(link)}`));
  await (await visit(link)).has({ moves: '5 1 9' });
  for (const stream of streams) stream.close();
});

/** Notes the key of each command that the page takes on, and of each that it refuses aloud. */
function keepTrack() {
  Object.assign(window, { sent: [], refused: [] });
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function noting(key, value) {
    if (key.includes(':outbox:')) window.sent.push(JSON.parse(value).key);
    setItem.call(this, key, value);
  };
  new MutationObserver(() => document.querySelectorAll('[data-topic^=refusal]').forEach((notice) => {
    window.refused.push(notice.dataset.topic.split(' ')[1]);
    notice.remove();
  })).observe(document, { childList: true, subtree: true });
}

function actAtRandom([kind, which]) {
  const pick = (selector) => [...document.querySelectorAll(selector)].find((_, index, all) => index === Math.floor(which * all.length))?.click();
  const key = (name) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true }));
  if (document.querySelector('dialog[open]')) pick('dialog[open] .answers button');
  else if (kind < 0.5) pick('#board .square:not([data-mark=X], [data-mark=O])');
  else if (kind < 0.8) pick('#offers button:not([data-command=review])');
  else key('unX'[Math.floor(which * 3)]);
}

for (const seed of (process.env.TTT_SEEDS ?? '1').split(' ')) {
  visitorsTest(`on a link that delays, drops and cuts, all agree after random play with seed ${seed}`, withoutServer, async (t, visit) => {
    const { server, proxy, ann, bob, link } = await pair(t, visit, { init: keepTrack, clock: true, reducedMotion: 'reduce' });
    const dice = (state) => () => (state = state * 48271 % 2147483647) / 2147483647;
    const [forPlay, forLink] = [dice(seed * 1_000_003), dice(seed * 7_000_003)];
    proxy.fate = () => ({ before: forLink() * 40, after: forLink() * 40, drop: ['request', 'answer'][Math.floor(forLink() * 7)] });
    while (new Set(proxy.commands.map(({ key }) => key)).size < 80) {
      const me = forPlay() < 0.5 ? ann : bob;
      await me.page.evaluate(actAtRandom, [forPlay(), forPlay()]);
      if (forPlay() < 0.02) proxy.cut();
      if (forPlay() < 0.5) await pass(me, 700);
    }
    proxy.fate = () => ({});
    for (const me of [ann, bob]) await inRoom(me, { outbox: '0', link: 'online' });

    const outcomes = new Map();
    proxy.commands.forEach(({ key, code, revision }, index) => {
      if (outcomes.has(key)) assert.deepEqual([code, revision], [outcomes.get(key), proxy.commands[index - 1].revision], 'a second copy changes nothing');
      outcomes.set(key, code);
    });
    const tracked = async (list) => (await Promise.all([ann, bob].map((me) => me.page.evaluate((name) => window[name], list)))).flat().sort();
    const refused = [...outcomes.keys()].filter((key) => outcomes.get(key) !== 200).sort();
    assert.deepEqual(await tracked('sent'), [...outcomes.keys()].sort());
    assert.deepEqual(await tracked('refused'), refused);

    const state = await server.ask('GET', `rooms/${roomOf(link)}`);
    const { games } = await server.ask('GET', `rooms/${roomOf(link)}/games`);
    const listed = (all) => all.map(({ moves }) => moves.join(' ')).sort();
    t.diagnostic(`${outcomes.size} commands, ${proxy.commands.length - outcomes.size} second copies, ${refused.length} refused, ${state.game} games`);
    assert.ok(proxy.commands.length > outcomes.size && games.length > 0);
    for (const me of [ann, bob]) {
      await me.has({ moves: state.moves.join(' '), status: state.status, score: `${state.x_wins}-${state.o_wins}-${state.draws}` });
      await me.press('Escape');
      await lists(me, {
        finished: listed([...games, state].filter(({ status }) => status !== 'ongoing')),
        unfinished: listed(games.filter(({ status }) => status === 'ongoing')),
      });
    }
  });
}

const withoutNginx = withoutServer || (!existsSync(nginx) && !process.env.CI ? 'nginx is missing' : false);

visitorsTest("the same game over HTTPS under a sub-path, behind nginx with the manual's lines", withoutNginx, async (t, visit) => {
  const server = await Server.start(t);
  const folder = scratch();
  const port = await freePort();
  runProgram('openssl', `req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout ${folder}/key.pem -out ${folder}/certificate.pem`.split(' '));
  const manual = read(join(root, 'docs/server.md')).match(/```nginx\n([^]*?)```/)[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`).replace(':3333', `:${server.port}`).replace(/\/etc\/ssl\/\w+/g, folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${folder};`).join('');
  writeFileSync(join(folder, 'nginx.conf'), `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${paths} ${manual} }`);
  const proxy = spawn(nginx, ['-c', join(folder, 'nginx.conf'), '-e', join(folder, 'errors')], { stdio: 'inherit' });
  t.after(() => proxy.kill());
  await until(() => existsSync(join(folder, 'pid')), () => 'nginx');

  const base = `https://127.0.0.1:${port}/tictactoe/`;
  const ann = await visit(base.slice(0, -1));
  const link = await invite(ann, 'Ann', '4 in a row');
  assert.ok(link.startsWith(`${base}#room=`), link);
  const bob = await visit(link);
  await inDialog(bob, 'Join');
  await playInTurn([ann, bob], 'a1 a2 b1 b2 c1 c2 d1');
  await bob.shows(/Ann has won/);
  await ann.page.close();
  await company(bob, /Ann is not connected/);
});

visitorsTest('a touch out of turn does not aim, and an aim does not hide a request', withoutServer, async (t, visit) => {
  const { ann, bob } = await pair(t, visit, { game: '5 in a row', viewport: { width: 390, height: 664 }, hasTouch: true });
  await bob.square('a1').tap();
  await bob.shows(/turn/i, '#message.refusal');
  assert.ok(await bob.page.locator('#crosshair').isHidden());
  await playInTurn([ann], 'h8');
  await bob.shows(/Your turn/);
  await bob.square('i9').tap();
  await take(ann, 'undo');
  await offered(bob, 'decline place undo');
  await bob.shows(/asks to take back.*Touch i9 again/);
});
