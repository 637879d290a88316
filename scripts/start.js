// npm start: builds the site and serves it on loopback. PORT or --port chooses the port.

import { parseArgs } from 'node:util';
import { buildPackage, buildSite, buildWasm } from './lib/build.js';
import { root, say, stop } from './lib/shell.js';

const { values } = parseArgs({ options: { port: { type: 'string' } } });
const asked = values.port ?? process.env.PORT;
const port = Number(asked ?? 4173);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  stop(`The port must be a number from 0 to 65535, not "${asked}".`);
}

buildWasm();
buildPackage();
buildSite();

// Vite may only just have been installed, so it cannot be imported at the top.
const { preview } = await import('vite');
const options = { host: '127.0.0.1', port, strictPort: asked !== undefined };
const server = await preview({ root, preview: options }).catch((error) => stop(error.message));
say(`Turnback is at ${server.resolvedUrls?.local[0]}  (Ctrl+C stops it)`);
