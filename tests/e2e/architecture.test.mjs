import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { read, root, runProgram } from './programs.mjs';

const linesOf = (program, args) => runProgram(program, args, '', { cwd: root }).out.trim().split('\n');

test('architecture: includes run one way', () => {
  const core = ['rules', 'engine', 'coach', 'gameset', 'text'];
  const mayInclude = {
    ...Object.fromEntries(core.map((layer, i) => [layer, core.slice(0, i + 1)])),
    host: [...core, 'host'],
    tui: [...core, 'host', 'tui'],
    cli: [...core, 'host', 'tui', 'cli'],
    web: [...core, 'web'],
    classic: ['classic.h', 'console.h'],
    tictactoe: [],
  };
  const publicLayer = { rules: 'rules', engine: 'engine', position: 'text', tictactoe: 'text' };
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

test('architecture: the library calls no I/O, clock or exit, and has no mutable globals', () => {
  const pure = /^(ttt_\w+|(m|c|re)alloc|free|mem\w+|bcmp|str(c?spn|len|n?cmp|r?chr|str|pbrk|tol)|v?snprintf|__(\w+_chk\w*|cpu_\w+)|_GLOBAL_OFFSET_TABLE_)$/;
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
