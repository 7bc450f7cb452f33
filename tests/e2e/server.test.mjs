import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertHas, fixture, play, read, runProgram, scratch } from './programs.mjs';
import { Server, serverProgram, serverTest } from './server.mjs';
import { until } from './terminal.mjs';

serverTest('a room plays as the plain game does, and rematches take turns to start', async (t) => {
  const server = await Server.start(t);
  const room = await server.room('size=4 lead=O\nx-name="<b>Ann</b>"');
  const stream = await server.watch(room.path);
  const commands = ['1', '5', 'b1', '2 2', '3', '7', '4', 'new', '16'];
  const expected = play(['--mode', 'H2H', '--size', '4', '--lead', 'O', '--alternate', '--x-name', '<b>Ann</b>'], commands);
  for (const [index, command] of commands.entries()) {
    const answer = await room[expected[index].next ?? 'O'](command);
    const keys = Object.entries(expected[index + 1]).filter(([key]) => !['message', 'ended', 'counted'].includes(key));
    assertHas(answer, { code: 200, ...Object.fromEntries(keys) });
  }
  await stream.until((state) => state.moves[0] === 16);
  assert.deepEqual(stream.states().map((state) => state.position), expected.map((state) => state.position));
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
  for (const command of ['', '0', '10', 'hint', 'move', 'review', 'stop', 'redo', 'setup size=4', 'load /etc/hostname', 'save x', 'quit', 'draw', 'undo', '5\0', '5\n1']) {
    const answer = await room.X(command);
    assert.deepEqual([answer.code, answer.moves, answer.error.length > 0], [409, [], true], command);
  }
});

serverTest('undo and a new game need both; a resignation needs only the loser', async (t) => {
  const room = await (await Server.start(t)).room();
  await room.play('5 1');
  assertHas(await room.X('undo'), { code: 200, moves: [5, 1], undo_asked_by: 'X' });
  assertHas(await room.X('undo'), { moves: [5, 1] });
  assertHas(await room.O('new'), { moves: [5, 1], new_asked_by: 'O' });
  assertHas(await room.X('9'), { undo_asked_by: null, new_asked_by: null });
  assertHas(await room.O('undo'), { moves: [5, 1, 9] });
  assertHas(await room.X('undo'), { moves: [5, 1] });
  await room.O('new');
  assertHas(await room.X('new'), { moves: [], lead: 'X', draws: 0 });
  assertHas(await room.O('resign'), { status: 'x_won', x_wins: 1 });
  for (const answer of await Promise.all([room.X('new'), room.O('new')])) assertHas(answer, { lead: 'O', x_wins: 1, new_asked_by: null });
  await room.play('1 2 3 5 8 7 4 6');
  assertHas(await room.X('draw'), { status: 'draw', draws: 1 });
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
    ['GET', `rooms/${room}/seat`, '', 405], ['POST', `rooms/${room}/seat`, 'size=4', 400], ['DELETE', `rooms/${room}`, '', 405],
  ]) {
    const answer = await server.ask(method, path, body);
    assert.deepEqual([answer.code, answer.error.length > 0], [code, true], path);
  }
  assertHas(await server.ask('GET', `rooms/${room}`), { seat_free: true });
  for (const [flags, status, cause] of [
    [['--state-dir', server.folder, '--port', '0'], 1, /another server/], [['--port', server.port], 1, /in use; give another --port/],
    [['--port', '70000'], 2, /--port must be/], [['--listen', 'nowhere'], 1, /--listen takes/], [['--page', serverProgram], 1, /not the page/],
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
  fs.writeFileSync(newer, stored.replace('version 1', 'version 2'));
  assert.match(runProgram(serverProgram, ['--port', '0', '--state-dir', join(newer, '..')]).err, /left untouched/);
  assert.match(read(newer), /version 2/);
});

serverTest('past the limit of rooms games go on, and idle rooms expire', async (t) => {
  const server = await Server.start(t, '--max-rooms 2 --idle 3');
  const watched = await server.room();
  await server.watch(watched.path);
  const idle = await server.room();
  assertHas(await server.ask('POST', 'rooms'), { code: 503 });
  await watched.play('5');
  while ((await idle.state()).code !== 404) await sleep(200);
  await watched.play('1');
  await server.room();
});

serverTest("past an address's rate games go on, and a seat has a rate of its own", async (t) => {
  const server = await Server.start(t, '--rate 4');
  const room = await server.room();
  const exhaust = async (ask) => {
    for (let count = 0; count < 5000; count++) if ((await ask()).code === 429) return;
    assert.fail('no request was refused');
  };
  await exhaust(room.state);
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
