// Runs the server on loopback, and talks to it as a program would.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { env, game, root, scratch, words } from './programs.mjs';
import { buildSite } from './static_host.mjs';
import { until } from './terminal.mjs';

export const serverProgram = join(dirname(game), 'tictactoe-server');
export const withoutServer = !existsSync(serverProgram) && !process.env.CI ? 'the server is not built' : false;
export const serverTest = (name, body) => test(`server: ${name}`, { skip: withoutServer }, body);

// Made here, since build/site may be older than the page that the other tests open.
const pageFlags = existsSync(join(root, 'build/tictactoe.html')) ? ['--page', join(buildSite('served').folder, 'index.html')] : [];

export const newKey = () => ({ 'Idempotency-Key': randomBytes(16).toString('hex') });

export class Server {
  /** `t` is the test. When that ends, the server must stop cleanly, with nothing leaked. */
  static async start(t, flags = '', options = {}) {
    const server = Object.assign(new Server(), { variables: {}, folder: scratch(), flags, port: 0 }, options);
    t.after(() => server.stop());
    await server.launch();
    return server;
  }

  async launch(variables = this.variables) {
    const args = ['--port', this.port, '--state-dir', this.folder, ...pageFlags, ...words(this.flags)];
    this.process = spawn(serverProgram, args, { env: { ...env, ...variables } });
    this.ended = once(this.process, 'close');
    this.out = this.err = '';
    this.process.stdout.on('data', (data) => (this.out += data));
    this.process.stderr.on('data', (data) => (this.err += data));
    await until(() => this.out.includes('\n'), () => `the server's address: ${this.err}`);
    this.url = this.out.split('\n')[0].match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
    this.port = new URL(this.url).port;
  }

  async crash() {
    this.process.kill('SIGKILL');
    await this.ended;
  }

  async restart() {
    await this.crash();
    await this.launch();
  }

  async stop() {
    if (this.process.exitCode !== null) assert.fail(`the server ended by itself: ${this.err}`);
    this.process.kill('SIGTERM');
    assert.deepEqual(await this.ended, [0, null], this.err);
  }

  open(method, path, body, token, others = {}) {
    return new Promise((resolve, reject) => {
      const headers = { ...this.headers, ...others, ...(token ? { Authorization: `Bearer ${token}` } : {}) };
      http.request(this.url + path, { method, headers, agent: false }, resolve).on('error', reject).end(body);
    });
  }

  async ask(method, path, body, token, headers) {
    const response = await this.open(method, path, body, token, headers);
    let text = '';
    for await (const part of response) text += part;
    return { code: response.statusCode, text, etag: response.headers.etag, ...(response.headers['content-type'] === 'application/json' ? JSON.parse(text) : {}) };
  }

  /** The same server, as a proxy on this computer shows it to a visitor from that address. */
  from(address) {
    return Object.assign(Object.create(this), { headers: { 'X-Real-IP': address } });
  }

  /** With both seats taken. `X` and `O` send commands. */
  async room(settings = '') {
    const made = await this.ask('POST', 'rooms', settings);
    assert.deepEqual([made.code, made.mark], [201, 'X'], made.error);
    const path = `rooms/${made.room}`;
    const joined = await this.ask('POST', `${path}/seat`);
    assert.deepEqual([joined.code, joined.mark], [200, 'O']);
    const room = { path, tokens: { X: made.token, O: joined.token }, state: () => this.ask('GET', path) };
    for (const mark of 'XO') room[mark] = (command, query = '', headers = {}) => this.ask('POST', `${path}/commands${query}`, command, room.tokens[mark], headers);
    room.play = async (moves) => {
      let state = await room.state();
      for (const move of words(moves)) assert.equal((state = await room[state.next](move)).code, 200, state.error);
      return state;
    };
    return room;
  }

  async watch(path, token) {
    const response = await this.open('GET', `${path}/events`, undefined, token);
    const stream = { code: response.statusCode, response, text: '', close: () => response.destroy() };
    response.on('data', (data) => (stream.text += data)).on('error', () => {}).on('close', () => (stream.closed = true));
    stream.states = () => [...stream.text.matchAll(/^data: (.*)\n\n/gm)].map((match) => JSON.parse(match[1]));
    stream.until = (check) => until(() => stream.states().length > 0 && check(stream.states().at(-1)), () => `${check} in ${stream.text.slice(-600)}`);
    return stream;
  }
}

/** For nginx, which cannot be told to take any port. */
export async function freePort() {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
