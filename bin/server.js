import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const USAGE =
  'Usage: turnback-serve [--port NUMBER]\nServes the Turnback page on 127.0.0.1. The port is PORT, or else the first that is free from 4173.';
const USUAL_PORT = 4173;

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(message);
  process.exit(2);
}

/**
 * The port that was asked for, if one was.
 * @param {string[]} args
 */
function portIn(args) {
  const options = /** @type {const} */ ({
    port: { type: 'string', short: 'p' },
    help: { type: 'boolean', short: 'h' },
  });
  try {
    const { port = process.env.PORT, help } = parseArgs({ args, options }).values;
    if (help) {
      console.log(USAGE);
      process.exit();
    }
    if (!port) return undefined;
    return /^\d+$/.test(port) && Number(port) <= 65535
      ? Number(port)
      : refuse(`The port must be a number from 0 to 65535, not "${port}".`);
  } catch (error) {
    return refuse(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

/**
 * @param {string[]} args
 * @param {() => Promise<void>} [prepare] what to do once the arguments are known to be good
 */
export async function serve(args, prepare) {
  const asked = portIn(args);
  await prepare?.();

  // In a checkout, it may only just have been installed.
  const { default: sirv } = await import('sirv');
  const server = createServer(
    sirv(fileURLToPath(new URL('../dist', import.meta.url)), { dev: true, etag: true }),
  );
  let port = asked ?? USUAL_PORT;
  server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === 'EADDRINUSE' && asked === undefined) server.listen(++port, '127.0.0.1');
    else refuse(`Cannot serve on port ${port}: ${error.message}`);
  });
  server.listen(port, '127.0.0.1', () => {
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`Turnback is at http://127.0.0.1:${port}/  (Ctrl+C stops it)`);
  });
}
