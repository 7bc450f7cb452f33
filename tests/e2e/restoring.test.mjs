// One slip never costs a game: not a key, a flag, a file, a second window or a full disk.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { assertHas, env, fixture, game, json, jsonLines, play, read, run, runProgram, scratch, typed, words } from './programs.mjs';
import { Terminal, until } from './terminal.mjs';

const H2H = '--mode H2H';
const X_WINS = '1 4 2 5 3';
const logged = (folder) => json(`stats --state-dir ${folder}`)[0].games;
const listed = (line) => line.games.map((entry) => `${entry.number} ${entry.size} ${entry.status} ${entry.moves}`);

/** A game that stays open. `send` resolves to the line that answers the last command. */
async function openWindow(t, flags) {
  const child = spawn(game, words(`--json ${flags}`), { env });
  t.after(() => child.stdin.end());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const window = { err: '', quit: () => child.stdin.end() && once(child, 'close') };
  child.stderr.on('data', (data) => { window.err += data; });
  window.send = async (commands) => {
    let line;
    for (const command of words(commands)) {
      child.stdin.write(`${command}\n`);
      line = JSON.parse((await lines.next()).value);
    }
    return line;
  };
  await lines.next();
  return window;
}

function compiled(name, ...flags) {
  const output = join(scratch(), name);
  assert.equal(runProgram('cc', [...flags, fixture(`${name}.c`), '-o', output]).status, 0);
  return output;
}

test('restore: whatever replaces a game or a score says so, and a second restore goes back', () => {
  for (const slip of ['new', 'stop', 'setup size=4', `load ${fixture('format-1/saved.txt')}`]) {
    const lines = play(H2H, [...words(`${X_WINS} new 5 1`), slip, 'restore', 'restore']);
    const state = ({ moves, size, x_wins }) => ({ moves, size, x_wins });
    assert.match(lines[9].message, /put aside.*"restore"/, slip);
    assert.deepEqual([state(lines[10]), state(lines[11])], [{ moves: [5, 1], size: '3x3', x_wins: 1 }, state(lines[9])]);
  }
  assert.ok(play(H2H, 'restore')[1].error);
});

test('restore: a flag at start puts the game aside, across restarts', () => {
  const kept = `--state-dir ${scratch()}`;
  play(`${kept} ${H2H} --size 15`, 'h8 i9');
  for (const flags of ['--level hard', '--new', '--size 4']) {
    const lines = play(`${kept} ${flags}`, 'restore');
    assert.match(lines[0].message, /put aside/);
    assertHas(lines[1], { size: '15x15', moves: [113, 129], mode: 'H2H' });
  }
  play(kept, 'new');
  assertHas(play(kept, ['restore 1'])[1], { moves: [113, 129] });
});

test('games: newest first; one comes back under the present score, and is not counted again', () => {
  const lines = play(H2H, [...words(`9 new ${X_WINS} new ${X_WINS} games`), 'restore 3', 'restore 9', 'games', 'restore 2', 'undo', '3']);
  assert.deepEqual(listed(lines[14]), ['1 3x3 x_won 1,4,2,5,3', '2 3x3 x_won 1,4,2,5,3', '3 3x3 ongoing 9']);
  assertHas(lines[15], { moves: [9], x_wins: 2 });
  assert.match(lines[16].error, /no such number/);
  assertHas(lines.at(-1), { ended: 'x_won', counted: false, x_wins: 2 });
});

test('games: the folders of format 1, old and new, list what they hold', () => {
  for (const [name, games] of [['state', ['draw', 'o_won', 'x_won']], ['with-recent', ['ongoing', 'x_won']]]) {
    const folder = scratch();
    fs.cpSync(fixture(`format-1/${name}`), folder, { recursive: true });
    assert.deepEqual(play(`--state-dir ${folder}`, 'games')[1].games.map((entry) => entry.status), games);
  }
});

test('review: on an empty board it is of the last finished game', () => {
  const line = play(`${H2H} --auto-next`, '1 6 3 2 7 4 5 review').at(-1);
  assert.deepEqual([line.moves, line.review.map((move) => move.square)], [[], [1, 6, 3, 2, 7, 4, 5]]);
});

test('load: no move is added, and new players go on from there', () => {
  const file = join(scratch(), 'game.txt');
  const [{ moves }] = play('--mode C2H', [`save ${file}`]);
  assertHas(play('--level hard', [`load ${file}`])[1], { moves, next: 'O', o: 'human', x: 'hard' });
  const line = play(H2H, [`load ${file}`, 'setup mode=H2C'])[2];
  assert.deepEqual([line.moves.length, line.moves[0], line.o], [2, moves[0], 'expert']);
});

test('windows: a game that two of them finish is counted once', async (t) => {
  const kept = `--state-dir ${scratch()}`;
  const first = await openWindow(t, `${kept} ${H2H}`);
  await first.send('1 4 2 5');
  const second = await openWindow(t, kept);
  assertHas(await first.send('3'), { counted: true, x_wins: 1 });
  assertHas(await second.send('9 6'), { ended: 'o_won', counted: false, x_wins: 1, o_wins: 0 });
  assert.equal(json(`stats ${kept}`)[0].games, 1);
});

