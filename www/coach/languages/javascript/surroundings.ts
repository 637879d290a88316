// The little of Node and of a web page that programs tend to use. For the rest there are stand-ins,
// so that code which the search does not need cannot stop it.

import type { Job } from '../../run/protocol.js';
import type { Recorder } from '../../run/recorder.js';
import { JUDGES_TYPES } from './judges.js';
import type { OwnFiles } from './own-files.js';
import { STOP, type Tracer } from './tracer.js';
import { logged } from './values.js';

/** A program that uses stand-ins and timers this often and gets no further is waiting for a click. */
const PATIENCE = 50_000;
/** These only show things, so what they would have answered cannot matter to a search. */
const FOR_SHOW = /^(document|\$|jQuery|chalk|colors|cli-table3?|react(-dom)?)$/;
const CONSTANT = /^[A-Z][A-Z\d_]*$/;
const LOADED = /^(load|DOMContentLoaded)$/;

type Task = (...args: unknown[]) => unknown;

export class Surroundings {
  /** A missing module from which a constant was taken. A comparison with that cannot be seen. */
  lacksConstant: string | undefined;
  /** What the program wants run once it has loaded. */
  readonly #onLoad: Task[] = [];
  readonly #job: Job;
  readonly #recorder: Recorder;
  readonly #tracer: Tracer;
  readonly #files: OwnFiles;
  readonly #lines: string[];
  #idle = { since: 0, uses: 0 };

  constructor(job: Job, recorder: Recorder, tracer: Tracer, files: OwnFiles) {
    [this.#job, this.#recorder, this.#tracer, this.#files] = [job, recorder, tracer, files];
    this.#lines = job.input.split('\n').slice(0, job.input.endsWith('\n') || !job.input ? -1 : undefined);
  }

  async load(): Promise<void> {
    for (const task of [...this.#onLoad.splice(0), Reflect.get(self, 'onload') as Task | null])
      await task?.({});
  }

  /** It takes any use, does nothing, and is empty. */
  standIn(name: string): object {
    const { report, notes } = this.#recorder;
    const noteUse = (): unknown =>
      Object.assign(report, { standIn: name }, FOR_SHOW.test(name) ? {} : { lacks: name });
    const use = (_: unknown, __: unknown, [first, second]: unknown[] = []): object => {
      noteUse();
      if (this.#isIdle()) throw STOP;
      // `$(start)` and `$(document).ready(start)` do the same as a listener.
      this.#listen(
        name === '$' && typeof first === 'function' && first !== standIn ? 'load' : first,
        second ?? first,
      );
      return standIn;
    };
    const known: Record<string | symbol, unknown> = {
      [Symbol.toPrimitive]: () => '',
      [Symbol.iterator]: () => [].values(),
      ...(name === 'document' && {
        write: (text: unknown) => this.#print(String(text).replace(/<\/?br ?\/?>/g, '\n')),
      }),
      length: 0,
    };
    const standIn: object = new Proxy(Object.bind(null), {
      get: (_, key) => {
        if (!FOR_SHOW.test(name)) {
          if (CONSTANT.test(String(key))) this.lacksConstant = name;
          // To import a function is not yet to use it.
          if (Object.hasOwn(known, key) || notes.exchanges.length > 0) noteUse();
        }
        // To have a `then` would make it a promise that is never kept.
        return key === 'then' ? undefined : Object.hasOwn(known, key) ? known[key] : standIn;
      },
      set: () => true,
      apply: use,
      construct: () => use(0, 0),
    });
    return standIn;
  }

  get globals(): object {
    const log = (...items: unknown[]): void => this.#print(`${items.map(logged).join(' ')}\n`);
    const module = { exports: {} };
    const modules: Record<string, () => object> = {
      fs: () => ({ readFileSync: (path: unknown) => this.#files.read(path) ?? this.#readAll() }),
      path: () => ({
        join: (...parts: string[]) => parts.join('/'),
        resolve: (...parts: string[]) => parts.join('/'),
      }),
      perf_hooks: () => ({ performance }),
      readline: () => ({ createInterface: () => this.#reader() }),
    };
    const require = (name: string): unknown =>
      this.#files.load(name, require) ?? modules[name.replace('node:', '')]?.() ?? this.standIn(name);
    // The recording is played afterwards, so a program that slows itself down to be watched need not.
    const soon = (task: Task, _?: number, ...args: unknown[]): void =>
      void (this.#isIdle() || Promise.resolve().then(() => task(...args)));
    const ignore = (): void => {};
    return {
      console: Object.assign(
        Object.fromEntries(Object.keys(console).map((method) => [method, ignore])),
        Object.fromEntries(
          ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table'].map((method) => [method, log]),
        ),
      ),
      ...JUDGES_TYPES,
      window: self,
      alert: log,
      document: this.standIn('document'),
      addEventListener: (event: unknown, task: unknown) => this.#listen(event, task),
      prompt: () => this.#readLine(),
      module,
      exports: module.exports,
      __dirname: '.',
      require: Object.assign(require, { main: !this.#job.call && module }),
      process: {
        argv: ['node', 'your-code.js'],
        env: {},
        on: ignore,
        stdin: this.#reader(),
        stdout: { write: (text: unknown) => this.#print(String(text)) },
        exit() {
          throw STOP;
        },
      },
      setTimeout: soon,
      setImmediate: soon,
      requestAnimationFrame: soon,
      setInterval: ignore,
    };
  }

  #print(text: string): void {
    this.#recorder.print(text);
    this.#tracer.printed(text);
  }

  #listen(event: unknown, task: unknown): void {
    if (typeof event === 'string' && LOADED.test(event) && typeof task === 'function')
      this.#onLoad.push(task as Task);
  }

  #isIdle(): boolean {
    const progress = this.#recorder.report.calls + this.#recorder.writes;
    if (progress !== this.#idle.since) this.#idle = { since: progress, uses: 0 };
    return ++this.#idle.uses > PATIENCE;
  }

  #readLine(): string {
    this.#recorder.report.wantsInput ||= this.#lines.length === 0;
    return this.#lines.shift() ?? '';
  }

  #readAll(): string {
    this.#recorder.report.wantsInput ||= this.#job.input === '';
    return this.#job.input;
  }

  /** Serves as Node's `process.stdin`, and as its `readline`. */
  #reader(): object {
    const feeds: Record<string, () => unknown[]> = {
      line: () => [this.#readLine(), ...this.#lines.splice(0)],
      data: () => [this.#readAll()],
    };
    const reader = {
      on: (event: string, task: Task) => {
        const listener = (): void => (feeds[event]?.() ?? ['']).forEach((text) => void task(text));
        if (event in feeds) this.#onLoad.unshift(listener);
        else if (event === 'close' || event === 'end') this.#onLoad.push(listener);
        return reader;
      },
      question: (words: string, task: Task) => {
        this.#print(words);
        void Promise.resolve().then(() => this.#isIdle() || task(this.#readLine()));
      },
      ...Object.fromEntries(['close', 'resume', 'setEncoding'].map((method) => [method, () => {}])),
    };
    return reader;
  }
}
