#!/usr/bin/env node
// turnback-serve: serves the built page on loopback.

import { serve } from './server.js';

await serve(process.argv.slice(2));
