// Makes of a recording what the sandbox makes of a run: a tape and a report.

import { BUDGET, type Job, type Report } from '../../protocol.js';
import { Tape } from '../../runner/tape.js';
import type { Take } from '../../sandbox.js';
import { COPY_BUDGET } from '../budget.js';
import type { Copy } from '../copy/copy.js';
import { tapeCalls } from './calls.js';
import type { End, Notes } from './replay.js';
import { cellsIn } from './values.js';
import { tapeWrites } from './writes.js';

/** In turns of its loops, with no step among them. */
const IDLE_AFTER = 1_000_000;
/** The recorders keep only this much of what a Sudoku solver prints. */
const PRINTS_KEPT = 20_000;
const ENDINGS: Record<string, Report['ending']> = {
  finished: 'finished',
  error: 'error',
  time: 'time',
  full: 'writes',
  stopped: 'stopped',
};

export interface Reel {
  stream: string;
  /** What was pasted around it. */
  rest: string;
  copy: Copy;
}

/** `hasGrid` says that only a grid was recorded, so that there is no tree of calls to be had. */
export async function takeOf(
  { stream, rest, copy }: Reel,
  job: Pick<Job, 'isSudoku'> & Partial<Job>,
  stop: AbortSignal,
): Promise<Take & { hasGrid: boolean }> {
  let take: Take | undefined;
  const limits = {
    isSudoku: job.isSudoku,
    seconds: Infinity,
    mostWrites: Infinity,
    mostCalls: BUDGET.events,
  };
  const tape = new Tape(limits, (reply) => {
    if ('report' in reply) take = { report: reply.report, tape: reply.more };
  });
  const recording = { stream, sites: copy.sites.all, stop };
  const notes = job.isSudoku
    ? await tapeWrites(recording, copy, tape, cellsIn(job.board ?? ''))
    : await tapeCalls(recording, copy, tape);

  const { end, isCut, hasGrid } = notes;
  const hasAllPrints = end && !isCut && !(hasGrid && end.printed >= PRINTS_KEPT);
  tape.print((hasAllPrints ? notes.printed : rest).replaceAll('\r', ''));
  tape.end(false);
  const { report, ...recorded } = take as Take;
  return {
    ...recorded,
    hasGrid,
    report: { ...report, ...outcomeOf(notes, copy, job), isCut: isCut || report.isCut },
  };
}

function outcomeOf(
  { end, asked, answer, result, calls, isCut }: Notes,
  copy: Copy,
  job: Partial<Job>,
): Partial<Report> {
  const told = {
    asked: asked.length > 0 ? `[${asked.join(', ')}]` : undefined,
    answer,
    result,
    wasCalled: job.call !== undefined,
  };
  if (!end) return { ...told, ending: 'lost', calls, idle: false };
  const line = end.line || end.site?.line;
  // A Sudoku is judged by its writes, so one whose last writes are missing has not been seen to finish.
  const ending =
    job.isSudoku && isCut && end.ending === 'finished' ? 'writes' : (ENDINGS[end.ending] ?? 'lost');
  return {
    ...told,
    ending,
    calls: end.calls,
    line: line && line <= copy.ownLines ? line : undefined,
    error: ending === 'error' ? errorIn(end, copy) : undefined,
    idle: end.quiet > IDLE_AFTER,
    wantsInput:
      end.lacksInput ||
      /^java\.util\.NoSuchElement|BufferedReader\.readLine|parse null string/.test(end.message),
  };
}

function errorIn({ message, depth }: End, { sites }: Copy): string {
  if (sites.program.dialect.name === 'Java') return message.replace(/^(\w+\.)+/, '');
  return message === 'Segmentation fault' && depth > COPY_BUDGET.deepest ? 'Stack overflow' : message;
}
