// npm run build

import { buildPackage, buildSite, buildWasm } from './lib/build.js';

buildWasm();
buildPackage();
buildSite();
