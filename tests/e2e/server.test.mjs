import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertHas, fixture, play, read, root, runProgram, scratch } from './programs.mjs';
import { onDisk, preloading } from './disks.mjs';
import { freePort, newKey, Server, serverProgram, serverTest } from './server.mjs';
import { until } from './terminal.mjs';

const modeOf = (path) => fs.statSync(path).mode & 0o777;
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** A server on a system that is short of whatever `lack` is called with, until `regain` is. */
async function startShort(t, ...atFirst) {
  const folder = scratch();
  const lack = (what) => fs.writeFileSync(join(folder, what), '');
  atFirst.forEach(lack);
  const server = await Server.start(t, '', { variables: { ...preloading('shortages'), SHORT_OF: folder } });
  return { server, lack, regain: (what) => fs.rmSync(join(folder, what)) };
}

serverTest('a room plays as the plain game does, and rematches take turns to start', async (t) => {
  const server = await Server.start(t);
  const room = await server.room('size=4 lead=O\nx-name="<b>Ann</b>"');
  const stream = await server.watch(room.path);
  const commands = ['1', '5', 'b1', '2 2', '3', '7', '4', 'new', '16'];
  const expected = play(['--mode', 'H2H', '--size', '4', '--lead', 'O', '--alternate', '--x-name', '<b>Ann</b>'], commands);
  for (const [index, command] of commands.entries()) {
    if (command === 'new') await room.X('new');
    const answer = await room[expected[index].next ?? 'O'](command);
    const keys = Object.entries(expected[index + 1]).filter(([key]) => !['message', 'ended', 'counted'].includes(key));
    assertHas(answer, { code: 200, ...Object.fromEntries(keys) });
  }
  await stream.until((state) => state.moves[0] === 16);
  assert.deepEqual(stream.states().filter((state) => !state.new_asked_by).map((state) => state.position), expected.map((state) => state.position));
  assertHas(await server.ask('POST', `${room.path}/seat`), { code: 409 });
  for (const token of Object.values(room.tokens)) {
    assert.match(token, /^[0-9a-f]{32}$/);
    const invitation = await server.ask('POST', `${room.path}/invitation`);
    for (const text of [stream.text, server.out, server.err, invitation.text]) assert.ok(!text.includes(token));
  }
});

serverTest("only a seat's token moves that seat, on its own turn", async (t) => {
  const server = await Server.start(t);
  const [room, other] = [await server.room(), await server.room()];
  const wrong = [[undefined, 401], ['0'.repeat(32), 403], [room.tokens.X.slice(1), 403], [other.tokens.X, 403], [room.path.slice(6), 403], [room.tokens.O, 409]];
  for (const [token, code] of wrong) assert.equal((await server.ask('POST', `${room.path}/commands`, '5', token)).code, code);
  assert.equal((await server.watch(room.path, other.tokens.X)).code, 403);
  const alone = await server.ask('POST', 'rooms');
  assert.equal((await server.ask('POST', `rooms/${alone.room}/commands`, '5', '-')).code, 403);
  for (const command of ['', '0', '10', 'hint', 'move', 'review', 'stop', 'redo', 'setup size=4', 'load /etc/hostname', 'save x', 'quit', 'draw', 'undo', 'decline', 'resign O', '5\0', '5\n1']) {
    const answer = await room.X(command);
    assert.deepEqual([answer.code, answer.moves, answer.error.length > 0], [409, [], true], command);
  }
});

serverTest('undo and a new game need both; a resignation needs only the loser, and is final', async (t) => {
  const room = await (await Server.start(t)).room();
  await room.play('5 1');
  assertHas(await room.X('undo'), { code: 409, undo_asked_by: null });
  assertHas(await room.O('undo'), { code: 200, moves: [5, 1], undo_asked_by: 'O' });
  assertHas(await room.O('undo'), { moves: [5, 1] });
  assertHas(await room.O('new'), { moves: [5, 1], new_asked_by: 'O' });
  assertHas(await room.X('9'), { undo_asked_by: null, new_asked_by: null });
  assertHas(await room.X('undo'), { moves: [5, 1, 9] });
  assertHas(await room.O('undo'), { moves: [5, 1] });
  await room.O('new');
  assertHas(await room.X('new'), { game: 2, moves: [], lead: 'X', draws: 0 });
  await room.play('5');
  assertHas(await room.O('resign'), { status: 'x_won', x_wins: 1 });
  for (const mark of 'XO') assertHas(await room[mark]('undo'), { code: 409, status: 'x_won' });
  assertHas(await room.X('new'), { game: 2, status: 'x_won', new_asked_by: 'X' });
  assertHas(await room.O('new'), { game: 3, lead: 'O', x_wins: 1, new_asked_by: null });
  await room.play('1 2 3 5 8 7 4 6');
  assertHas(await room.X('draw'), { status: 'draw', draws: 1 });
});

