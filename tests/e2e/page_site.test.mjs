// The site on a static host and on the server: installing, no network, and new builds.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { comesTo, pageFile, visitorsTest } from './browser.mjs';
import { read, runProgram, scratch } from './programs.mjs';
import { Server, withoutServer } from './server.mjs';
import { buildSite, StaticHost } from './static_host.mjs';

const siteTest = (name, body) => visitorsTest(name, false, async (t, visit) => body(await StaticHost.start(t), visit, t));

const edition = (me) => me.page.evaluate(() => !window.leaving && document.querySelector('.square') && document.documentElement.dataset.edition).catch(() => 'loading');
const isKept = (me) => comesTo(() => me.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL === new URL('service-worker.js', location).href), true);
const cachedPaths = (me) => me.page.evaluate(async () => {
  const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return lists.flat().map(({ url }) => new URL(url).pathname).sort();
});
const pathsIn = (folder) => ['icon-192.png', 'icon-512.png', 'index.html', 'manifest.webmanifest'].map((name) => folder + name);

function watchUpdates() {
  navigator.serviceWorker?.addEventListener('message', () => (window.heard = (window.heard ?? 0) + 1));
  window.navigation.addEventListener('navigate', ({ navigationType }) => (window.leaving ||= navigationType === 'reload'));
}

async function firstVisit(visit, at) {
  const me = await visit(at, { clock: true, init: watchUpdates });
  await isKept(me);
  await me.page.evaluate(() => navigator.serviceWorker.ready);
  return me;
}

const showAs = (me, hidden) => me.page.evaluate((value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}, hidden);

/** Comes back to the tab until it has heard of the build that `publish` puts out; at a person's pace, since Chromium 150 installs nothing under a flood of checks. */
async function hearsOf(me, publish) {
  await comesTo(() => me.page.evaluate(() => navigator.serviceWorker.controller.state), 'activated');
  await me.page.evaluate(() => (window.heard = 0));
  await publish();
  let nextVisit = 0;
  await comesTo(async () => {
    if (Date.now() >= nextVisit) {
      nextVisit = Date.now() + 4000;
      await showAs(me, false);
    }
    return me.page.evaluate(() => window.heard > 0);
  }, true);
}

const wait = (me) => me.page.clock.runFor(7000).catch(() => {}); // a reload cuts it short
const staysAt = (me, expected, message) => wait(me).then(async () => assert.equal(await edition(me), expected, message));
const movesTo = (me, expected) => comesTo(() => wait(me).then(() => edition(me)), expected);

visitorsTest('the same page gives the same site, and the single file is no site', false, async () => {
  assert.deepEqual(buildSite(1).files, buildSite(1).files);
  assert.doesNotMatch(read(pageFile), /<link[^>]*href="(?!data:)/);
});

for (const folder of ['/', '/class/my%20games/']) {
  siteTest(`after one visit to ${folder} it plays, studies and sets puzzles with no network`, async (host, visit) => {
    host.tidiesAddresses = folder !== '/';
    const at = host.upload(buildSite(1).files, folder);
    const me = await firstVisit(visit, at);
    assert.equal(await me.page.locator('#play-friend').isVisible(), false);
    await staysAt(me, '1');
    host.down = true;
    await me.open('', at);
    await me.playOut();
    await me.open('index.html?from=a-friend#size=15&moves=h8,h9', at);
    await me.has({ studying: true, moves: 'h8 h9' });
    await me.playOn();
    await me.press('m');
    await comesTo(async () => (await me.moves()).length > 2, true);
    await me.menu('Puzzles');
    await me.shows(/You are/, '#puzzle-goal');
  });
}

siteTest('Chromium will install it from a sub-path and from the server, and iOS has an icon', async (host, visit, t) => {
  const { files, folder } = buildSite(1);
  const addresses = [host.upload(files, '/games/'), ...(withoutServer ? [] : [(await Server.start(t, `--page ${folder}/index.html`)).url])];
  // Nothing can be installed from the private windows that other tests use.
  const executablePath = runProgram('sh', ['-c', 'command -v "${CHROMIUM:-chromium}"']).out.trim();
  const profile = await (await import('playwright-core')).chromium.launchPersistentContext(scratch(), { executablePath });
  t.after(() => profile.close());
  const page = await profile.newPage();
  const tools = await profile.newCDPSession(page);
  const objections = async () => (await tools.send('Page.getInstallabilityErrors')).installabilityErrors;
  for (const address of addresses) {
    await page.goto(address);
    await comesTo(objections, []);
    assert.equal(await page.evaluate(async () => {
      const icon = Object.assign(new Image(), { src: document.querySelector('[rel=apple-touch-icon]').href });
      return icon.decode().then(() => icon.width >= 180);
    }), true);
  }
  await page.goto(host.upload({ 'index.html': read(pageFile) }, '/single/'));
  assert.notDeepEqual(await objections(), []);
});

siteTest('it asks for lasting storage when it is installed, or once after a game', async (host, visit) => {
  const init = () => (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1));
  const me = await visit(host.upload(buildSite(1).files), { init: `if (navigator.storage) (${init})()` });
  const asked = () => me.page.evaluate(() => window.asked ?? 0);
  await me.setUp({ mode: 'H2H' });
  await me.press('1 4 2 5');
  assert.equal(await asked(), 0);
  await me.press('3 n 5');
  assert.equal(await asked(), 1);
  await me.reload();
  await me.page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  assert.equal(await asked(), 1);
});