test('windows: an older one loses nothing of what a newer one did', async (t) => {
  const kept = `--state-dir ${scratch()}`;
  const older = await openWindow(t, `${kept} ${H2H}`);
  await older.send(`${X_WINS} new 7`);
  play(kept, `new ${X_WINS} new 5 9`);
  assertHas(await older.send('new'), { x_wins: 2 });
  await older.quit();
  assert.match(older.err, /Another window's game is put aside/);
  assert.deepEqual(play(kept, 'games')[1].games.slice(0, 2).map((entry) => entry.moves), [[7], [5, 9]]);
});

test('outages: each is said, and a result is logged at the next chance', async (t) => {
  const folder = scratch();
  const window = await openWindow(t, `--state-dir ${folder} ${H2H}`);
  for (const outage of [1, 2]) {
    await window.send('1 4 2 5');
    fs.mkdirSync(join(folder, 'temporary'));
    assertHas(await window.send('3'), { x_wins: outage });
    assert.equal(logged(folder), outage - 1);
    fs.rmdirSync(join(folder, 'temporary'));
    await window.send('new');
    assert.equal(logged(folder), outage);
  }
  await window.quit();
  assert.equal(window.err.match(/not being saved/g).length, 2);
});

test('damage: one tag loses only itself', () => {
  const folder = scratch();
  play(`--state-dir ${folder} ${H2H} --size 5 --lead O`, 'a1 a2 b1 b2 c1 c2 d1 new e5 c3');
  const whole = read(join(folder, 'current.txt'));
  for (const [tag, damaged] of [[/Draws "0"/, 'Draws "none"'], [/Mode "H2H"\]/, 'Mode "H2'], [/Size "5x5"/, 'Size "?"'], [/\[AutoNext/, 'AutoNext']]) {
    fs.writeFileSync(join(folder, 'current.txt'), whole.replace(tag, damaged));
    const { out, err } = run(`--json --state-dir ${folder}`);
    assertHas(jsonLines(out)[0], { size: '5x5', mode: 'H2H', lead: 'O', moves: [25, 13], o_wins: 1 });
    assert.match(err, /damaged/);
    assert.equal(run(`--json --state-dir ${folder}`).err, '');
  }
  fs.writeFileSync(join(folder, 'games.txt'), read(join(folder, 'games.txt')).replace('"off"', '"of"'));
  assert.equal(logged(folder), 1);
});

test('stats: a folder that is not there is said', () => {
  assert.match(run(`stats --state-dir ${scratch()}/typo`).err, /no folder .*typo/);
});

test('a file system without locks, fsync or permissions still saves', () => {
  const folder = scratch();
  const awkward = { ...env, LD_PRELOAD: compiled('awkward-disk', '-shared', '-fPIC'), ASAN_OPTIONS: `${env.ASAN_OPTIONS}:verify_asan_link_order=0` };
  assert.equal(run(`--state-dir ${folder} ${H2H}`, typed(words(`${X_WINS} new 5`)), { env: awkward }).err, '');
  assertHas(play(`--state-dir ${folder}`, '')[0], { moves: [5], x_wins: 1 });
  assert.equal(logged(folder), 1);
});

test('full screen: a held lock stops neither play nor Ctrl-C', async (t) => {
  const folder = scratch();
  const tty = await Terminal.open(t, `${H2H} --state-dir ${folder}`);
  const holder = spawn(compiled('lock-holder'), [join(folder, 'lock')]);
  t.after(() => holder.stdin.end());
  await once(holder.stdout, 'data');
  tty.type('5');
  await tty.shows(/holds\s+its\s+lock/);
  tty.type('1');
  await tty.shows(/2 of 2/);
  tty.press('C-c');
  assert.equal(await tty.isRestored(), 130);
});

test('full screen: a failed write lands later by itself', async (t) => {
  const folder = scratch();
  fs.mkdirSync(join(folder, 'temporary'));
  const tty = await Terminal.open(t, `${H2H} --state-dir ${folder}`);
  tty.type('14253');
  await tty.shows(/has won/);
  fs.rmdirSync(join(folder, 'temporary'));
  await until(() => logged(folder) === 1, () => 'the result');
});

test('full screen: the way back is one click or key, and a paste is no key', async (t) => {
  const tty = await Terminal.open(t, H2H);
  tty.type('14253n59n');
  await tty.shows(/X wins +1[^]*0 of 0/);
  await tty.click(/Bring it back/, /2 of 2/);
  tty.type('S');
  await tty.shows(/Final score/);
  tty.press('Escape');
  await tty.shows(/X wins +1[^]*2 of 2/);
  tty.type('S\rS\rS\rb');
  await tty.shows(/X wins +1[^]*2 of 2[^]*is back/);
  tty.type('\x1b[200~See you\r\x1b[201~1');
  await tty.shows(/X wins +1[^]*3 of 3/);
  tty.type('w\x1b[200~See you\r\x1b[201~');
  await tty.shows(/> See you/);
});

test('full screen: Games brings one back or reviews it, and a finished game resumes', async (t) => {
  const tty = await Terminal.open(t, H2H);
  tty.type('1632745q');
  await tty.isRestored();
  await tty.start('', /7 of 7/);
  tty.type('n5nG');
  await tty.click(/X won in 7 moves/, /X O X.*\n.*O X O/);
  tty.type('v');
  await tty.shows(/1 of 7[^]*O played 6/);
});
