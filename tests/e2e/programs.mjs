// Runs the programs under test: the sanitizer build, unless TTT_BUILD names another folder.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const build = resolve(root, process.env.TTT_BUILD ?? 'build/sanitize');
export const game = join(build, 'tictactoe');
/** For searches of millions of nodes, which take minutes under the sanitizers. */
export const quickGame = resolve(root, process.env.TTT_BUILD ?? 'build', 'tictactoe');
export const classic = join(build, 'tictactoe-classic');
export const checker = join(build, 'tictactoe-check');
export const fixture = (name) => join(root, 'tests/fixtures', name);
export const read = (path) => readFileSync(path, 'utf8');

const scratchRoot = mkdtempSync(join(tmpdir(), 'ttt-'));
process.on('exit', () => rmSync(scratchRoot, { recursive: true, force: true }));
export const scratch = () => mkdtempSync(join(scratchRoot, 't'));

// No test may reach the games of whoever runs it, and a sanitizer's exit must not look like ours.
export const env = {
  ...process.env,
  HOME: scratch(),
  XDG_STATE_HOME: '',
  ASAN_OPTIONS: 'exitcode=99',
  UBSAN_OPTIONS: 'exitcode=99',
};

/** How long to wait for a screen. While working on one, TTT_PATIENCE=5 makes a failure quick. */
export const patienceMs = 1000 * Number(process.env.TTT_PATIENCE ?? 60);

export const typed = (lines) => lines.map((line) => `${line}\n`).join('');
export const words = (text) => text.split(' ').filter(Boolean);
export const jsonLines = (text) => text.split('\n').filter(Boolean).map((line) => JSON.parse(line));

export function runProgram(program, args, input = '', options = {}) {
  const result = spawnSync(program, args, {
    input, env, encoding: 'utf8', timeout: 300_000, maxBuffer: 1 << 28, ...options,
  });
  assert.ok(result.status !== null && result.status !== 99, `${result.error ?? result.stderr}`);
  return { status: result.status, out: result.stdout, err: result.stderr };
}

export const run = (args, input, { program = game, ...options } = {}) =>
  runProgram(program, Array.isArray(args) ? args : words(args), input, options);

export const shell = (script, input) => runProgram('sh', ['-c', script], input);

/** The JSON lines of a command that must succeed. */
export function json(args, input, options) {
  const { status, out, err } = run(['--json', ...(Array.isArray(args) ? args : words(args))], input, options);
  assert.equal(status, 0, err);
  return jsonLines(out);
}

/** The JSON lines of a game: one at the start, and one for each command. */
export const play = (flags, commands, options) =>
  json(flags, typed(Array.isArray(commands) ? commands : words(commands)), options);

export function assertHas(object, expected) {
  const picked = Object.fromEntries(Object.keys(expected).map((key) => [key, object[key]]));
  assert.deepEqual(picked, expected);
}
