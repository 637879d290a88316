// Makes the recording copy: the learner's program with its hooks, the recorder, and the runs that it is to make.
//
// Invariant: the same plan gives the same copy, so output can be read in another tab or after a reload.

import MagicString from 'magic-string';
import { isSame } from '../../../answers/value.js';
import { type Job, PATIENCE, WORK } from '../../../run/protocol.js';
import { COPY_BUDGET } from '../budget.js';
import { type Dialect, mainOf, type Program, searchersIn } from '../reading/model.js';
import { programOf } from '../reading/program.js';
import { blank, textOf } from '../reading/syntax.js';
import { Misfit, stepsOf } from './call.js';
import { hook, type Phrases } from './hooks.js';
import { type CopyRun, runsOf, type Task, typedIn } from './runs.js';
import { Sites } from './sites.js';

/** All that making a copy needs to know of its language. */
export interface Copier extends Phrases {
  dialect: Dialect;
  /** The files beside it that go into each copy. They have a `$NAME` for each setting. */
  parts: string[];
  /** Makes the edits that only this language needs, and gives the whole file. `recorder` fills in further settings. */
  assemble(
    program: Program,
    edits: MagicString,
    runs: CopyRun[],
    recorder: (settings: Record<string, string>) => string,
  ): { name: string; text: string };
}

/** The texts of the copiers' parts. Each path ends in the file's name. */
export type Parts = Record<string, string>;

export interface Copy {
  name: string;
  text: string;
  /** It starts the recording, and differs from that of any other copy. */
  stamp: string;
  sites: Sites;
  /** The first is the program's own input. */
  tasks: Task[];
  /** How many of its lines are the learner's. */
  ownLines: number;
}

/** Of the recording's format. docs/storage.md describes it. */
const VERSION = 2;

/** A copy has one source and one budget for each call, so these are all that can differ. */
export const isSameJob = (one: Job, other: Job): boolean =>
  one.call === other.call && typedIn(one) === typedIn(other) && isSame(one.board?.value, other.board?.value);

/** Throws a `Misfit` if the call of `own` cannot be made. Another job whose call cannot is left out. */
export function copyOf(own: Job, others: Job[], copier: Copier, parts: Parts): Copy {
  const program = programFor(own, copier.dialect);
  const isSudoku = own.records === 'writes';
  const jobs = [own, ...others];
  const different = jobs.filter((job, at) => jobs.findIndex((it) => isSameJob(it, job)) === at);
  const calls = different.flatMap((job) => {
    try {
      return {
        job,
        steps: job.call === undefined ? undefined : stepsOf(job.call, program, job.board?.value),
      };
    } catch (error) {
      if (job === own || !(error instanceof Misfit)) throw error;
      return [];
    }
  });
  // A solver whose steps are cut short is judged by what its search leaves behind.
  const judgedBy = ({ job, steps }: (typeof calls)[number]): string[] => [
    ...job.judged,
    ...(steps?.slice(-1).map(({ target }) => target.name) ?? []),
    ...(isSudoku ? searchersIn(program, true).map(({ name }) => name) : []),
  ];
  const judged = [...new Set(calls.flatMap(judgedBy))].slice(0, COPY_BUDGET.judged);
  const tasks = calls.map((it) => ({
    ...it,
    judged: [...judged.keys()].filter((at) => judgedBy(it).includes(judged[at] ?? '')),
  }));

  const sites = new Sites(program, { isSudoku, judged });
  const edits = new MagicString(program.source);
  hook(sites, edits, copier);
  const asked = tasks.map(({ job }) => [job.call, job.board?.value]);
  const stamp = `${VERSION}.${hashOf(JSON.stringify([isSudoku, asked, edits.toString()]))}`;
  const settings: Record<string, unknown> = {
    STAMP: stamp,
    IS_SUDOKU: isSudoku,
    VARIABLES: program.variables.length + 1,
    JUDGED: judged.length + 1,
    SECONDS: Math.ceil(PATIENCE * own.budget.seconds),
    CALL_WORK: WORK.recursiveCall,
    MOST_SPENT: COPY_BUDGET.spentRuns,
    MOST_PRINTED: COPY_BUDGET.printed,
    DEEPEST: COPY_BUDGET.deepest,
  };
  const recorder = (more: Record<string, string>): string =>
    copier.parts
      .map((name) => Object.entries(parts).find(([path]) => path.split('/').at(-1) === name)?.[1])
      .join('\n')
      .replaceAll('\r\n', '\n')
      .replace(/\$([A-Z_]+)/g, (_, name) => String(more[name] ?? settings[name]));
  const file = copier.assemble(program, edits, runsOf(tasks, stamp, program.code), recorder);
  return { ...file, stamp, sites, tasks, ownLines: own.source.split('\n').length };
}

/** A `main` that is passed over is left out, since it may need files or classes that are not here. */
function programFor({ source, call }: Job, dialect: Dialect): Program {
  const whole = programOf(source, dialect);
  const main = mainOf(whole)?.node;
  if (!main || call === undefined || /\bmain\s*\(/.test(call)) return whole;
  const gap = textOf(main, whole.source).replace(/^(?![ \t]*#).*/gm, blank);
  return programOf(whole.source.slice(0, main.from) + gap + whole.source.slice(main.to), dialect);
}

/** FNV-1a. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}
