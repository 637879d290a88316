// npm start: builds the site and serves it on loopback. PORT or --port chooses the port.

import { serve } from '../bin/server.js';
import { buildAll } from './lib/build.js';

await serve(process.argv.slice(2), buildAll);
