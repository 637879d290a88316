// Runs one JavaScript job, with the little of Node and of a page that solvers tend to use.

import type { Job } from '../protocol.js';
import { boardIn, isList } from './grids.js';
import { instrumented, WATCHER } from './instrument.js';
import { limitLists } from './memory.js';
import type { Tape } from './tape.js';
import { STOP, Watcher } from './watcher.js';

const FILENAME = 'your-code.js';
const nextTask = setTimeout;

export async function runJavaScript(job: Job, tape: Tape): Promise<void> {
  const watcher = new Watcher(tape);
  const fail = (error: unknown): void => {
    if (error !== STOP) tape.fail(describe(error), lineOf(error) ?? tape.report.line);
  };
  self.addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    fail(event.reason);
  });
  limitLists();
  Object.assign(self, surroundings(job, tape), { [WATCHER]: watcher });

  try {
    // It all starts on line 1, so that a stack trace has the learner's own line numbers.
    const program = `return (async () => {${instrumented(job.source)}\n;return (board) => ${job.call ?? 'board'}})()`;
    watcher.seeks = job.seeks && job.isMain;
    // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's job
    const call = await globalThis.eval(`(() => {${program}})()\n//# sourceURL=${FILENAME}`);
    if (job.call) {
      const board: unknown = JSON.parse(job.board ?? 'null');
      if (board) watcher.watch(board, boardIn(board) ?? []);
      Object.assign(watcher, { seeks: job.seeks, stores: 0 });
      watcher.take(await settled(await call(board), watcher), true);
    }
  } catch (error) {
    fail(error);
  }
  // Whatever the code has started and not awaited is over, and has been reported, two tasks later.
  await new Promise((resolve) => nextTask(() => nextTask(resolve)));
  watcher.finish();
}

/** A generator is run until it has a full board to show. */
async function settled(result: unknown, watcher: Watcher): Promise<unknown> {
  if (!/Generator\]$/.test(Object.prototype.toString.call(result))) return result;
  for (;;) {
    const { done, value } = await (result as AsyncGenerator).next();
    if (done || !(boardIn(value) ?? watcher.cells).includes(0)) return value;
  }
}

function surroundings({ input, isMain }: Job, tape: Tape): object {
  const log = (...items: unknown[]): void => tape.print(`${items.map((item) => shown(item)).join(' ')}\n`);
  const lines = input.split('\n');
  const module = { exports: {} };
  function require(name: string): object {
    if (name.replace('node:', '') === 'fs') return { readFileSync: () => input };
    if (name.endsWith('perf_hooks')) return { performance };
    // Many scripts require a module only to print or test with, so it fails when used.
    const fail = (): never => {
      throw new Error(`there is no module '${name}' here`);
    };
    const missing: object = new Proxy(fail, { get: () => missing });
    return missing;
  }
  const ignore = (): void => {};
  return {
    console: Object.assign(
      Object.fromEntries(Object.keys(console).map((method) => [method, ignore])),
      Object.fromEntries(
        ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table'].map((method) => [method, log]),
      ),
    ),
    window: self,
    alert: log,
    document: { write: (text: unknown) => tape.print(String(text).replace(/<\/?br ?\/?>/g, '\n')) },
    prompt: () => lines.shift() ?? '',
    module,
    exports: module.exports,
    require: Object.assign(require, { main: isMain && module }),
    process: {
      argv: ['node', FILENAME],
      stdout: { write: (text: unknown) => tape.print(String(text)) },
      exit() {
        throw STOP;
      },
    },
    // The recording is played afterwards, so a solver that slows itself down to be watched need not.
    setTimeout: (task: (...args: unknown[]) => void, _: number, ...args: unknown[]) =>
      void Promise.resolve().then(() => task(...args)),
  };
}

function shown(item: unknown, depth = 0): string {
  if (typeof item === 'string') return depth === 0 ? item : `'${item}'`;
  if (typeof item !== 'object' || item === null || item instanceof Error) return String(item);
  if (depth > 2) return '…';
  if (isList(item) || item instanceof Set || item instanceof Map) {
    const items = Array.from(item as Iterable<unknown>).slice(0, 100);
    return `[${items.map((inner) => shown(inner, depth + 1)).join(depth === 0 && isList(items[0]) ? ',\n ' : ', ')}]`;
  }
  const entries = Object.entries(item).map(([key, value]) => `${key}: ${shown(value, depth + 1)}`);
  return `{ ${entries.join(', ')} }`;
}

function describe(error: unknown): string {
  // Acorn ends a message with its place, which is reported apart.
  return error instanceof Error ? String(error).replace(/ \(\d+:\d+\)$/, '') : `It threw ${shown(error, 1)}`;
}

function lineOf(error: unknown): number | undefined {
  const { loc, stack = '' } = Object(error) as { loc?: { line: number }; stack?: string };
  return loc?.line ?? (Number(String(stack).match(RegExp(`${FILENAME}:(\\d+)`))?.[1]) || undefined);
}
