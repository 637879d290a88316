// Runs the stages of `npm test` side by side, and says what each cost.
//
// Each stage is a process of its own, and starts as soon as those that it needs have passed, so that no core waits.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findPython } from './python.js';
import { root, say, stop } from './shell.js';

/**
 * A stage that `yields` has a low priority: it fills the time that the others leave.
 * One that `follows` others waits until they have ended, if they are run at all, and whether or not they pass.
 * @typedef {Record<string, { needs: string[], follows?: string[], yields?: boolean, perform(): unknown }>} Stages
 * @typedef {{ outcome: 'passed' | 'failed' | 'skipped', seconds: number, cpuSeconds: number }} Result
 */

/**
 * Runs the stages that the command line names, or else all of them. Each starts the calling script again.
 * @param {Stages} stages
 * @param {() => void} prepare installs what several stages need
 */
export async function runStages(stages, prepare) {
  const stageOf = (name = '') =>
    stages[name] ?? stop(`There is no stage “${name}”. There are ${Object.keys(stages).join(', ')}.`);
  const words = process.argv.slice(2);
  if (words[0] === '--stage') {
    const stage = stageOf(words[1]);
    if (stage.yields) setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
    return void (await stage.perform());
  }

  /** @type {Map<string, Promise<Result>>} */
  const started = new Map();
  /** @type {(name: string) => Promise<Result>} */
  const resultOf = (name) => {
    const result = started.get(name) ?? whenDue(name);
    started.set(name, result);
    return result;
  };
  /** @type {(name: string) => Promise<Result>} */
  const whenDue = async (name) => {
    const { needs, follows = [] } = stageOf(name);
    const earlier = await Promise.all(needs.map(resultOf));
    await Promise.all(follows.map((other) => started.get(other)));
    return earlier.every(hasPassed) ? perform(name) : { outcome: 'skipped', seconds: 0, cpuSeconds: 0 };
  };
  const names = words.length > 0 ? words : Object.keys(stages);
  names.forEach(stageOf);
  prepare();
  await Promise.all(names.map(resultOf));

  const results = await Promise.all(
    [...started].map(async ([name, result]) => ({ name, ...(await result) })),
  );
  summarise(results);
  const faults = results.filter((result) => !hasPassed(result));
  if (faults.length > 0) stop(faults.map(({ name, outcome }) => `${name}: ${outcome}`).join('\n'));
  say(words.length > 0 ? `Passed: ${names.join(', ')}` : 'All checks passed');
}

/** @param {Result} result */
const hasPassed = ({ outcome }) => outcome === 'passed';

/**
 * @param {string} name
 * @returns {Promise<Result>}
 */
async function perform(name) {
  const python = findPython();
  const timer = python ? [python, join(root, 'scripts', 'timed.py')] : [];
  const [program = '', ...args] = [...timer, process.execPath, process.argv[1] ?? '', '--stage', name];
  const began = performance.now();
  const child = spawn(program, args);

  let cpuSeconds = 0;
  const print = (/** @type {string} */ line) => {
    const [, figure] = /^CPU seconds: ([\d.]+)$/.exec(line) ?? [];
    if (figure) cpuSeconds = Number(figure);
    else if (line) console.log(`${name.padEnd(7)} | ${line}`);
  };
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', print);
  const [status] = await once(child, 'close');
  const outcome = status === 0 ? 'passed' : 'failed';
  const seconds = (performance.now() - began) / 1000;
  print(`== It ${outcome}, after ${shown(seconds)}, and took ${shown(cpuSeconds)} of CPU time`);
  return { outcome, seconds, cpuSeconds };
}

/** Nothing takes no time, so 0 is a figure that was not measured. */
const shown = (/** @type {number} */ seconds) => (seconds > 0 ? `${Math.round(seconds)} s` : '-');

/** @param {(Result & { name: string })[]} results */
function summarise(results) {
  const row = (/** @type {string} */ name, /** @type {string[]} */ ...cells) =>
    console.log(name.padEnd(8) + cells.map((cell) => cell.padStart(9)).join(''));
  say('Times. A stage shares the cores, so its CPU time is what it costs');
  row('stage', 'wall', 'CPU');
  for (const { name, seconds, cpuSeconds, outcome } of results)
    row(name, shown(seconds), shown(cpuSeconds), outcome);
  row('in all', shown(process.uptime()), shown(results.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0)));
}
