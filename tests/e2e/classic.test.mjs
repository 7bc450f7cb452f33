import assert from 'node:assert/strict';
import { test } from 'node:test';
import { classic, fixture, read, runProgram, shell, typed, words } from './programs.mjs';

const answer = (input) => runProgram(classic, [], input);

for (const [name, moves] of [
  ['player-1-wins', '1 6 3 2 7 4 5'],
  ['player-2-wins', '1 5 2 3 9 7'],
  ['draw', '1 2 3 5 4 6 8 7 9'],
  ['last-square-wins', '1 2 3 4 5 7 6 8 9'],
]) {
  test(`classic: the transcript where ${name}`, () => {
    const result = answer(typed(words(`yes yes ${moves}`)));
    assert.deepEqual(result, { status: 0, out: read(fixture(`classic-${name}.txt`)), err: '' });
  });
}

test('classic: each bad answer gets one message, and the same player is asked again', () => {
  const bad = ['a', '', '5x', '5 6', '5\0', '12', '0', '-1', '99999999999999999999', '1', '5'.repeat(70000)];
  const { status, out, err } = answer(typed(['maybe', 'y', 'y', '1', ...bad]));
  const messages = out.split('Player 2, please enter a number(1-9): ').slice(1, -1)
    .map((part) => part.split('\n').slice(1, -1));
  assert.deepEqual(messages.map((lines) => lines.length), bad.map(() => 1));
  assert.equal(new Set(messages.flat()).size, 4);
  assert.match(out, /maybe\nPlease answer yes or no.\nIs player one/);
  assert.doesNotMatch(out, /Player 2 chooses/);
  assert.equal(status, 1);
  assert.match(err, /^[^\n]+\n$/);
});

test('classic: a BOM, CRLF, spaces and any letter case are fine', () => {
  const { out } = answer(`\uFEFFyes\r\n  yes \r\n${words('1 6 3 2 7 4 5').join(' \r\n')}`);
  assert.equal(out, read(fixture('classic-player-1-wins.txt')));
  assert.match(answer('N\nNo\n').out, /Player 2 \(computer\) chooses position \d\.[^]*is a draw!\n$/);
});

test('classic: echoed control characters are harmless', () => {
  assert.doesNotMatch(answer('\x1b[2J\x07\n').out, /[\x1b\x07]/);
});

test('classic: a full or closed output is an error', () => {
  for (const redirect of ['>/dev/full', '>&-']) {
    const { status, err } = shell(`${classic} ${redirect}`, 'no\nno\n');
    assert.equal(status, 1);
    assert.match(err, /cannot write/);
  }
});

test('classic: the computer does not play the same game every time', () => {
  assert.ok(new Set(Array.from({ length: 6 }, () => answer('no\nno\n').out)).size > 1);
});
