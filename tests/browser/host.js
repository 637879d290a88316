// A web host that a test can deploy to, make misbehave, and shut down.

import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { test as base } from './app.js';

/** Writes a site whose title starts with "New", and whose scripts all have other names. Returns its folder. */
export function nextVersion(folder) {
  cpSync('dist', folder, { recursive: true });
  const scripts = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));
  const names = new RegExp(scripts.join('|'), 'g');
  const renamed = (text) => text.replace(names, (name) => name.replace('.js', '2.js'));
  const hash = (text, encoding) => createHash('sha256').update(text).digest(encoding);

  let worker = renamed(readFileSync('dist/offline.js', 'utf8'));
  for (const path of ['index.html', ...scripts.map((name) => `assets/${name}`)]) {
    const old = readFileSync(`dist/${path}`, 'utf8');
    const changed = renamed(old).replace('<title>Turnback', '<title>New Turnback');
    rmSync(`${folder}/${path}`);
    writeFileSync(`${folder}/${renamed(path)}`, changed);
    worker = worker
      .replace(hash(old, 'base64'), hash(changed, 'base64'))
      .replaceAll(hash(old, 'hex').slice(0, 16), 'next');
  }
  writeFileSync(`${folder}/offline.js`, worker);
  return folder;
}

export async function openHost() {
  let files;
  const server = createServer((request, response) => {
    request.url = request.url.replace('/class/', '/').replace(/\/(\?.*)?$/, '/index.html');
    host.asked.push(request.url);
    if (!host.meddle(request.url, response)) files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = {
    site: `http://127.0.0.1:${server.address().port}/class/`,
    asked: [],
    /** Sees each request first, and returns something truthy if it has answered it. */
    meddle() {},
    deploy(folder) {
      files = sirv(folder, { dev: true });
    },
    stop: () => server.close().closeAllConnections(),
  };
  host.deploy('dist');
  return host;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await openHost();
    await use(host);
    host.stop();
  },
});