serverTest('either seat can decline a request, and a late yes then takes nothing back', async (t) => {
  const room = await (await Server.start(t)).room();
  await room.play('5 1');
  for (const request of ['new', 'undo']) {
    for (const mark of 'XO') {
      assertHas(await room.O(request), { [`${request}_asked_by`]: 'O' });
      assertHas(await room[mark]('decline'), { code: 200, undo_asked_by: null, new_asked_by: null, version: 2 });
    }
  }
  assertHas(await room.X('undo'), { code: 409, moves: [5, 1] });
});

serverTest('a resignation belongs to its game, whatever has been played meanwhile', async (t) => {
  const server = await Server.start(t);
  for (const query of ['?game=1', '?version=0', '?game=1&version=0']) {
    const room = await server.room();
    assertHas(await room.state(), { game: 1, version: 0 });
    await room.play('5');
    assertHas(await room.O('resign', query), { code: 200, status: 'x_won' });
    await room.X('new', query);
    await room.O('new', query);
    await server.restart();
    for (const command of ['resign', 'new', '5']) assertHas(await room.O(command, query), { code: 409, game: 2, status: 'ongoing', moves: [] });
  }
});

serverTest('whatever is sent again with its key happens once, across a restart too', async (t) => {
  const server = await Server.start(t);
  const [making, joining, moving, agreeing, refused] = Array.from({ length: 5 }, newKey);
  const make = () => server.ask('POST', 'rooms', '', undefined, making);
  const made = await make();
  const enter = (key) => server.ask('POST', `rooms/${made.room}/seat`, '', undefined, key);
  const joined = await enter(joining);
  const room = await server.room();
  await room.play('5');
  assertHas(await room.X('9', '', refused), { code: 409 });
  await room.O('1', '', moving);
  await room.O('undo');
  await room.X('undo', '', agreeing);
  for (let round = 0; round < 3; round++) {
    assert.deepEqual([await make(), await enter(joining)], [made, joined]);
    assertHas(await enter(newKey()), { code: 409 });
    assertHas(await room.O('1', '', moving), { code: 200, moves: [5] });
    assertHas(await room.X('undo', '', agreeing), { code: 200, moves: [5], undo_asked_by: null });
    await server.restart();
  }
  await room.play('2');
  assertHas(await room.X('9', '', refused), { code: 409, moves: [5, 2] });
});

serverTest('a token can be checked, and tells its mark', async (t) => {
  const server = await Server.start(t);
  const room = await server.room();
  const check = (token) => server.ask('GET', `${room.path}/seat`, undefined, token);
  for (const mark of 'XO') assertHas(await check(room.tokens[mark]), { code: 200, mark });
  assertHas(await check(), { code: 401, token: undefined });
  assertHas(await check('0'.repeat(32)), { code: 403, token: undefined });
});

serverTest('every earlier game can be had, finished or left, across restarts', async (t) => {
  const server = await Server.start(t);
  const room = await server.room();
  for (const moves of ['1 4 2 5 3', '5', '9 8']) {
    await room.play(moves);
    if (moves === '9 8') await room.O('resign');
    await room.X('new');
    await room.O('new');
  }
  const games = async (query) => (await server.ask('GET', `${room.path}/games${query}`)).games;
  const all = await games('');
  assert.deepEqual(all.map(({ game, moves, status }) => [game, moves, status]), [[1, [1, 4, 2, 5, 3], 'x_won'], [2, [5], 'ongoing'], [3, [9, 8], 'x_won']]);
  for (let round = 0; round < 2; round++) await server.restart();
  assert.deepEqual([await games(''), await games('?from=3'), await games('?from=4')], [all, all.slice(2), []]);
});

