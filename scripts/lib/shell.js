// Running programs from the project's root, and saying what is going on.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isWindows = process.platform === 'win32';
/** While npm packs, its own output is on stdout, and programs read that. */
const PROGRESS = process.env.npm_lifecycle_event === 'prepare' ? 2 : 1;

/** @param {string} message */
export function say(message) {
  console[PROGRESS === 1 ? 'log' : 'error'](`\n== ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program with its output showing, and returns whether it succeeded.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function attempt([program = '', ...args], env = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = isWindows && program === 'npm';
  const options = { cwd: root, env: { ...process.env, ...env }, shell };
  return spawnSync(program, args, { ...options, stdio: ['inherit', PROGRESS, 'inherit'] }).status === 0;
}

/**
 * The same, but stops the script if it fails.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, env) {
  if (!attempt(command, env)) stop(`This failed: ${command.join(' ')}`);
}

/**
 * What a program prints, or undefined if it fails or is missing.
 * @param {string[]} command
 */
export function ask([program = '', ...args]) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The command that starts a program of an installed npm package.
 * @param {string} packageName
 * @param {string} program
 */
export function tool(packageName, program = packageName) {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[program])];
}

/** @param {string} program */
export function onPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, program + (isWindows ? '.exe' : ''))).find(existsSync);
}
