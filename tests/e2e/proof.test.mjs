// solve --proof and --threads, and tictactoe-check.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, lstatSync, readdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertHas, checker, env, game, json, jsonLines, quickGame, read, root, run, runProgram, scratch, shell } from './programs.mjs';
import { Terminal } from './terminal.mjs';

const check = (...args) => runProgram(checker, args);
const claimOf = ({ size, line, misere, position, turn, value }) => ({ size, line, misere, position, turn, value });

function proofOf(flags, folder = scratch()) {
  const path = join(folder, 'proof.txt');
  return { path, folder, answer: json(`solve ${flags} --proof ${path}`)[0] };
}

test('proof: the checker says what solve said', () => {
  for (const flags of ['', '--misere', 'X.X/.O./O.X', '--size 4 --line 3 --misere', '--size 5', '--size 6x5', '--size 7', '--size 15 --line 9',
    '--size 15 --moves h8,a1,i8,o1,h9', '--size 9x6 --line 5 --threads 2']) {
    const { path, folder, answer } = proofOf(flags);
    const { status, out, err } = check('--json', path);
    assert.deepEqual({ status, err, said: jsonLines(out) }, { status: 0, err: '', said: [claimOf(answer)] }, flags);
    assert.deepEqual(readdirSync(folder), ['proof.txt']);
  }
});

test('proof: asking for one changes no answer, and one thread writes the same again', () => {
  const [first, second] = [proofOf('--size 7x4'), proofOf('--size 7x4 --threads 1')];
  assert.deepEqual({ ...first.answer, seconds: 0 }, { ...json('solve --size 7x4')[0], seconds: 0 });
  assert.equal(read(first.path), read(second.path));
});

test('proof: where there is none, it says so, exits with 1 and leaves the old file', () => {
  const folder = scratch();
  const path = join(folder, 'proof.txt');
  writeFileSync(path, 'old');
  for (const [flags, reason] of [['--size 8 --time 0.05', 'time ran out'], ['--size 15 --misere', 'misere needs'], ['XXX/OO./...', 'the game is over']]) {
    const { status, out, err } = run(`solve ${flags} --proof ${path}`);
    assert.equal(status, 1);
    assert.match(out, /^unknown|X has won/);
    assert.match(err, new RegExp(`no certificate is written to .*: ${reason}`));
  }
  const full = shell(`ulimit -f 8; exec '${game}' solve --size 7 --proof '${path}'`);
  assert.equal(full.status, 1);
  assert.match(full.out, /^draw/);
  assert.match(full.err, /no certificate .*: File too large/);
  assert.deepEqual([readdirSync(folder), read(path)], [['proof.txt'], 'old']);
});

test('proof: a file that cannot be written is refused before the search', () => {
  for (const path of [join(scratch(), 'no/such/folder'), scratch()]) {
    const { status, out, err } = run(`solve --size 15 --proof ${path}`);
    assert.deepEqual([status, out], [1, '']);
    assert.match(err, /cannot write /);
  }
  for (const flags of ['solve --proof --json', 'solve --proof XO.......', 'solve --proof=', 'analyze --proof p', 'solve --threads 0', 'solve --threads 65']) assert.equal(run(flags).status, 2, flags);
});

test('proof: it takes one position, and may go through a link or a pipe', () => {
  const folder = scratch();
  const [path, link, pipe] = ['proof.txt', 'link', 'pipe'].map((name) => join(folder, name));
  const two = run(`solve --file - --proof ${path}`, 'X../.../...\nXO./.../...\n');
  assert.equal(two.status, 1);
  assert.match(two.err, /:2: --proof takes one position/);
  symlinkSync(path, link);
  json(`solve --size 4x3 --proof ${link}`);
  assert.ok(lstatSync(link).isSymbolicLink());
  assert.match(check(path).out, /: proved: win for X, who moves next on the empty board \(4x3, 3 in a row\)\n$/);
  const piped = shell(`mkfifo '${pipe}'; '${game}' solve --size 5 --proof '${pipe}' >/dev/null & '${checker}' - <'${pipe}'; wait $!`);
  assert.deepEqual([piped.status, piped.out], [0, '-: proved: draw for X, who moves next on the empty board (5x5, 4 in a row)\n']);
});

