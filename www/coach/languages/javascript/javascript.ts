// Runs one JavaScript or TypeScript job.

import { transform } from 'sucrase';
import { seeded } from '../../../ui/random.js';
import { limitLists } from '../../run/memory.js';
import type { Job } from '../../run/protocol.js';
import type { Recorder } from '../../run/recorder.js';
import { TRACER } from './call-hooks.js';
import { describe, FILENAME, lineOf, missingNameIn } from './errors.js';
import { WATCHER } from './grid-hooks.js';
import { type Instrumented, instrumented, OPEN_SCOPE, SCOPE, WITNESS } from './instrument.js';
import { type Evaluate, OWN_FILES, OwnFiles, withModulesWrapped } from './own-files.js';
import { Surroundings } from './surroundings.js';
import { STOP, Tracer } from './tracer.js';
import { plain, valueIfAny } from './values.js';
import { Watcher } from './watcher.js';
import { Witness } from './witness.js';

const MOST_STAND_INS = 10;
const nextTask = setTimeout;
const listen = self.addEventListener.bind(self);

let countMemoryAfresh: (() => void) | undefined;
/** Each case runs the same source. */
let latest: (Instrumented & { key: string }) | undefined;

/** Returns whether the worker is fit for another job of the same program. */
export async function runJavaScript(job: Job, recorder: Recorder): Promise<boolean> {
  const tracer = new Tracer(recorder, job.records === 'calls');
  const watcher = new Watcher(recorder, tracer);
  const files = new OwnFiles(job.files);
  const surroundings = new Surroundings(job, recorder, tracer, files);
  const scope: { evaluate?: Evaluate } = {};
  const witness = new Witness(recorder, job.judged, () => globalsIn(scope.evaluate));
  const fail = (error: unknown): void => {
    const hasNoTrace = !(error instanceof Error) || error instanceof RangeError;
    const line =
      lineOf(error, job.source, tracer.recursedAt) ?? (hasNoTrace ? recorder.report.line : undefined);
    if (error !== STOP) recorder.fail(describe(error), line);
  };
  const listening = new AbortController();
  const onRejection = (event: PromiseRejectionEvent): void => {
    event.preventDefault();
    // A page may fetch its puzzle as it loads. A call brings its own.
    const isOffline = /^TypeError: .*(fetch|URL|Load failed)/.test(String(event.reason));
    if (isOffline && !job.call) recorder.report.lacks = 'the network';
    if (!isOffline || !job.call) fail(event.reason);
  };
  listen('unhandledrejection', onRejection, listening);
  countMemoryAfresh ??= limitLists();
  countMemoryAfresh();
  // A run that is made again, to record it, must go the same way.
  Math.random = seeded(1);
  const before = new Set(Object.keys(self));
  const hooks = {
    [WATCHER]: watcher,
    [TRACER]: tracer,
    [WITNESS]: witness,
    [SCOPE]: scope,
    [OWN_FILES]: files,
  };
  Object.assign(self, surroundings.globals, hooks, { onload: null });

  try {
    watcher.isOn = !job.call;
    await load(job, surroundings);
    if (job.call && scope.evaluate) {
      scope.evaluate = files.scopeOf(job.call, scope.evaluate);
      tracer.restart();
      witness.restart();
      watcher.isOn = true;
      const result = await call(job, scope.evaluate, watcher);
      if (job.records === 'writes') watcher.chooser.returned(plain(await settled(result, watcher)) ?? null);
      else recorder.notes.result = plain(isGenerator(result) ? await everything(result) : result);
    }
  } catch (error) {
    fail(error);
  }
  // Whatever the code has started and not awaited is over, and has been reported, two tasks later.
  if (!job.isTrial || /\b(async|then *\(|set(Timeout|Interval|Immediate)|request[A-Z])/.test(job.source))
    await new Promise((resolve) => nextTask(() => nextTask(resolve)));
  watcher.finish();
  recorder.report.lacks ??= surroundings.lacksConstant;
  if (job.notesLines) recorder.notes.lines = [...tracer.lines];
  listening.abort();
  for (const name of Object.keys(self)) if (!before.has(name)) Reflect.deleteProperty(self, name);
  return !/memory|allocation/.test(recorder.report.error ?? '');
}

function globalsIn(evaluate: Evaluate | undefined): Record<string, unknown> {
  const entries = latest?.globals.flatMap((name) =>
    valueIfAny(() => evaluate?.(name)).map((it) => [name, it]),
  );
  return Object.fromEntries(entries ?? []);
}

function prepared(job: Job): string {
  const { language, records, judged, isTrial, notesLines } = job;
  const source = withModulesWrapped(job.source);
  const key = JSON.stringify([source, language, records, judged, isTrial, notesLines]);
  if (latest?.key === key) return latest.code;
  const options = { transforms: ['typescript' as const], disableESTransforms: true };
  latest = {
    ...instrumented(language === 'TypeScript' ? transform(source, options).code : source, job),
    key,
  };
  return latest.code;
}

/** Runs the source. If it is only to be called, a page's globals that it lacks get stand-ins, and it runs again. */
async function load(job: Job, surroundings: Surroundings): Promise<void> {
  const code = prepared(job);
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
      const name = missingNameIn(describe(error));
      if (!job.call || !name || standIns === MOST_STAND_INS) throw error;
      Reflect.set(self, name, surroundings.standIn(name));
    }
  }
}

function call({ source, call, board, records }: Job, evaluate: Evaluate, watcher: Watcher): unknown {
  // Where only an error's line is known, that tells one in the call from one in the source.
  const text = source.replace(/./g, '').concat(`\n${call}`);
  if (!board) return evaluate(text);
  const { value, home } = board;
  const own = home && evaluate(home);
  // A constant cannot be assigned, but its list can be filled.
  if (Array.isArray(own) && Array.isArray(value)) own.splice(0, Infinity, ...value);
  else if (home) evaluate(`${home} = $board`, value);
  if (records === 'writes') watcher.give(home ? evaluate(home) : value);
  return evaluate(home ? text : `{ const board = $board; ${text} }`, value);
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
async function settled(result: unknown, { chooser }: Watcher): Promise<unknown> {
  if (!isGenerator(result)) return result;
  for (;;) {
    const { done, value } = await result.next();
    if (done || chooser.isFull(plain(value) ?? null)) return value;
  }
}
