// What a run leaves behind, in any language: its events and its output, kept within the budgets and
// sent to the page as they come, so that a run which has to be killed still has a recording.

import { BUDGET, EMPTY_REPORT, EVENTS, type Job, type Reply, type Report } from '../protocol.js';

const SEND_EVERY = 100;
const IDLE_AFTER = 1000;
const TERMINAL_CODES = RegExp(`${String.fromCharCode(27)}\\[[\\d;]*[A-Za-z]`, 'g');

/** Recording slows a program down, so it ends in time for the program to finish without. */
const SHARE_OF_TIME = 0.85;

type Limits = Pick<Job, 'isSudoku' | 'seconds' | 'mostWrites' | 'mostCalls'>;

export class Tape {
  readonly report: Report = { ...EMPTY_REPORT, answers: [] };
  writes = 0;
  readonly #send: (reply: Reply) => void;
  readonly #job: Limits;
  readonly #began = performance.now();
  #unsent: number[] = [];
  #unsentTexts: string[] = [];
  /** Each text crosses once, and from then on as its index. */
  #indexes = new Map<string, number>();
  #taken = { calls: 0, events: 0, characters: 0 };
  #isFresh = true;
  #sentAt = Number.NEGATIVE_INFINITY;
  #movedAt = Number.NEGATIVE_INFINITY;
  #progress = 0;
  #head = '';
  #tail = '';
  #printed = 0;

  constructor(job: Limits, send: (reply: Reply) => void) {
    this.#send = send;
    this.#job = job;
  }

  /** Whether there is room for more. The program runs on when there is not. */
  get isOpen(): boolean {
    return !this.report.isCut && !this.report.ending;
  }

  add(kind: number, depth: number, line: number, subject: string, value: string): void {
    const taken = this.#taken;
    if (kind === EVENTS.call && ++taken.calls > this.#job.mostCalls) this.report.isCut = true;
    if (++taken.events > BUDGET.events || taken.characters > BUDGET.values) this.report.isCut = true;
    if (this.isOpen) this.#unsent.push(kind + 16 * depth, line, this.#indexOf(subject), this.#indexOf(value));
  }

  /** Returns whether the code must stop. */
  write(cell: number, value: number, line: number, calls: number): boolean {
    if (this.report.ending) return true;
    this.#unsent.push(EVENTS.write + 16 * calls, line, cell, value);
    if (++this.writes >= this.#job.mostWrites) this.#stop('writes', line);
    return this.report.ending !== undefined;
  }

  /** Takes a batch of Python's events, a column at a time, and its count of calls. Returns whether the tape is still open. */
  addAll(numbers: Uint32Array, joined: string, calls: number): boolean {
    const [count, texts] = [numbers.length / 3, joined.split('\0')];
    for (let at = 0; at < count; at++) {
      const [kind = 0, depth = 0, line = 0] = [numbers[at], numbers[count + at], numbers[2 * count + at]];
      const [subject = '', value = ''] = [texts[at], texts[count + at]];
      if (kind === EVENTS.write) this.write(Number(subject), Number(value), line, depth);
      else this.add(kind, depth, line, subject, value);
    }
    this.report.calls = calls;
    return this.isOpen;
  }

  /** Sets fields of the report, for Python. */
  note(json: string): void {
    for (const [field, value] of Object.entries(JSON.parse(json)))
      Reflect.set(this.report, field, value ?? undefined);
  }

  /** Forgets what the program did before it was called. */
  restart(): void {
    const { output, line, puzzle, answers, wantsInput, ending, error } = this.report;
    const kept = { output, line, puzzle, answers, wantsInput, ending, error };
    Object.assign(this.report, EMPTY_REPORT, kept, { wasCalled: true });
    [this.#unsent, this.#unsentTexts, this.#indexes, this.#isFresh] = [[], [], new Map(), true];
    this.#taken = { calls: 0, events: 0, characters: 0 };
  }

  /** A flood of output stops nothing, since a right solver may print every step. Its middle is dropped. */
  print(printed: string): void {
    const text = printed.replace(TERMINAL_CODES, '');
    const half = BUDGET.output / 2;
    const room = half - this.#head.length;
    this.#printed += text.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room).slice(-half);
    if (this.#tail.length > 2 * half) this.#tail = this.#tail.slice(-half);
  }

  /** To be called often. Returns whether the code must stop. */
  isOver(line: number): boolean {
    if (this.report.ending) return true;
    const now = performance.now();
    this.report.line = line;
    const share = (now - this.#began) / (1000 * this.#job.seconds);
    if (share > SHARE_OF_TIME) this.report.isCut = true;
    if (share > 1) this.#stop('time', line);
    else if (now - this.#sentAt > SEND_EVERY) this.#flush(false, false);
    return this.report.ending !== undefined;
  }

  /** What a budget has already ended stays ended, whatever the code threw on its way out. */
  fail(error: string, line: number | undefined): void {
    if (this.report.ending) return;
    Object.assign(this.report, { ending: 'error', error: error.slice(0, 1000), line });
  }

  end(spent: boolean): void {
    this.report.ending ??= 'finished';
    this.#flush(true, spent);
  }

  #indexOf(text: string): number {
    let index = this.#indexes.get(text);
    if (index === undefined) {
      index = this.#indexes.size;
      this.#indexes.set(text, index);
      this.#unsentTexts.push(text);
    }
    // Rust keeps a copy for each use.
    this.#taken.characters += text.length;
    return index;
  }

  #stop(ending: 'time' | 'writes', line: number): void {
    Object.assign(this.report, { ending, line });
  }

  #flush(isLast: boolean, spent: boolean): void {
    this.#sentAt = performance.now();
    const progress = this.#job.isSudoku ? this.writes : this.report.calls;
    if (progress > this.#progress) this.#movedAt = this.#sentAt;
    this.#progress = progress;
    const tail = this.#tail.slice(-BUDGET.output / 2);
    const dropped = this.#printed - this.#head.length - tail.length;
    const gap = dropped > 0 ? `\n[${dropped.toLocaleString('en')} characters are left out]\n` : '';
    const report: Report = {
      ...this.report,
      ending: isLast ? this.report.ending : undefined,
      output: this.#head + gap + tail,
      idle: this.#sentAt - this.#movedAt > IDLE_AFTER,
    };
    const more = { numbers: Uint32Array.from(this.#unsent), texts: this.#unsentTexts };
    this.#send({ report, more, isFresh: this.#isFresh, spent });
    [this.#unsent, this.#unsentTexts, this.#isFresh] = [[], [], false];
  }
}
