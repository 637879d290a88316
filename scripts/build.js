// npm run build. It also runs when the package is packed, or is installed from git.

import { buildAll } from './lib/build.js';

await buildAll();
