// Runs one JavaScript or TypeScript job.

import { transform } from 'sucrase';
import type { Job } from '../../protocol.js';
import { limitLists } from '../memory.js';
import type { Tape } from '../tape.js';
import { TRACER } from './call-hooks.js';
import { WATCHER } from './grid-hooks.js';
import { boardIn } from './grids.js';
import { instrumented, OPEN_SCOPE, SCOPE } from './instrument.js';
import { ANSWER, shown } from './shown.js';
import { Surroundings } from './surroundings.js';
import { STOP, Tracer } from './tracer.js';
import { Watcher } from './watcher.js';

const FILENAME = 'your-code.js';
const MOST_STAND_INS = 10;
const nextTask = setTimeout;

type Evaluate = (text: string, board?: unknown) => unknown;

export async function runJavaScript(job: Job, tape: Tape): Promise<void> {
  const tracer = new Tracer(tape, !job.isSudoku);
  const watcher = new Watcher(tape, tracer);
  const surroundings = new Surroundings(job, tape, tracer);
  const scope: { evaluate?: Evaluate } = {};
  const fail = (error: unknown): void => {
    const hasNoTrace = !(error instanceof Error) || error instanceof RangeError;
    if (error !== STOP)
      tape.fail(describe(error), lineOf(error) ?? (hasNoTrace ? tape.report.line : undefined));
  };
  self.addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    // A page may fetch its puzzle as it loads. A call brings its own.
    const isOffline = /^TypeError: .*(fetch|URL|Load failed)/.test(String(event.reason));
    if (isOffline && !job.call) tape.report.lacks = 'the network';
    if (!isOffline || !job.call) fail(event.reason);
  });
  limitLists();
  Object.assign(self, surroundings.globals, { [WATCHER]: watcher, [TRACER]: tracer, [SCOPE]: scope });

  try {
    watcher.seeks = !job.call;
    await load(job, surroundings);
    if (job.call && scope.evaluate) {
      tracer.restart();
      Object.assign(watcher, { seeks: true, stores: 0, isGiven: job.board !== undefined });
      const result = await call(job, scope.evaluate, watcher);
      if (job.isSudoku) watcher.take(await settled(result, watcher), true);
      else tape.report.result = shown(isGenerator(result) ? await everything(result) : result, ANSWER);
    }
  } catch (error) {
    fail(error);
  }
  // Whatever the code has started and not awaited is over, and has been reported, two tasks later.
  await new Promise((resolve) => nextTask(() => nextTask(resolve)));
  watcher.finish();
}

/** Runs the source. If it is only to be called, a page's globals that it lacks get stand-ins, and it runs again. */
async function load(job: Job, surroundings: Surroundings): Promise<void> {
  const { source, language } = job;
  const plain =
    language === 'TypeScript'
      ? transform(source, { transforms: ['typescript'], disableESTransforms: true }).code
      : source;
  const code = instrumented(plain, job);
  // It all starts on line 1, so that a stack trace has the learner's own line numbers.
  const strictness = /^\s*['"]use strict['"]/.test(code) ? '"use strict";' : '';
  const program = `(async () => {${strictness} ${OPEN_SCOPE} ${code}\n})()\n//# sourceURL=${FILENAME}`;
  for (let standIns = 0; ; standIns++) {
    try {
      // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's job
      await globalThis.eval(program);
      // A handler that fails has still defined its functions.
      return await surroundings.load().catch((error) => (job.call ? undefined : Promise.reject(error)));
    } catch (error) {
      const [, name] =
        /^ReferenceError: (?:Can't find variable: )?([\w$]+)(?: is not defined)?$/.exec(String(error)) ?? [];
      if (!job.call || !name || standIns === MOST_STAND_INS) throw error;
      Reflect.set(self, name, surroundings.standIn(name));
    }
  }
}

function call(
  { call = '', board: json, boardName, isOwnName }: Job,
  evaluate: Evaluate,
  watcher: Watcher,
): unknown {
  if (json === undefined) return evaluate(call);
  const board: unknown = JSON.parse(json);
  if (!isOwnName) {
    watcher.watch(board, boardIn(board) ?? []);
    return evaluate(`{ const ${boardName} = $board; ${call} }`, board);
  }
  // A constant cannot be assigned, but its list can be filled.
  const own = evaluate(boardName);
  if (Array.isArray(own) && Array.isArray(board)) own.splice(0, Infinity, ...board);
  else evaluate(`${boardName} = $board`, board);
  watcher.watch(evaluate(boardName), boardIn(board) ?? []);
  return evaluate(call);
}

function isGenerator(result: unknown): result is AsyncGenerator {
  return /Generator\]$/.test(Object.prototype.toString.call(result));
}

async function everything(generator: AsyncGenerator): Promise<unknown[]> {
  const items: unknown[] = [];
  for await (const item of generator) items.push(item);
  return items;
}

/** A generator is run until it has a full board to show. */
async function settled(result: unknown, watcher: Watcher): Promise<unknown> {
  if (!isGenerator(result)) return result;
  for (;;) {
    const { done, value } = await result.next();
    if (done || !(boardIn(value) ?? watcher.cells).includes(0)) return value;
  }
}

function describe(error: unknown): string {
  // A parser ends its message with the place, which is reported apart.
  return error instanceof Error ? String(error).replace(/ \(\d+:\d+\)$/, '') : `It threw ${shown(error)}`;
}

/** An error in the Call itself has no line. */
function lineOf(error: unknown): number | undefined {
  const { loc, stack = '' } = Object(error) as { loc?: { line: number }; stack?: string };
  const places = String(stack)
    .split('\n')
    .filter((place) => !/eval at|> eval|evaluate/.test(place));
  const lines = [...places.join().matchAll(RegExp(`${FILENAME}:(\\d+)`, 'g'))].map(([, line]) =>
    Number(line),
  );
  // When the stack overflows, any line may be the last straw. The one to look at is the call before it.
  return loc?.line ?? ((/call stack|too much recursion/.test(String(error)) && lines[1]) || lines[0]);
}
