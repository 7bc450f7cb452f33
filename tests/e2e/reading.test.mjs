// The flags that settle a file's meaning, and the other programs' records, in each command.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertHas, json, jsonLines, play, run, scratch, typed } from './programs.mjs';

const positions = (flags, input) => json(`analyze --file - ${flags}`, input).map((line) => line.position);
const squares = (flags, input) => json(`review - ${flags}`, input).map((line) => line.moves.map((move) => move.square));

function assertRefused(command, input, cause) {
  const { status, out, err } = run(`${command} --file -`, input);
  assert.deepEqual([status, out], [1, ''], input.slice(0, 80));
  assert.match(err, cause);
}

test('a file that could mean two things is refused with the flag that settles it', () => {
  assertRefused('analyze', '4,0,0,1,0,-1,0,0,0,0\n', /--marks.*--fields/);
  assert.deepEqual(positions('--marks 1,-1,0 --fields 2-10', 'id,cells\n4,0,0,1,0,-1,0,0,0,0\n'), ['..X/.O./...']);
  assertRefused('analyze', '0 1 2 3 X 5 6 7 8', /--zero-based/);
  assert.deepEqual(positions('--zero-based', '0 1 2 3 X 5 6 7 8'), ['.../.X./...']);
  assertRefused('review', '[[2,2],[0,1]]', /--zero-based/);
  assert.deepEqual(squares('--zero-based', '[[2,2],[0,1]]'), [[9, 2]]);
  assertRefused('review', 'turn,square\n1,7\n2,9\n', /--fields/);
  assert.deepEqual(squares('--fields 2', 'turn,square\n1,7\n2,9\n'), [[7, 9]]);
  assertRefused('review', '5,2,,,,1\n', /--fields/);
  assertRefused('review --size 15', '3,4 5,6 7,9', /row and a column/);
  assertRefused('review', 'e5f6', /--size/);
  assertHas(json(['move', '--zero-based', '--moves', '0 3 1 4'])[0], { square: 3 });
  for (const bad of ['--marks 1,1,0', '--marks 1,2', '--fields 0-9', '--fields 9-1']) assert.equal(run(`analyze ${bad}`).status, 2);
});

test('--marks and --fields take the boards and the moves, and nothing beside them', () => {
  const sample = { policy: [[0, 1, 0], [0, 0, 0], [0, 0, 0]], board: [1, 0, 0, 0, 2, 0, 0, 0, 0] };
  assert.deepEqual(positions('--marks 1,2,0', JSON.stringify(sample)), ['X../.O./...']);
  assert.deepEqual(positions('--fields 2', '| id | board |\n|---|---|\n| 1 | X...O.... |\n'), ['X../.O./...']);
  assert.deepEqual(squares('--fields 2', '1,"5,1,9"\n2,"2,3,4"\n'), [[5, 1, 9], [2, 3, 4]]);
  assertRefused('review', '1,X,5\n2,O,1\n', /--fields/);
  assert.deepEqual(squares('--fields 2-3', '1,X,5\n2,O,1\n'), [[5, 1]]);
  assertRefused('review --fields 2-3', '1,2,3\n2,1,2\n', /row and a column/);
});

test('nine lines of nine are nine boards, with a note', () => {
  const { status, out, err } = run('move --json --file -', typed(Array(9).fill('....X....')));
  assert.deepEqual([status, jsonLines(out).length], [0, 9]);
  assert.match(err, /--size 9/);
});

test('JSON needs no line ends, and is refused where it is nested too deep', () => {
  const boards = Array(5000).fill([['X', null, null], [null, 'O', null], [null, null, null]]);
  assert.deepEqual(positions('', JSON.stringify({ boards })), Array(5000).fill('X../.O./...'));
  assert.deepEqual(positions('', `${'['.repeat(64)}"X../.../..."${']'.repeat(64)}`), ['X../.../...']);
  for (const deep of ['['.repeat(65), '[\n'.repeat(200_000), '['.repeat(200_000)]) assertRefused('analyze', deep, /^[^\n]*deeper than 64\n$/);
  for (const deep of ['[\n'.repeat(200_000), '(;B[aa]'.padEnd(999, '(')]) assertRefused('review', deep, /^[^\n]*deeper than 64\n$/);
});

test('load opens five-in-a-row records, whatever board is in play', () => {
  const file = join(scratch(), 'game');
  for (const record of ['Piskvorky 15x15, 11:11, 0\r\n5,4,9\r\n6,6,0\r\n-1\r\n', '(;GM[4]SZ[15]PB[Ann];B[ed]W[ff])', 'e4f6']) {
    writeFileSync(file, record);
    assertHas(play('--mode H2H', [`load ${file}`])[1], { size: '15x15', line: 5, moves: [50, 81] });
  }
});
