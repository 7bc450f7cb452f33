import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { read, root, runProgram } from './programs.mjs';

const linesOf = (program, args) => runProgram(program, args, '', { cwd: root }).out.trim().split('\n');

test('architecture: includes run one way', () => {
  const core = ['rules', 'eval', 'proof', 'play', 'coach', 'gameset', 'formats', 'certificate', 'messages', 'ui', 'keeping'];
  const mayInclude = {
    ...Object.fromEntries(core.map((layer, i) => [layer, core.slice(0, i + 1)])),
    host: [...core, 'host'],
    tui: [...core, 'host', 'tui'],
    cli: [...core, 'host', 'tui', 'cli'],
    server: [...core, 'host', 'server'],
    web: [...core, 'web'],
    check: linesOf('ls', ['apps/check']),
    classic: ['classic.h', 'console.h'],
    mark: linesOf('ls', ['apps/mark']),
    starter: [],
    tictactoe: [],
  };
  const publicLayer = { rules: 'rules', engine: 'eval', position: 'formats', tictactoe: 'formats' };
  const files = linesOf('find', ['include', 'src', 'apps', '-name', '*.[ch]']);
  assert.ok(files.length > 40);
  for (const file of files) {
    const [top, layer] = file.split('/');
    const source = read(join(root, file));
    const used = [...source.matchAll(/#include "([^/"]+)/g)].map((match) => match[1]);
    if (top === 'src') {
      used.push(...[...source.matchAll(/#include <tictactoe\/(\w+)/g)].map((match) => publicLayer[match[1]]));
    }
    for (const other of used) assert.ok(mayInclude[layer].includes(other), `${file} includes ${other}`);
  }
});

/** `needs` holds pairs. Returns a chain of them that comes back to its start, if there is one. */
function circleIn(needs) {
  const cleared = new Set();
  const follow = (chain) => {
    const last = chain.at(-1);
    if (chain.indexOf(last) < chain.length - 1) return chain.slice(chain.indexOf(last));
    if (cleared.has(last)) return undefined;
    const circle = firstCircle(needs.filter(([from, to]) => from === last && to !== last).map(([, to]) => [...chain, to]));
    cleared.add(last);
    return circle;
  };
  const firstCircle = (chains) => chains.reduce((found, chain) => found ?? follow(chain), undefined);
  return firstCircle(needs.map(([from]) => [from]));
}

test('architecture: no two files need each other, by an include or by a call', () => {
  assert.deepEqual(circleIn([['a', 'b'], ['b', 'c'], ['c', 'b']]), ['b', 'c', 'b']);
  const moduleOf = (path) => path.replace(/^.*?\b(src|apps)\/|\.[ch](\.o)?$/g, '');
  const includes = linesOf('find', ['src', 'apps', '-name', '*.[ch]']).flatMap((file) =>
    [...read(join(root, file)).matchAll(/#include "(.*)\.h"/g)].map((match) => [moduleOf(file), match[1]]));

  const objects = linesOf('find', ['build/CMakeFiles', '-name', '*.c.o']).filter((object) =>
    existsSync(join(root, object.replace(/^.*?\.dir\/|\.o$/g, ''))));
  const symbols = linesOf('nm', ['-A', '-g', '-P', ...objects]).map((line) => line.split(/:? /));
  const homes = new Map(symbols.filter(([, , kind]) => kind !== 'U').map(([object, name]) => [name, moduleOf(object)]));
  const calls = symbols.filter(([, name, kind]) => kind === 'U' && homes.has(name)).map(([object, name]) => [moduleOf(object), homes.get(name)]);
  assert.ok(includes.length > 100 && calls.length > 100);

  const needs = [...includes, ...calls];
  assert.equal(circleIn(needs), undefined);
  assert.equal(circleIn(needs.map((pair) => pair.map(dirname))), undefined);
});

test('architecture: the library calls no I/O, clock or exit, and has no mutable globals', () => {
  const pure = /^(ttt_\w+|(m|c|re)alloc|free|qsort|bsearch|mem\w+|bcmp|str(c?spn|len|n?(case)?cmp|r?chr|str|pbrk|tol|toull)|v?snprintf|__(\w+_chk\w*|cpu_\w+)|_GLOBAL_OFFSET_TABLE_)$/;
  const symbols = linesOf('nm', ['--format=sysv', 'build/libtictactoe.a'])
    .map((line) => line.split('|').map((field) => field.trim()))
    .filter((fields) => fields.length === 7);
  assert.ok(symbols.length > 100);
  for (const [name, , kind, , , , section] of symbols) {
    if (kind === 'U') assert.match(name, pure);
    else if (kind === kind.toUpperCase()) assert.match(name, /^ttt_/);
    assert.doesNotMatch(section, /^(\.bss|\.tbss|\.tdata|\*COM\*|\.data(?!\.rel\.ro))/, name);
  }
});
