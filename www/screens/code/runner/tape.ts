// What a run leaves behind, in either language: its writes and its output, kept within the budgets
// and sent to the page as they come, so that a run which has to be killed still has a recording.

import { BUDGET, EMPTY_REPORT, type Job, type Reply, type Report, WRITE_LENGTH } from '../protocol.js';

const SEND_EVERY = 100;
const IDLE_AFTER = 1000;
const TERMINAL_CODES = RegExp(`${String.fromCharCode(27)}\\[[\\d;]*[A-Za-z]`, 'g');

export class Tape {
  readonly report: Report = { ...EMPTY_REPORT, answers: [] };
  writes = 0;
  readonly #send: (reply: Reply) => void;
  readonly #deadline: number;
  readonly #mostWrites: number;
  #unsent: number[] = [];
  #sentAt = Number.NEGATIVE_INFINITY;
  #wroteAt = Number.NEGATIVE_INFINITY;
  #head = '';
  #tail = '';
  #printed = 0;

  constructor({ seconds, mostWrites }: Job, send: (reply: Reply) => void) {
    this.#send = send;
    this.#deadline = performance.now() + 1000 * seconds;
    this.#mostWrites = mostWrites;
  }

  /** Returns whether the code must stop. */
  write(cell: number, value: number, line: number, calls: number): boolean {
    if (this.report.ending) return true;
    this.#unsent.push(cell, value, line, Math.min(calls, 0xffff));
    if (++this.writes >= this.#mostWrites) this.#stop('writes', line);
    return this.report.ending !== undefined;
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
    if (now > this.#deadline) this.#stop('time', line);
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

  #stop(ending: 'time' | 'writes', line: number): void {
    Object.assign(this.report, { ending, line });
  }

  #flush(isLast: boolean, spent: boolean): void {
    this.#sentAt = performance.now();
    if (this.#unsent.length >= WRITE_LENGTH) this.#wroteAt = this.#sentAt;
    const tail = this.#tail.slice(-BUDGET.output / 2);
    const dropped = this.#printed - this.#head.length - tail.length;
    const gap = dropped > 0 ? `\n[${dropped.toLocaleString('en')} characters are left out]\n` : '';
    const report: Report = {
      ...this.report,
      ending: isLast ? this.report.ending : undefined,
      output: this.#head + gap + tail,
      idle: this.#sentAt - this.#wroteAt > IDLE_AFTER,
    };
    this.#send({ report, writes: Uint16Array.from(this.#unsent), spent });
    this.#unsent = [];
  }
}