serverTest('the page and a state that have not changed are 304, and a quiet stream has a heartbeat', async (t) => {
  const page = join(scratch(), 'page.html');
  fs.writeFileSync(page, "connect-src 'none'");
  const server = await Server.start(t, `--page ${page}`);
  const room = await server.room();
  const poll = (path, { etag }) => server.ask('GET', path, undefined, undefined, { 'If-None-Match': etag });
  const served = await server.ask('GET', '');
  assertHas(await poll('', served), { code: 304, text: '' });
  fs.appendFileSync(page, 'newer');
  await server.restart();
  assertHas(await poll('', served), { code: 200 });
  let stream;
  for (const change of [() => room.X('5'), () => room.X('undo'), () => room.O('decline'), async () => (stream = await server.watch(room.path, room.tokens.O))]) {
    const before = await room.state();
    assertHas(await poll(room.path, before), { code: 304, text: '' });
    await change();
    assertHas(await poll(room.path, before), { code: 200 });
  }
  await until(() => stream.text.endsWith('\n\nevent: heartbeat\ndata\n\n'), () => `a heartbeat in ${stream.text}`);
});

serverTest('an invitation says whether it opens only on this computer', async (t) => {
  const server = await Server.start(t);
  const { path } = await server.room();
  const pages = { 'http://localhost/': true, 'https://localhost:8443/a/': true, 'http://127.0.0.1/': true, 'http://[::1]/': true, 'http://localhost.example/': false, 'http://127.example/': false };
  for (const [page, local] of Object.entries(pages)) assertHas(await server.ask('POST', `${path}/invitation`, page), { link: `${page}#room=${path.slice(6)}`, local });
});

serverTest('15 KiB of cookies are served, and a chunked body over the limit gets 413', async (t) => {
  const server = await Server.start(t);
  const room = await server.room();
  for (const size of [8000, 15_000]) {
    const cookies = { Cookie: 'name=value; '.repeat(size / 12) };
    assertHas(await room.X('new', '', cookies), { code: 200 });
    assert.equal((await server.open('GET', `${room.path}/events`, undefined, undefined, cookies)).destroy().statusCode, 200);
  }
  for (const size of [4097, 3 << 20]) assertHas(await server.ask('POST', 'rooms', ' '.repeat(size), undefined, { 'Transfer-Encoding': 'chunked' }), { code: 413 });
});

serverTest('a move that is sent twice is played once, however late its copy', async (t) => {
  const room = await (await Server.start(t)).room();
  const codes = (await Promise.all([room.X('5', '?version=0'), room.X('5'), room.X('1')])).map((answer) => answer.code);
  assert.deepEqual(codes.sort(), [200, 409, 409]);
  await room.X('undo');
  await room.O('undo');
  assertHas(await room.X('5', '?version=0'), { code: 409, moves: [] });
  assertHas(await room.X('5', '?version=two'), { code: 400 });
});

serverTest('HEAD is answered as GET is, and holds no seat', async (t) => {
  const server = await Server.start(t);
  const room = await server.room();
  for (const [path, type] of [[room.path, 'application/json'], [`${room.path}/events`, 'text/event-stream']]) {
    const response = await server.open('HEAD', path, undefined, room.tokens.X);
    assert.deepEqual([response.statusCode, response.headers['content-type']], [200, type]);
    response.resume();
  }
  await (await server.watch(room.path)).until((state) => !state.x_connected);
});

serverTest('a stream that is not read skips to the latest state', async (t) => {
  const server = await Server.start(t, '--rate 1000000');
  const room = await server.room('size=15 line=15');
  await room.play(Array.from({ length: 100 }, (_, i) => i + 1).join(' '));
  const stream = await server.watch(room.path);
  stream.response.pause();
  const rounds = 300;
  for (let i = 0; i < rounds; i++) for (const [mark, command] of [['X', '101'], ['X', 'undo'], ['O', 'undo']]) await room[mark](command);
  stream.response.resume();
  await stream.until((state) => state.version === 100 + 2 * rounds);
  assert.ok(stream.states().length < 2 * rounds, `${stream.states().length} states`);
});

