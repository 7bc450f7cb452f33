// The CPU time of the expert's move on 15x15: the page's module in Chromium, and the native program.
// Run `make` and `make web` first. CHROMIUM may name the browser.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const GAMES = [
  'h8,i9,j9,j8,h10,i10,i11,g9,f9,h9,j11,h11,j12,j13,g8,i8,i6,h7,i12,k10,k13,l14,f11,g12,f13,j7,f12,f10,k6,k7',
  'h8,h9,i10,i8,j7,j9,k10,j10,k9,k11,j11,l9,j6,l10,l12,j5,j12,g9,f9,i12,g7,h7,i6,h6,f5,f6,k7,h4,g5,g4',
];
const positions = GAMES.flatMap((game) => [10, 14, 18, 22, 26, 30].map((count) => game.split(',').slice(0, count).join()));
const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const executablePath = execFileSync('sh', ['-c', 'command -v "${CHROMIUM:-chromium}"'], { encoding: 'utf8' }).trim();

function nativeSeconds(moves) {
  const { status, stderr } = spawnSync('bash', ['-c', 'TIMEFORMAT="%U %S"; time "$@"', '-', path('build/tictactoe'),
    'move', '--size', '15', '--seed', '1', '--moves', moves], { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } });
  assert.equal(status, 0, stderr);
  return stderr.split(' ').reduce((sum, part) => sum + Number(part), 0);
}

const browser = await chromium.launch({ executablePath });
const tab = await browser.newPage();
const session = await browser.newBrowserCDPSession();
const browserSeconds = async () =>
  (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
await tab.addScriptTag({ content: `${readFileSync(path('apps/web/page/core.js'))}; window.Core = Core;` });
await tab.evaluate(async (bytes) => {
  const noStorage = new Proxy({}, { get: () => () => 0 });
  window.core = await window.Core.load(new Uint8Array(bytes), noStorage);
  window.core.start(1n, 1n, '');
}, [...readFileSync(path('build/tictactoe.wasm'))]);

const times = { page: [], native: [] };
for (const moves of positions) {
  const view = await tab.evaluate((link) => {
    window.core.openLink(link);
    window.core.command('retry expert', true);
    return window.core.command('move', true);
  }, `size=15&moves=${moves}`);
  assert.ok(view.task && view.moves.length === moves.split(',').length, view.remark);
  const start = await browserSeconds();
  await tab.evaluate(() => window.core.c.web_do_task());
  times.page.push(await browserSeconds() - start);
  times.native.push(nativeSeconds(moves));
}
await browser.close();
for (const [name, seconds] of Object.entries(times)) {
  seconds.sort((a, b) => a - b);
  console.log(`${name}, over ${seconds.length} positions: median ${seconds[seconds.length >> 1].toFixed(2)} s, slowest ${seconds.at(-1).toFixed(2)} s`);
}