siteTest('a new build waits for the game in each tab, and loses nothing', async (host, visit) => {
  const at = host.upload(buildSite(1).files, '/games/');
  const me = await firstVisit(visit, at);
  await me.setUp({ mode: 'H2H' });
  const idle = await me.newTab(at);
  await me.press('1 4');
  await idle.choose('4 in a row');
  await hearsOf(me, () => host.upload(buildSite(2).files, '/games/'));
  await movesTo(idle, '2');
  await showAs(me, true);
  await staysAt(me, '1');
  await showAs(me, false);
  await me.press('2 5 3');
  await staysAt(me, '1', 'the result is in view');
  host.down = true;
  await showAs(me, true);
  await movesTo(me, '2');
  await me.has({ moves: '1 4 2 5 3', score: '1-0-0' });
  assert.deepEqual(await cachedPaths(me), pathsIn('/games/'));
});

siteTest('a new build waits for a dialog, a puzzle, Study, a file being chosen, and games that cannot be saved', async (host, visit) => {
  const me = await firstVisit(visit, host.upload(buildSite(0).files));
  const refuseWrites = () => me.page.evaluate(() => (Storage.prototype.setItem = () => { throw new Error('full'); }));
  const holds = [
    [() => me.click('Set up'), () => me.press('Escape')],
    [() => me.menu('Puzzles'), () => me.press('Escape')],
    [() => me.press('z').then(() => me.has({ studying: true })), () => me.press('Escape')],
    [() => Promise.all([me.page.waitForEvent('filechooser'), me.menu('Load')]), () => me.press('Escape')],
    [() => refuseWrites().then(() => me.playOut()).then(() => me.click('OK'))],
  ];
  for (const [index, [take, drop]] of holds.entries()) {
    await take();
    await hearsOf(me, () => host.upload(buildSite(index + 1).files));
    await showAs(me, true);
    await staysAt(me, String(index), String(take));
    await drop?.().then(() => movesTo(me, String(index + 1)));
  }
});

siteTest("a half-finished upload changes nothing, and a host's cache holds no build back", async (host, visit) => {
  const [before, after] = [buildSite(1).files, buildSite(2).files];
  const at = host.upload(before);
  const me = await firstVisit(visit, at);
  const halves = [{ 'index.html': before['index.html'] }, { 'index.html': after['index.html'].subarray(0, -100) }, { 'icon-512.png': undefined }];
  for (const half of halves) {
    host.upload({ ...after, ...half });
    await me.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
    });
    await me.open('', at);
    await staysAt(me, '1');
  }
  await me.click('Menu');
  host.stale.set('/index.html', before['index.html']);
  await hearsOf(me, () => host.upload(after));
  await me.press('Escape');
  await movesTo(me, '2');
});

siteTest('copies on one origin leave each other alone, and a cache that was cleared is filled again', async (host, visit) => {
  const [outer, inner] = [host.upload(buildSite('outer').files), host.upload(buildSite('inner').files, '/inner/')];
  const me = await firstVisit(visit, outer);
  await me.open('', inner);
  await isKept(me);
  await me.open('', outer);
  await me.click('Menu');
  await hearsOf(me, () => host.upload(buildSite('newer').files));
  host.down = true;
  for (const [at, expected] of [[inner, 'inner'], [outer, 'newer']]) {
    await me.open('', at);
    assert.equal(await edition(me), expected);
  }
  host.down = false;
  await me.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await me.reload();
  await comesTo(() => cachedPaths(me), pathsIn('/'));
});

visitorsTest("the site's page plays from a disk too, and a copy that it saves is a single file", false, async (t, visit) => {
  const me = await visit(`${pathToFileURL(buildSite(1).folder)}/index.html#moves=5,1`);
  await me.menu('Share');
  const [download] = await Promise.all([me.page.waitForEvent('download'), me.click('Save a copy')]);
  const copy = join(scratch(), 'copy.html');
  await download.saveAs(copy);
  assert.doesNotMatch(read(copy), /<link[^>]*href="(?!data:)/);
  await (await visit(pathToFileURL(copy).href)).has({ moves: '5 1' });
});

async function makeRoom(me) {
  await me.click('Play a friend');
  await me.answer(/^Invite$/);
  await me.page.locator('#invitation[open]').waitFor();
  await me.answer('Close');
}

const pageFlag = (number) => `--page ${buildSite(number).folder}/index.html`;

visitorsTest("the server's app works while it is down, keeps clear of rooms, and waits for one to be left", withoutServer, async (t, visit) => {
  const server = await Server.start(t, pageFlag(1));
  const me = await firstVisit(visit, server.url);
  await server.crash();
  await me.reload();
  await server.launch();
  const answeredByWorker = [];
  me.page.on('response', (response) => response.url().includes('/rooms') && answeredByWorker.push(response.fromServiceWorker()));
  await makeRoom(me);
  await hearsOf(me, () => Object.assign(server, { flags: pageFlag(2) }).restart());
  await staysAt(me, '1');
  await me.page.evaluate(() => (location.hash = ''));
  await movesTo(me, '2');
  assert.deepEqual(new Set(answeredByWorker), new Set([false]));
  assert.deepEqual(await cachedPaths(me), pathsIn('/'));

  await Object.assign(server, { flags: `--page ${pageFile}` }).restart();
  assert.equal((await server.ask('GET', 'service-worker.js')).code, 404);
  await me.reload();
  assert.equal(await edition(me), undefined);
});

visitorsTest('the server needs neither a service worker nor lasting storage, as on plain HTTP', withoutServer, async (t, visit) => {
  const init = () => ['serviceWorker', 'storage'].forEach((name) => delete Object.getPrototypeOf(navigator)[name]);
  const me = await visit((await Server.start(t, pageFlag(1))).url, { init });
  await me.playOut();
  await makeRoom(me);
  assert.equal(await me.text('#notices'), '');
});