serverTest('it stops cleanly among clients that hang up at any moment', async (t) => {
  const server = await Server.start(t, '--rate 1000000 --max-connections 64');
  const room = await server.room();
  let stopped = false;
  const clients = Array.from({ length: 12 }, async (_, client) => {
    for (let i = client; !stopped; i++) {
      const command = ['5', 'resign', 'new', '1', 'undo'][i % 5];
      const rest = `HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${room.tokens['XO'[client % 2]]}\r\n`;
      const request = i % 3 ? `POST /${room.path}/commands ${rest}Content-Length: ${command.length}\r\n\r\n${command}` : `GET /${room.path}/events ${rest}\r\n`;
      const socket = net.connect(server.port, '127.0.0.1').on('error', () => {});
      socket.write(i % 7 ? request : request.slice(0, -1));
      await sleep(i % 11);
      socket.destroy();
    }
  });
  try {
    await (await server.watch(room.path)).until((state) => state.version >= 50);
    await server.stop();
  } finally {
    stopped = true;
  }
  await Promise.all(clients);
  await server.launch();
  assert.ok((await room.state()).version >= 50);
});

serverTest('bad requests and bad flags are refused with the cause', async (t) => {
  const server = await Server.start(t);
  for (const settings of ['size=99', 'colour=red', 'mode=H2C', 'auto-next=on', 'line=4', `x-name=${'n'.repeat(21)}`]) {
    assert.equal((await server.ask('POST', 'rooms', settings)).code, 400, settings);
  }
  const { room } = await server.ask('POST', 'rooms', ' '.repeat(4096));
  for (const [method, path, body, code] of [
    ['POST', 'rooms', ' '.repeat(4097), 413], ['POST', 'rooms', ' '.repeat(500_000), 413], ['GET', 'rooms', '', 405],
    ['GET', `rooms/${'a'.repeat(32)}`, '', 404], ['GET', 'rooms/x/events', '', 404], ['GET', 'rooms.txt', '', 404],
    ['PUT', `rooms/${room}/seat`, '', 405], ['GET', `rooms/${room}/games?from=one`, '', 400], ['POST', `rooms/${room}/seat`, 'size=4', 400], ['DELETE', `rooms/${room}`, '', 405],
  ]) {
    const answer = await server.ask(method, path, body);
    assert.deepEqual([answer.code, answer.error.length > 0], [code, true], path);
  }
  assertHas(await server.ask('GET', `rooms/${room}`), { seat_free: true });
  for (const [flags, status, cause] of [
    [['--state-dir', server.folder, '--port', '0'], 1, /another server/], [['--port', server.port], 1, /in use; give another --port/],
    [['--port', '70000'], 2, /--port must be/], [['--listen', 'nowhere'], 2, /--listen takes/],
    [['--max-r', '5'], 2, /no flag/], [['--rate'], 2, /value/], [['--rate=0'], 2, /--rate must be/], [['--page', serverProgram], 1, /not the page/],
  ]) {
    const refused = runProgram(serverProgram, ['--state-dir', scratch(), ...flags]);
    assert.deepEqual([refused.status, refused.out], [status, '']);
    assert.match(refused.err, cause);
  }
});

serverTest('each sees whether the other is connected', async (t) => {
  const server = await Server.start(t);
  const room = await server.room();
  const x = await server.watch(room.path, room.tokens.X);
  await x.until((state) => state.x_connected && !state.o_connected);
  const o = await server.watch(room.path, room.tokens.O);
  await x.until((state) => state.o_connected);
  o.close();
  await x.until((state) => !state.o_connected);
  for (let i = 0; i < 8; i++) await server.watch(room.path, room.tokens.X);
  await until(() => x.closed, () => "the end of a seat's oldest stream");
});

serverTest('every acknowledged move outlasts kill -9', async (t) => {
  const server = await Server.start(t);
  const rooms = await Promise.all(Array.from({ length: 12 }, () => server.room('size=15 line=15')));
  for (let round = 1; round <= 3; round++) {
    const acknowledged = await Promise.all(rooms.map(async (room) => (await room.state()).moves.length));
    let answers = 0;
    await Promise.all(rooms.map(async (room, index) => {
      for (;;) {
        const answer = await room['XO'[acknowledged[index] % 2]](String(acknowledged[index] + 1)).catch(() => null);
        if (answer?.code !== 200) return;
        acknowledged[index]++;
        if (++answers === 37 * round) server.process.kill('SIGKILL');
      }
    }));
    await server.ended;
    fs.appendFileSync(join(server.folder, 'rooms.txt'), 'a line that was cut sh');
    await server.launch();
    for (const [index, room] of rooms.entries()) assert.ok([0, 1].includes((await room.state()).moves.length - acknowledged[index]));
    assert.equal(server.err, '');
  }
  assert.equal(fs.statSync(join(server.folder, 'rooms.txt')).mode & 0o077, 0);
});

