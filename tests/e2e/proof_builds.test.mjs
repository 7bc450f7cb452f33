// The solver, built in other ways: with a fault put in, and with ThreadSanitizer.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { machine } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fixture, read, root, runProgram, scratch, typed } from './programs.mjs';

const sourcesIn = (...folders) => folders.flatMap((folder) =>
  readdirSync(join(root, folder)).filter((name) => name.endsWith('.c')).map((name) => join(root, folder, name)));
const driver = [fixture('solve-and-check.c'), join(root, 'apps/host/team.c'), join(root, 'apps/host/threads.c')];
const libraries = ['build/apps/check/libchecker.a', 'build/libtictactoe.a'].map((path) => join(root, path));

function cc(folder, ...args) {
  const includes = ['include', 'src', 'apps'].map((path) => `-I${join(root, path)}`);
  const { status, err } = runProgram('cc', ['-O1', '-pthread', ...includes, ...args], '', { cwd: folder });
  assert.equal(status, 0, err);
}

const emptyBoard = (cols, rows) => Array(rows).fill('.'.repeat(cols)).join('/');

/** Random marks near the middle, by turns, none of which leaves a line one short. */
function seededPositions(cols, rows, line, marks, count) {
  let seed = cols * rows + line;
  const below = (limit) => Math.floor((seed = (seed * 48271) % 2147483647) / 2147483647 * limit);
  return Array.from({ length: count }, () => {
    const grid = Array.from({ length: rows }, () => Array(cols).fill('.'));
    const threatens = (mark) => grid.some((cells, y) => cells.some((_, x) => [[1, 0], [0, 1], [1, 1], [1, -1]].some(([dx, dy]) => {
      const held = Array.from({ length: line }, (__, i) => grid[y + i * dy]?.[x + i * dx]);
      return held.filter((cell) => cell === mark).length >= line - 1 && held.every((cell) => cell === mark || cell === '.');
    })));
    const near = (side) => Math.max(0, Math.floor((side - 7) / 2)) + below(Math.min(side, 7));
    for (let made = 0, wanted = marks + below(4); made < wanted;) {
      const [cells, x, mark] = [grid[near(rows)], near(cols), 'XO'[made % 2]];
      if (cells[x] !== '.') continue;
      cells[x] = mark;
      if (threatens(mark)) cells[x] = '.';
      else made++;
    }
    return `${line} 0 ${grid.map((cells) => cells.join('')).join('/')}`;
  });
}

// A file, the text to change, what it becomes, and whether the writer shares the fault and so
// passes it on to the checker. Else the writer itself may find the gap, and write nothing.
const faults = [
  ['proof/forcing_chain.c', 'move | threats | counters', 'move | threats', false],
  ['proof/dfpn_position.c', 'ttt_several(threats))', 'threats)', false],
  ['proof/maker_breaker.c', '.zone = free_squares}', '.zone = 0}', false],
  ['proof/large_dfpn.c', 'e->moves.count = squares.count;', 'e->moves.count = side == s->attacker ? squares.count : squares.count > 0;', false],
  ['proof/vcf.c', 'ttt_unite(zone, &board->now->threats[side].fives);', '', false],
  ['proof/pairing.c', 'ttt_several(choice & lines->at[to]))\n        choice &= lines->at[to++];', 'ttt_several(choice & lines->at[to]))\n        to++;', true],
  ['proof/reductions.c', 'lines, lacking & ~twice);', 'lines, lacking);', true],
  ['certificate/strategy.c', 'proved = (zones){proved.wide, w->at.all_squares};', '', true],
];

test('a fault in the solver never gets a wrong value past the checker', () => {
  const folder = scratch();
  // Its own assertions would stop a faulty solver too soon.
  cc(folder, '-DNDEBUG', '-c', ...driver, ...sourcesIn('src/proof', 'src/certificate'));
  const objects = readdirSync(folder);
  const positions = typed([...seededPositions(5, 5, 4, 3, 60), ...seededPositions(6, 5, 4, 4, 60), ...seededPositions(7, 7, 5, 12, 30),
    ...seededPositions(15, 15, 5, 9, 60)]);
  const resultsOf = (...parts) => {
    cc(folder, '-DNDEBUG', ...parts, ...libraries);
    return runProgram(join(folder, 'a.out'), ['1', '30000'], positions).out.trim().split('\n').map((line) => line.split(' '));
  };
  const sound = resultsOf(...objects);
  assert.ok(sound.filter(([, fate]) => fate === 'accepted').length > 150);
  assert.ok(sound.every(([, fate]) => fate !== 'refused'));

  const unnoticed = faults.filter(([file, right, wrong, reachesChecker]) => {
    const source = read(join(root, 'src', file));
    assert.equal(source.split(right).length, 2, `${file}: ${right}`);
    writeFileSync(join(folder, 'faulty.c'), source.replace(right, wrong));
    const results = resultsOf('faulty.c', ...objects.filter((name) => name !== file.replace(/.*\/(.*)c$/, '$1o')));
    assert.equal(results.length, sound.length);
    const misled = results.filter(([value], i) => ![value, sound[i][0]].includes('unknown') && value !== sound[i][0]);
    assert.deepEqual(misled.filter(([, fate]) => fate === 'accepted'), [], `${file}: ${right}`);
    return (reachesChecker ? results.filter(([, fate]) => fate === 'refused') : misled).length === 0;
  });
  assert.deepEqual(unnoticed, []);
});

test('threads: each search is clean under ThreadSanitizer', () => {
  const folder = scratch();
  cc(folder, '-g', '-fsanitize=thread', ...driver, ...sourcesIn('src/proof'), ...libraries);
  const withMarks = (board, marks) => [...board].map((cell, i) => marks[i] ?? cell).join('');
  const positions = [`5 0 ${emptyBoard(9, 6)}`, `4 1 ${emptyBoard(4, 4)}`, `4 0 ${emptyBoard(9, 4)}`,
    `5 0 ${withMarks(emptyBoard(15, 15), { 119: 'X', 137: 'O', 134: 'X', 104: 'O' })}`];
  // Some versions cannot start where addresses are laid out at random.
  const program = join(folder, 'a.out');
  const fixed = runProgram('sh', ['-c', `setarch ${machine()} -R true`]).status === 0 ? ['setarch', machine(), '-R'] : [];
  const { status, out, err } = runProgram('env', [...fixed, program, '3', '1000000'], typed(positions));
  assert.deepEqual([status, err], [0, '']);
  assert.match(out, /^draw accepted\ndraw accepted\n.*\n.*\n$/);
});
