// What the page keeps, shares and opens.
import assert from 'node:assert/strict';
import { address, pageTest } from './browser.mjs';
import { fixture, json, read } from './programs.mjs';

const key = 'tictactoe:current';
const stored = (me) => me.page.evaluate(() => ({ ...localStorage }));
const store = (me, text) => me.page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, text]);
const choose = (me, name, text, encoding) =>
  me.page.locator('#file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text, encoding) });

pageTest('a reload resumes the game and the score, and counts nothing twice', async (me) => {
  await me.setUp({ mode: 'H2H', lead: 'O' });
  await me.press('1 4 2 5 3');
  await me.reload();
  assert.deepEqual([await me.position(), await me.score()], ['OOOXX....', '0-1-0']);
  await me.press('u 3 n 5 1');
  await me.reload();
  assert.deepEqual([await me.position(), await me.score()], ['X...O....', '0-1-0']);
});

pageTest('a tab catches up with what another has played', async (me, newPlayer) => {
  const other = await newPlayer();
  await other.setUp({ mode: 'H2H' });
  await other.press('1 4 2 5 3');
  await me.page.waitForFunction((name) => localStorage.getItem(name).includes('1-0'), key);
  await me.page.evaluate(() => dispatchEvent(new Event('focus')));
  assert.equal(await me.score(), '1-0-0');

  await other.press('n 1 4 2 5 3');
  await me.page.waitForFunction((name) => localStorage.getItem(name).includes('[XWins "2"]'), key);
  await me.press('n');
  assert.equal(await me.score(), '2-0-0');
});

pageTest('what format 1 stored and shared still opens', async (me) => {
  await store(me, read(fixture('format-1/browser-storage.txt')));
  await me.reload();
  assert.deepEqual([await me.moves(), await me.score()], [['b2', 'c3'], '2-1-3']);
  await me.open(read(fixture('format-1/link.txt')).trim());
  assert.deepEqual(await me.moves(), ['b2', 'a1', 'd3']);
  await me.shows(/4x3, 3 in a row loses/, 'header');
  assert.equal(await me.text('#lead'), 'O');
});

pageTest('a link shows its game, and leaves the one in progress alone', async (me) => {
  await me.setUp({ mode: 'H2H', cols: 5, misere: true });
  await me.place('b2 a1 e3');
  await me.click('Share');
  const link = await me.page.locator('#link').inputValue();
  await me.click('Close');
  await me.setUp({ mode: 'H2C', cols: 3, misere: false });
  await me.place('5');
  const own = await me.position();

  await me.page.goto(link);
  await me.shows(/5x3, 3 in a row loses/, 'header');
  await me.place('a3');
  await me.reload();
  assert.deepEqual(await me.moves(), ['b2', 'a1', 'e3', 'a3']);
  await me.click('Back to my game');
  await me.shows(/H2C/, 'header');
  assert.equal(await me.position(), own);
});

pageTest('a bad link gets a message and a working game, and its text stays text', async (me) => {
  await me.place('5');
  const own = await me.position();
  const cases = [
    ['#moves=5,5', /taken/], ['#size=99&moves=1', /size must be/], ['#version=2&moves=1', /version/],
    ['#%E0%A4%A', /no game/], ['#seed=-1', /seed/], ['#moves=1,<img/src=x>', /<img/],
  ];
  for (const [fragment, message] of cases) {
    await me.open(fragment);
    await me.shows(message, '#notices');
    assert.equal(await me.position(), own);
    assert.equal(await me.page.locator('img').count(), 0);
    await me.click('OK');
  }
  assert.equal(me.page.url(), `${address}#`);
});

pageTest('a download is a record that the terminal game reads, and the other way round', async (me) => {
  await me.setUp({ mode: 'H2H' });
  await me.press('1 6 3 2 7 4 5');
  const [download] = await Promise.all([me.page.waitForEvent('download'), me.click('Save')]);
  const [review] = json(['review', await download.path()]);
  assert.deepEqual([review.status, review.moves.map((move) => move.square)], ['x_won', [1, 6, 3, 2, 7, 4, 5]]);

  await choose(me, '<b>.txt', '\uFEFF[X "<img src=x>"]\r\n[Size "4"]\r\n1. b2 a1\r\n', 'utf16le');
  await me.shows(/Loaded <b>.txt: <img src=x> \(X\)/);
  await choose(me, 'bad.txt', '1 2\n2');
  await me.shows(/Cannot load bad.txt, line 2/);
  await choose(me, 'empty.txt', '');
  await me.shows(/no game in it/);
  assert.deepEqual(await me.moves(), ['b2', 'a1']);
  await me.page.locator('#file').setInputFiles(fixture('format-1/saved.txt'));
  await me.shows(/Loaded saved.txt/);
});

pageTest('damaged storage is kept aside, and a newer format is left untouched', async (me) => {
  const damaged = '[Version "1"] [Mode "H2H"] [XWins "4"]\n1. b2 a1 2. zz';
  await store(me, damaged);
  await me.reload();
  await me.shows(/damaged/, '#notices');
  assert.deepEqual([await me.position(), await me.score()], ['O...X....', '4-0-0']);
  assert.ok(Object.values(await stored(me)).includes(damaged));

  await store(me, '[Version "2"]\n1. b2 *');
  await me.reload();
  await me.shows(/left untouched/, '#notices');
  await me.place('1');
  assert.equal((await stored(me))[key], '[Version "2"]\n1. b2 *');
});

pageTest('blocked storage is said once, and the game goes on', async (me) => {
  await me.place('1');
  const own = await me.position();
  await me.page.goto(`${address}#moves=9`);
  await me.click('Back to my game');
  await me.shows(/H2C/, 'header');
  assert.equal(await me.position(), own);
  assert.equal((await me.text('#notices')).match(/does not let the page save/g).length, 1);
}, { init: () => Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } }) });