serverTest('a move that cannot be written is refused, and changes nothing', async (t) => {
  const server = await Server.start(t);
  const room = await server.room();
  const stream = await server.watch(room.path);
  await room.play('1 4 2 5');
  fs.rmSync(server.folder, { recursive: true });
  assertHas(await room.X('3'), { code: 503 });
  assertHas(await server.ask('POST', 'rooms'), { code: 503 });
  assertHas(await room.state(), { moves: [1, 4, 2, 5], x_wins: 0 });
  assert.ok(stream.states().every((state) => state.x_wins === 0));
  fs.mkdirSync(server.folder);
  assertHas(await room.X('3'), { code: 200, x_wins: 1 });
  assert.match(server.err, /^[^\n]*cannot write[^\n]*\n$/);
  await server.crash();
  await server.launch();
  assertHas(await room.state(), { x_wins: 1 });
});

serverTest('moves are kept though the file is moved away meanwhile', async (t) => {
  const server = await Server.start(t);
  const room = await server.room();
  fs.renameSync(join(server.folder, 'rooms.txt'), join(server.folder, 'copy.txt'));
  await room.play('5');
  await server.crash();
  await server.launch();
  assertHas(await room.state(), { moves: [5] });
});

serverTest('stored rooms open; a damaged line loses only itself, and a newer file is left alone', async (t) => {
  const folder = scratch();
  const stored = read(fixture('format-1/rooms.txt'));
  const [id, token] = stored.split('\n')[1].split(' ');
  fs.writeFileSync(join(folder, 'rooms.txt'), stored.replace('\n', '\nnot a room\n'));
  const server = await Server.start(t, '--idle 1000000000', { folder });
  assertHas(await server.ask('POST', `rooms/${id}/commands`, '1', token), { code: 200, moves: [5, 1], x_wins: 1, x_name: 'Ann' });
  assert.match(server.err, /damaged \(line 2.*\n.*rooms\.txt\.damaged-1/);
  assert.ok(read(join(folder, 'rooms.txt.damaged-1')).includes('not a room'));

  const newer = join(scratch(), 'rooms.txt');
  fs.writeFileSync(newer, stored.replace('version 1', 'version 3'));
  assert.match(runProgram(serverProgram, ['--port', '0', '--state-dir', join(newer, '..')]).err, /left untouched/);
  assert.match(read(newer), /version 3/);
});

serverTest('the rooms that the last release stored open whole, and play on', async (t) => {
  const folder = scratch();
  fs.copyFileSync(fixture('format-1/rooms/rooms.txt'), join(folder, 'rooms.txt'));
  const server = await Server.start(t, '--idle 1000000000', { folder });
  const rooms = JSON.parse(read(fixture('format-1/rooms/as-served.json')));
  for (const name of ["undo of the friend's move asked", 'undo asked after the end']) rooms[name].state.undo_asked_by = null;
  for (let round = 0; round < 2; round++) {
    for (const { path, tokens, state } of Object.values(rooms)) {
      assertHas(await server.ask('GET', path), state);
      for (const [mark, token] of Object.entries(tokens)) assertHas(await server.ask('GET', `${path}/seat`, undefined, token), { mark });
    }
    assertHas((await server.ask('GET', `${rooms['odd names'].path}/games`)).games[0], { moves: [1, 4, 2, 5, 3], status: 'x_won' });
    assert.equal(server.err, '');
    assert.match(read(join(folder, 'rooms.txt')), /^tictactoe rooms, version 2\n/);
    await server.restart();
  }
  const send = (name, mark, command) => server.ask('POST', `${rooms[name].path}/commands`, command, rooms[name].tokens[mark]);
  assertHas(await server.ask('POST', `${rooms.waiting.path}/seat`), { mark: 'O' });
  assertHas(await send('requests pending', 'X', 'undo'), { moves: [5] });
  assertHas(await send('ending taken back', 'X', '3'), { status: 'x_won', x_wins: 1 });
  for (const name of ['finished', 'ending taken back']) {
    await send(name, 'X', 'new');
    assertHas(await send(name, 'O', 'new'), { moves: [], lead: 'O', x_wins: 1 });
  }
});

serverTest('the tokens are private, whatever mode their files had', async (t) => {
  const server = await Server.start(t);
  await server.room();
  await server.crash();
  const [journal, ...copies] = ['', '.damaged-1', '.damaged-2'].map((end) => join(server.folder, `rooms.txt${end}`));
  fs.appendFileSync(journal, 'not a room\n');
  fs.copyFileSync(journal, copies[0]);
  for (const path of [journal, copies[0]]) fs.chmodSync(path, 0o644);
  await server.launch();
  assert.deepEqual([journal, ...copies].map(modeOf), [0o600, 0o600, 0o600]);
  fs.chmodSync(journal, 0o644);
  await server.room();
  assert.equal(modeOf(journal), 0o600);
});

serverTest('it does not start where a second server could not be locked out', () => {
  const { status, err } = runProgram(serverProgram, ['--port', '0', '--state-dir', scratch()], '', onDisk('bare'));
  assert.equal(status, 1);
  assert.match(err, /cannot lock/);
});

serverTest('short of disk or of memory, it answers 503 and goes on', async (t) => {
  const { server, lack, regain } = await startShort(t);
  const room = await server.room();
  await room.play('5');
  lack('disk');
  await server.restart();
  assertHas(await room.state(), { code: 200, moves: [5] });
  assertHas(await room.O('1'), { code: 503 });
  regain('disk');
  await room.play('1');
  await server.watch(room.path);
  lack('memory');
  for (const answer of [await room.X('9'), await room.state(), await server.ask('POST', 'rooms')]) assertHas(answer, { code: 503 });
  regain('memory');
  await room.play('2');
  await server.restart();
  assertHas(await room.state(), { moves: [5, 1, 2] });
});

serverTest('without epoll it says how many connections it takes, and seats keep their reserve', async (t) => {
  const { server } = await startShort(t, 'epoll');
  await until(() => /\d+ connections/.test(server.out), () => server.out);
  const most = Number(server.out.match(/(\d+) connections/)[1]);
  assert.ok(most < 1024);
  const room = await server.room();
  const watchers = await times(most / 2 + 1, () => server.watch(room.path));
  assert.equal(watchers.filter((stream) => stream.code === 503).length, 1);
  const seat = await server.watch(room.path, room.tokens.O);
  await room.play('5');
  await seat.until((state) => state.moves.length === 1);
});

serverTest('by default a room that was played in lasts 90 days, and another a week', async (t) => {
  const server = await Server.start(t);
  const [unplayed, begun, finished] = await times(3, () => server.room());
  await begun.play('5');
  await finished.X('resign');
  const journal = join(server.folder, 'rooms.txt');
  for (const [days, codes] of [[6, [200, 200, 200]], [89, [404, 200, 200]], [91, [404, 404, 404]]]) {
    await server.crash();
    fs.writeFileSync(journal, read(journal).replace(/^(\w{32} \w{32} \S+) \d+/gm, `$1 ${Math.round(Date.now() / 1000) - days * 86400}`));
    await server.launch();
    assert.deepEqual(await Promise.all([unplayed, begun, finished].map(async (room) => (await room.state()).code)), codes);
  }
});

serverTest('past the limit of rooms games go on, and idle rooms expire', async (t) => {
  const server = await Server.start(t, '--max-rooms 2 --idle 2');
  const watched = await server.room();
  await server.watch(watched.path);
  const idle = await server.room();
  await idle.play('5');
  assertHas(await server.ask('POST', 'rooms'), { code: 503 });
  await watched.play('5');
  while ((await idle.state()).code !== 404) await sleep(200);
  await watched.play('1');
  await server.room();
});

serverTest('rooms with no move and no stream make way for a class, all at once and for good', async (t) => {
  const server = await Server.start(t, '--max-rooms 40');
  const [played, watched, polled, ...others] = await times(40, () => server.room());
  await played.play('5');
  await server.watch(watched.path);
  await server.ask('GET', polled.path, undefined, polled.tokens.X);
  const pairs = await times(15, () => server.room());
  await server.restart();
  for (const room of [played, watched, polled, ...pairs]) assertHas(await room.state(), { code: 200 });
  for (const room of others) assertHas(await room.state(), { code: 404 });
});

serverTest('an address that has taken every room and stream gives way to another', async (t) => {
  const server = await Server.start(t, '--max-rooms 14 --max-connections 16');
  const [greedy, pupil] = [server.from('192.0.2.1'), server.from('192.0.2.2')];
  const taken = [];
  for (let i = 0; i < 14; i++) taken.push(await greedy.room());
  for (const room of taken) await room.X('5');
  await server.restart();
  for (const room of taken) assertHas(await greedy.watch(room.path, room.tokens.X), { code: 200 });
  assertHas(await greedy.watch(taken[0].path, taken[0].tokens.O), { code: 503 });
  assertHas(await greedy.ask('POST', 'rooms'), { code: 503 });
  const room = await pupil.room();
  assertHas(await pupil.watch(room.path, room.tokens.X), { code: 200 });
  assertHas(await greedy.ask('POST', 'rooms'), { code: 503 });
  await pupil.room();
  await room.play('5');
});

serverTest("the manual's nginx lines carry 1,000 games, and keep the stated limits", async (t) => {
  const program = join(root, 'build/nginx/nginx');
  if (!fs.existsSync(program) && !process.env.CI) return t.skip('nginx is missing');
  const server = await Server.start(t);
  const folder = scratch();
  const port = await freePort();
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${folder};`).join(' ');
  const [site, main] = [...read(join(root, 'docs/server.md')).matchAll(/```nginx\n([^`]*)/g)].map((match) => match[1]);
  const lines = site.replace('443 ssl', `127.0.0.1:${port}`).replace(/ssl_.*/g, '').replace(':3333', `:${server.port}`);
  fs.writeFileSync(join(folder, 'nginx.conf'), `daemon off; master_process off; pid ${folder}/pid; ${main} http { access_log off; ${paths} ${lines} }`);
  const nginx = spawn(program, ['-e', join(folder, 'log'), '-c', join(folder, 'nginx.conf')]);
  t.after(() => nginx.kill('SIGKILL'));
  await until(() => fs.existsSync(join(folder, 'pid')), () => 'nginx to start');
  const front = Object.assign(Object.create(server), { url: `http://127.0.0.1:${port}/tictactoe/` });
  const games = [];
  while (games.length < 1000) {
    games.push(...await times(100, async () => {
      const room = await front.room();
      return { room, streams: await times(2, (seat) => front.watch(room.path, room.tokens['XO'[seat]])) };
    }));
  }
  for (const { streams } of games) assert.deepEqual(streams.map((stream) => stream.code), [200, 200]);
  const { room, streams } = games.at(-1);
  assertHas(await room.X('5', '', { Cookie: 'name=value; '.repeat(1250) }), { code: 200 });
  await streams[1].until((state) => state.moves.length === 1);
  assertHas(await front.ask('POST', 'rooms', ' '.repeat(4097)), { code: 413 });
});

serverTest("past an address's rate games go on, and a seat has a rate of its own", async (t) => {
  const server = await Server.start(t, '--rate 4');
  const room = await server.room();
  const exhaust = async (ask) => {
    for (let count = 0; count < 5000; count++) if ((await ask()).code === 429) return;
    assert.fail('no request was refused');
  };
  await exhaust(room.state);
  assertHas(await server.from('192.0.2.1').ask('GET', room.path), { code: 200 });
  assertHas(await room.X('5'), { code: 200 });
  await exhaust(() => room.X('5'));
  assertHas(await room.O('1'), { code: 200 });
});

serverTest('past the limit of connections watchers are refused, and clients that stall hold up nobody', async (t) => {
  const server = await Server.start(t, '--max-connections 16');
  const room = await server.room('size=15 line=15');
  const watchers = [];
  for (let i = 0; i < 9; i++) watchers.push(await server.watch(room.path));
  assert.deepEqual(watchers.map((stream) => stream.code), [...Array(8).fill(200), 503]);
  const seat = await server.watch(room.path, room.tokens.O);
  watchers[0].response.pause();
  for (let i = 0; i < 60; i++) {
    const socket = net.connect(server.port, '127.0.0.1').on('error', () => {});
    t.after(() => socket.destroy());
    await once(socket, 'connect');
    socket.write(i % 2 ? 'GET / HT' : 'POST /rooms HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nsi');
  }
  await room.play(Array.from({ length: 14 }, (_, i) => i + 1).join(' '));
  await seat.until((state) => state.moves.length === 14);
  watchers[0].response.resume();
  await watchers[0].until((state) => state.moves.length === 14);
});
