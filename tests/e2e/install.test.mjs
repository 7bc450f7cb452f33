// Builds a clean copy of the sources, installs it, deletes the copy, and uses what was installed.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { before, test } from 'node:test';
import { withoutServer } from './server.mjs';
import { env, read, root, runProgram, scratch } from './programs.mjs';

const place = scratch();
const prefix = join(place, 'staged/opt/my games');
const unpacked = join(place, 'unpacked/usr');
const hardened = '-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3'; // as Ubuntu's compiler has it
const hasPage = existsSync(join(root, 'build/tictactoe.html'));
const packages = hasPage && runProgram('sh', ['-c', 'command -v dpkg-shlibdeps && command -v lintian']).status === 0;

const unless = (program) => ({ skip: !process.env.CI && runProgram('sh', ['-c', `command -v ${program}`]).status !== 0 && `it needs ${program}` });

function sh(script, input) {
  const vars = { ...env, PREFIX: prefix, PKG_CONFIG_PATH: join(prefix, 'lib/pkgconfig'), MAKEFLAGS: '', LD_LIBRARY_PATH: '' };
  const { status, out, err } = runProgram('bash', ['-ec', script], input, { cwd: place, env: vars, timeout: 900_000 });
  assert.equal(status, 0, out + err);
  return out;
}

function copySources(folder) {
  const ignored = ['build', 'node_modules', '.git'];
  cpSync(root, join(place, folder), { recursive: true, filter: (path) => !ignored.includes(basename(path)) });
}

// Under sudo the clone is somebody else's.
const owner = process.getuid() === 0 ? 65534 : process.getuid();

let manifest;
let notTheOwners;
before(() => {
  copySources('clone');
  sh(`chown -R ${owner} clone; CFLAGS='${hardened}' make -C clone install PREFIX='/opt/my games' DESTDIR='${place}/staged'`);
  notTheOwners = sh(`find clone ! -user ${owner}`);
  if (packages) sh('make -C clone package; cp clone/build/*.deb game.deb; dpkg-deb -x game.deb unpacked');
  manifest = read(join(place, 'clone/build/install_manifest.txt'));
  rmSync(join(place, 'clone'), { recursive: true });
});

function checkInstalled(at, packed = '') {
  const files = ['include/tictactoe/tictactoe.h', 'lib/libtictactoe.a', 'lib/libtictactoe.so', 'lib/libtictactoe.so.2',
    'lib/tictactoe/libtictactoe.a', 'lib/pkgconfig/tictactoe.pc', `share/man/man6/tictactoe.6${packed}`,
    `share/man/man6/tictactoe-classic.6${packed}`, `share/man/man6/pbrain-tictactoe.6${packed}`,
    `share/man/man6/tictactoe-check.6${packed}`, 'share/bash-completion/completions/tictactoe', 'share/doc/tictactoe/LICENSE'];
  for (const file of files) assert.ok(existsSync(join(at, file)), file);
  if (hasPage) assert.equal(read(join(at, 'share/tictactoe/tictactoe.html')), read(join(root, 'build/tictactoe.html')));
  for (const name of hasPage ? readdirSync(join(root, 'build/site')) : []) {
    assert.ok(readFileSync(join(at, 'share/tictactoe/site', name)).equals(readFileSync(join(root, 'build/site', name))), name);
  }
  assert.match(sh(`'${at}/bin/tictactoe' --mode H2H`, '1\n4\n2\n5\n3\n'), /X has won!/);
  assert.equal(sh(`'${at}/bin/pbrain-tictactoe'`, 'START 15\n'), 'OK\n');
  assert.match(sh(`'${at}/bin/tictactoe' solve --proof proof.txt; '${at}/bin/tictactoe-check' proof.txt`), /proved: draw/);
  if (!withoutServer && hasPage) {
    assert.ok(existsSync(join(at, `share/man/man6/tictactoe-server.6${packed}`)));
    // It says so where it finds no page.
    const said = sh(`coproc { exec '${at}/bin/tictactoe-server' --port 0 2>errors; }; read -r first <&"\${COPROC[0]}"
      pid=$COPROC_PID; kill $pid; wait $pid; echo "$first"; cat errors`);
    assert.match(said, /^[^\n]*http:\/\/127\.0\.0\.1:\d+\/\n$/);
  }
  assert.match(sh(`'${at}/bin/tictactoe-classic'`, 'no\nno\n'), /The game is a draw!\n$/);
}

test('install: every part is there, and both games play', () => checkInstalled(prefix));

test('install: root leaves nothing of its own in a clone', () => assert.equal(notTheOwners, ''));

test('install: the list to uninstall by outlasts building the package', () => assert.match(manifest, /^(\/opt\/my games\/.*\n?)+$/));

const withPackage = { skip: !packages && !process.env.CI ? 'it needs dpkg, lintian and the page' : false };

test('install: so it is with the package', withPackage, () => {
  checkInstalled(unpacked, '.gz');
  assert.doesNotMatch(sh('lintian game.deb'), /^[EW]:/m);
});

