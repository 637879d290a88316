// Makes the recording copy: the learner's program with its hooks, the recorder, and if need be a `main` that makes the Call.
//
// Invariant: the same plan gives the same copy, so output can be read in another tab or after a reload.

import MagicString from 'magic-string';
import { CODE_BUDGET } from '../../../../engine/budgets.js';
import { COPY_BUDGET } from '../budget.js';
import { type Dialect, mainOf, type Program, type Routine } from '../reading/model.js';
import { programOf } from '../reading/program.js';
import { type Invocation, invocationOf } from './call.js';
import { hook, type Phrases } from './hooks.js';
import { Sites } from './sites.js';

/** All that making a copy needs to know of its language. */
export interface Copier extends Phrases {
  dialect: Dialect;
  /** With a `$NAME` for each setting. */
  recorder: string;
  /** The source with a `main` after its last line that makes the call, in place of any that it has. */
  withMain(program: Program, invocation: Invocation): string;
  /** Makes the edits that only this language needs, and gives the whole file. */
  assemble(
    program: Program,
    edits: MagicString,
    recorder: string,
    hasOwnMain: boolean,
  ): { name: string; text: string };
}

export interface Order {
  source: string;
  call: string | undefined;
  /** The JSON of the Sudoku to hand over. */
  board: string | undefined;
  isSudoku: boolean;
  /** The name of the function whose answer is to be judged. */
  judged: string | undefined;
}

export interface Copy {
  name: string;
  text: string;
  /** It starts the recording, and differs from that of any other copy. */
  stamp: string;
  sites: Sites;
  /** How many of its lines are the learner's. */
  ownLines: number;
}

/** Of the recording's format. docs/storage.md describes it. */
const VERSION = 1;

/** Throws a `Misfit` if the Call cannot be made. */
export function copyOf({ source, call, board, isSudoku, judged }: Order, copier: Copier): Copy {
  const own = programOf(source, copier.dialect);
  const invocation = call === undefined ? undefined : invocationOf(call, own, board);
  const program = invocation ? programOf(copier.withMain(own, invocation), copier.dialect) : own;
  const sites = new Sites(program, { isSudoku, judged: judgedIn(program, judged) });
  const edits = new MagicString(program.source);
  hook(sites, edits, copier);

  const stamp = `${VERSION}.${hashOf(`${isSudoku} ${edits.toString()}`)}`;
  const settings: Record<string, unknown> = {
    STAMP: stamp,
    IS_SUDOKU: isSudoku,
    VARIABLES: program.variables.length + 1,
    SECONDS: Math.ceil(CODE_BUDGET.seconds),
    MOST_RECORDED: COPY_BUDGET.recorded,
    MOST_PRINTED: COPY_BUDGET.printed,
    DEEPEST: COPY_BUDGET.deepest,
  };
  const recorder = copier.recorder.replace(/\$([A-Z_]+)/g, (_, name) => String(settings[name]));
  const file = copier.assemble(program, edits, recorder, !invocation);
  return { ...file, stamp, sites, ownLines: source.split('\n').length };
}

/** Of overloads, it is the first that `main` comes to. */
function judgedIn(program: Program, name: string | undefined): Routine | undefined {
  return [...(mainOf(program)?.reaches ?? [])].find((it) => it.name === name && it.form === 'function');
}

/** FNV-1a. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}
