// The teachers' script, on a right program and on wrong ones.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { classic, fixture, root, runProgram, scratch, typed } from './programs.mjs';

const script = 'scripts/mark-classic.sh';
const cwd = scratch();
const mark = (...args) => runProgram(join(root, script), args, '', { cwd });

function succeed(program, ...args) {
  const { status, out, err } = runProgram(program, args, '', { cwd });
  assert.equal(status, 0, out + err);
  return out;
}

function student(mistake) {
  const name = `Ann's ${mistake} game`;
  succeed('cc', `-DMISTAKE=${mistake}`, fixture('classic-student.c'), '-o', name);
  return name;
}

test('marking: our game passes, and so does a right one that uses scanf', () => {
  const programs = [classic, student('NONE')];
  assert.deepEqual(mark('-t', '30', ...programs), { status: 0, out: typed(programs.map((name) => `${name}: passed 10 of 10`)), err: '' });
});

for (const [mistake, ...faults] of [
  ['FLOODS', 'end-of-input: printed without end'],
  ['HANGS', 'end-of-input: still running after 2 s'],
  ['CRASHES', 'end-of-input: crashed (signal 6)'],
  ['EXITS_0', 'end-of-input: exit status 0, not 1'],
  ['DRAW_FIRST', 'last-square-wins: expected "Game over! Player 1 has won the game!" after typing yes yes 1 2 3 4 5 7 6 8 9'],
  ['TAKES_5X', 'answer-5x: took it for a move'],
  ['OVERWRITES', 'taken-position: took it for a move'],
  ['SILENT', ...['answer-a', 'answer-5x', 'answer-0', 'answer-12', 'taken-position'].map((name) => `${name}: gave no message`)],
]) {
  test(`marking: the mistake ${mistake} fails its own checks and no other`, () => {
    const name = student(mistake);
    const out = typed([`${name}: passed ${10 - faults.length} of 10`, ...faults.map((fault) => `  failed ${fault}`)]);
    assert.deepEqual(mark(name), { status: 1, out, err: '' });
  });
}

test('marking: what is no program, or prints nothing, does not stop the rest', () => {
  succeed('sh', '-c', 'echo "#!/bin/sh" >mute; chmod +x mute');
  const { status, out } = mark('missing', fixture('classic-student.c'), '.', 'mute', student('NONE'));
  assert.equal(status, 1);
  assert.match(out, /^(.*: not a program.*\n){3}mute: passed 0 of 10\n( {2}failed .*\n){10}.*: passed 10 of 10\n$/);
});

test('marking: wrong usage is explained', () => {
  for (const args of [[], ['-t'], ['-t', 'soon', classic], ['-t', '0', classic]]) {
    const { status, out, err } = mark(...args);
    assert.deepEqual([status, out], [2, '']);
    assert.match(err, /usage|whole number/);
  }
});

test('marking: the installed sources build alone, and the installed script passes them', () => {
  const docs = join(cwd, 'my games/share/doc/tictactoe');
  succeed('cmake', '--install', join(classic, '../apps/classic'), '--prefix', join(cwd, 'my games'));
  for (const flags of ['', '-std=c11 -Wall -Wextra -Wpedantic -Werror']) {
    succeed('sh', '-c', `cd "$0/apps/classic" && cc ${flags} *.c`, docs);
    assert.match(succeed(join(docs, script), join(docs, 'apps/classic/a.out')), /: passed 10 of 10\n$/);
  }
});
