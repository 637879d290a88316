// What examining any program takes: somewhere to run it, Rust to judge it, and the reasons why it may not be judged.

import type { Engine } from '../../engine/client.js';
import type { Job, Report } from './protocol.js';
import type { Take } from './sandbox.js';

export interface Bench {
  engine: Engine;
  stop: AbortSignal;
  /** Whatever the job leaves out has its usual value. */
  record(job: Pick<Job, 'language' | 'source' | 'call' | 'isSudoku' | 'input'> & Partial<Job>): Promise<Take>;
}

/** Why a program is `unsupported`. None of these says anything about its merit. */
export type Obstacle =
  | { type: 'language'; name: string }
  | { type: 'module'; name: string }
  | { type: 'file' }
  | { type: 'input' }
  /** The call itself failed, before any of the program ran. */
  | { type: 'call'; call: string }
  | { type: 'arguments'; call: string }
  /** Nothing starts the search. `call` is a pattern for one that would. */
  | { type: 'no-call'; call: string | undefined }
  | { type: 'no-grid' }
  | { type: 'form' }
  // The rest are for Java and C++.
  | { type: 'misfit'; call: string; cause: string }
  | { type: 'keyboard' }
  /** The compiler has refused something that the copy added. */
  | { type: 'copy'; message: string }
  | { type: 'output'; fault: OutputFault };

/** Why what was pasted is not the output of this copy. */
export type OutputFault = 'other-code' | 'no-start' | 'the-copy' | 'no-compiler' | 'no-recording';

export const READS_INPUT = /\binput\(|stdin|readFileSync|readline|\bprompt\(|sys\.argv/;

/** What a run that went wrong may have been short of. */
export function lacking({ lacks, standIn, error = '' }: Report): Obstacle | undefined {
  const [, global] =
    /^ReferenceError: (\$|jQuery|React\w*|describe|test|it|expect|localStorage|Deno|print|readline) is not/.exec(
      error,
    ) ?? [];
  const [, module] = /^(?:ModuleNotFound|Import)Error: .*?'([\w.]+)'/.exec(error) ?? [];
  const name = lacks ?? global ?? module ?? (error && standIn);
  if (name) return { type: 'module', name };
  return /^(FileNotFound|OS)Error|\bfs\.\w+ is not a function/.test(error) ? { type: 'file' } : undefined;
}