test('install: the package depends on the libraries that the game links', withPackage, () => {
  for (const needed of [/libncursesw/, /libjansson/, /libcsv/]) assert.match(sh('dpkg-deb --field game.deb Depends'), needed);
});

test('build: make works with Ninja, and then without naming it; the library is compiled once', unless('ninja'), () => {
  copySources('ninja');
  const said = sh('CMAKE_GENERATOR=Ninja make -C ninja');
  assert.equal(said.match(/Building C object .*src\/rules\/board\.c/g).length, 1);
  sh('rm ninja/build/tictactoe ninja/build/libtictactoe.so*; env -u CMAKE_GENERATOR make -C ninja');
  assert.match(sh('test -f ninja/build/libtictactoe.so; ninja/build/tictactoe --version'), /^tictactoe \d/);
});

test('install: the examples build with find_package', () => {
  sh('cmake -S "$PREFIX/share/doc/tictactoe/examples" -B examples -DCMAKE_PREFIX_PATH="$PREFIX"; cmake --build examples');
  assert.match(sh('examples/play', '0 10 1 1 2 3 4 5 6 7 8 9\n'), /^\.\.\.\/\.\.\.\/\.\.\. {2}Your move: No: .*O takes 5.*(O has won|A draw)\.\n$/s);
  assert.equal(sh('examples/value X../.../...'), 'O draws, playing 5\n');
});

test('install: pkg-config serves C and C++', () => {
  for (const compiler of ['cc -std=c11', 'c++ -std=c++11 -x c++']) {
    sh(`eval ${compiler} -Wall -Wextra -Wpedantic -Werror '"$PREFIX/share/doc/tictactoe/examples/value.c"' "$(pkg-config --cflags --libs tictactoe)" -o value`);
    assert.equal(sh('./value XX./OO./...'), 'X wins, playing 3\n');
  }
  assert.equal(`tictactoe ${sh('pkg-config --modversion tictactoe')}`, sh('"$PREFIX/bin/tictactoe" --version'));
});

test('install: the shared library exports what the headers declare, and nothing else', () => {
  const headers = sh('cc -E -P -I"$PREFIX/include" "$PREFIX/include/tictactoe/tictactoe.h"').replace(/typedef[^;]*;/g, '');
  const declared = headers.match(/\bttt_\w+(?=\()/g);
  const exported = sh('nm -D -P --defined-only "$PREFIX/lib/libtictactoe.so"').match(/^\S+/gm);
  assert.deepEqual(exported.sort(), declared.sort());
});

test('install: tictactoe::shared links by SONAME, and our programs do without it', () => {
  sh(`cp -r "$PREFIX/share/doc/tictactoe/examples" dynamic; sed -i s/::tictactoe/::shared/ dynamic/CMakeLists.txt
    cmake -S dynamic -B dynamic/build -DCMAKE_PREFIX_PATH="$PREFIX"; cmake --build dynamic/build`);
  assert.equal(sh('dynamic/build/value X../.../...'), 'O draws, playing 5\n');
  assert.match(sh('readelf -d dynamic/build/value'), /NEEDED.*\[libtictactoe\.so\.2\]/);
  assert.doesNotMatch(sh('readelf -d "$PREFIX"/bin/*'), /libtictactoe/);
});

test('install: Python calls the shared library', unless('python3'), () => {
  const value = (position) => sh(`LD_LIBRARY_PATH="$PREFIX/lib" python3 "$PREFIX/share/doc/tictactoe/examples/value.py" ${position} 2>&1 || echo failed`);
  assert.equal(value('X../.../...'), 'O draws, playing 5\n');
  assert.equal(value('XX./OO./...'), 'X wins, playing 3\n');
  assert.match(value('XO./.X./...'), /^O loses, playing \d\n$/);
  assert.equal(value('XXX/OO./...'), 'the game is over\n');
  assert.match(value('nonsense'), /^value: .+\nfailed\n$/);
});

test('install: bash completes commands, flags and values', () => {
  const complete = (words, program = 'tictactoe') => sh(`PATH="$PREFIX/bin:$PATH"; . "$PREFIX/share/bash-completion/completions/${program}"; set +e
    COMP_WORDS=(${program} ${words}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _tictactoe ${program}; echo -n "\${COMPREPLY[*]}"`);
  assert.equal(complete('m'), 'match move');
  assert.equal(complete('solve --m'), '--marks --memory --misere --moves');
  assert.equal(complete('--level e'), 'easy expert');
  assert.equal(complete('--lang e'), 'en es');
  assert.equal(complete('--mode = C'), 'C2C C2H');
  assert.equal(complete('review stag'), 'staged');
  assert.equal(complete('--', 'tictactoe-check'), '--help --json');
  assert.equal(complete('--json stag', 'tictactoe-check'), 'staged');
  if (!withoutServer) assert.equal(complete('--max', 'tictactoe-server'), '--max-connections --max-rooms');
});