test('proof: on standard output, by any name, it sends the answer to standard error and replaces nothing', () => {
  for (const name of ['-', '/dev/stdout']) {
    const { status, out, err } = shell(`'${game}' solve --size 4x3 --proof ${name} | '${checker}' -`);
    assert.equal(status, 0);
    assert.match(out, /^-: proved: win/);
    assert.match(err, /^win for X/);
  }
  const path = join(scratch(), 'kept.txt');
  writeFileSync(path, 'XO./.../...\n');
  for (const flags of [`--file '${path}' --proof '${path}'`, `--file - --proof '${path}' <'${path}'`]) {
    assert.match(shell(`'${game}' solve ${flags}`).err, /it is in use/);
  }
  assert.equal(shell(`'${game}' solve --proof /dev/stdout >>'${path}'`).status, 0);
  assert.match(read(path), /^XO.\/...\/...\ntictactoe-proof 1\n.*\nend\n$/s);
});

test('proof: a pipe that nobody reads does not outlast a signal', () => {
  const pipe = join(scratch(), 'pipe');
  for (const signal of ['INT', 'TERM']) {
    assert.equal(shell(`mkfifo '${pipe}'; timeout -s ${signal} -k 60 1 '${quickGame}' solve --proof '${pipe}'`).status, 124);
  }
});

test('proof: a signal while it is written leaves no file', async () => {
  for (const signal of ['SIGINT', 'SIGTERM']) {
    const folder = scratch();
    const solver = spawn(quickGame, ['solve', '--size', '8x7', '--proof', join(folder, 'proof.txt')], { env, stdio: 'ignore' });
    const isWriting = () => readdirSync(folder).some((name) => lstatSync(join(folder, name), { throwIfNoEntry: false })?.size > 0);
    while (!isWriting()) await sleep(5);
    solver.kill(signal);
    assert.deepEqual([(await once(solver, 'exit'))[0], readdirSync(folder)], [1, []]);
  }
});

test('threads: time and Ctrl-C stop them all, and a terminal shows the replies that are left', async (t) => {
  assertHas(json('solve --size 8 --threads 3 --time 0.5', '', { program: quickGame })[0], { value: 'unknown', reason: 'time' });
  const terminal = await Terminal.open(t, 'solve --size 15 --threads 2', { program: quickGame, shows: /Solving: .* \d+ replies to h8 left/ });
  terminal.press('C-c');
  await terminal.shows(/^unknown for X: the search was stopped/m);
  assert.equal(await terminal.isRestored(), 0);
});

test('check: it names the first bad step, goes on to the other files, and exits with 1', () => {
  const { path, folder } = proofOf('XO./.../...');
  const [bad, missing] = [join(folder, 'bad.txt'), join(folder, 'missing.txt')];
  writeFileSync(bad, read(path).replace(/for X\n\w+/, 'for X\nb1'));
  const { status, out, err } = check('--json', bad, missing, path, folder);
  assert.equal(status, 1);
  assert.deepEqual(jsonLines(out).map((said) => said.value ?? said.error), ['b1 is taken', 'No such file or directory', 'win', 'Is a directory']);
  assert.equal(err.split('\n')[0], `tictactoe-check: ${bad}:9: step 17: b1 is taken`);
  assert.deepEqual([check().status, check('--jsno', path).status, check('--help').status], [2, 2, 0]);
});

test('check: a file as an editor saves it is the same, and one that is cut, foreign or huge is refused', () => {
  const { path } = proofOf('--size 4x3');
  const text = read(path);
  const verdictOn = (content) => (writeFileSync(path, content), check(path));
  assert.equal(verdictOn(`\uFEFF${text.replaceAll('\n', ' \r\n\t')}`).status, 0);
  assert.equal(verdictOn(text.trimEnd()).status, 0);
  assert.match(verdictOn(text.replace(/end\n$/, '')).err, /expected 'end', but the file ends/);
  assert.match(verdictOn('').err, /expected 'tictactoe-proof', but the file ends/);
  assert.match(verdictOn(text.replace('proof 1', 'proof 2')).err, /expected version 1, not '2'/);
  assert.match(verdictOn(Buffer.from(`\uFEFF${text}`, 'utf16le')).err, /is ASCII text, without the byte 0xFF/);
  assert.match(verdictOn('x'.repeat(100_000)).err, /a word is over the limit of 255 letters/);
  writeFileSync(path, text);
  truncateSync(path, 2 ** 36 + 1);
  assert.match(check(path).err, /the file is over the limit of 64 GiB/);
});

test('check: its folder builds alone', () => {
  const folder = scratch();
  cpSync(join(root, 'apps/check'), folder, { recursive: true });
  assert.deepEqual(runProgram('sh', ['-c', 'cc -Wall -Wextra -Wpedantic *.c'], '', { cwd: folder }), { status: 0, out: '', err: '' });
  assert.ok(existsSync(join(folder, 'a.out')));
  assert.equal(runProgram(join(folder, 'a.out'), [proofOf('--size 5').path]).status, 0);
});
