// The two halves of running Java or C++: making the copy for a plan, and judging what that printed.

import { diagnose, jobsOf, obstacleBefore } from '../../diagnose.js';
import type { Diagnosis, Obstacle, Result, Unsupported } from '../../diagnosis.js';
import { noCall, unsupported } from '../../doubt.js';
import { isBlameless } from '../../finding.js';
import { isCompiled, languageOf } from '../../program/language.js';
import { type Plan, tracePlanOf, withCall } from '../../program/plan.js';
import { EMPTY_REPORT, emptyTape, type Report } from '../../run/protocol.js';
import type { Tools } from '../../tools.js';
import { mayBeC, OWN_FILE } from '../cpp/copier.js';
import { RENAMED } from '../java/copier.js';
import { Misfit } from './copy/call.js';
import { type Copy, copyOf, type Parts } from './copy/copy.js';
import { copierOf } from './plan.js';
import { type Found, recordingIn } from './playback/output.js';
import { Playback } from './playback/runner.js';
import { mainOf } from './reading/model.js';
import { plainSlipIn } from './reading/slips.js';

/** A copy, with what it was made for. */
export interface Handout {
  type: 'handout';
  plan: Plan;
  /** The Sudoku that was on screen. */
  puzzle: string;
  copy: Copy;
}

const callOf = (plan: Plan): string | undefined => (plan.type === 'sudoku' ? plan.entry.call : plan.call);

export function handOut(plan: Plan, puzzle: string, parts: Parts): Handout | Unsupported {
  const { draft, outline } = plan;
  if (draft.source.includes('Turnback_.')) return unsupported(plan, { type: 'output', fault: 'the-copy' });
  const other = languageOf(draft.source);
  if (other && !isCompiled(other) && /^[ \t]*(def|function|const \w+ =) /m.test(outline.code))
    return unsupported(plan, { type: 'language', name: other });
  const obstacle = obstacleBefore(plan, puzzle);
  if (obstacle) return unsupported(plan, obstacle);

  // A guess that the declared types refuse gives way to the next.
  const guessed =
    plan.type === 'trace' && plan.call ? plan.guesses.map(({ call }) => withCall(plan, call)) : [];
  let misfit: Misfit | undefined;
  for (const it of [plan, ...guessed]) {
    const { own, others } = jobsOf(it, puzzle);
    try {
      const copy = copyOf({ ...own, source: draft.source }, others, copierOf(draft), parts);
      const canStart = own.call !== undefined || mainOf(copy.sites.program);
      return canStart ? { type: 'handout', plan: it, puzzle, copy } : unsupported(plan, noCall(outline));
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
      misfit ??= error;
    }
  }
  return unsupported(plan, { type: 'misfit', call: callOf(plan) ?? '', cause: misfit?.message ?? '' });
}

export async function diagnoseOutput(handout: Handout, output: string, tools: Tools): Promise<Diagnosis> {
  const { plan, puzzle, copy } = handout;
  const found = recordingIn(output, copy.stamp);
  if (found.type === 'fault')
    return { plan, shown: unsupported(plan, { type: 'output', fault: found.fault }) };
  if (found.type === 'compiler') return { plan, shown: refusal(found, handout) };
  const runner = new Playback(copy, found, tools.runner);
  const cause = await runner.misfit(tools.stop);
  if (cause) return { plan, shown: unsupported(plan, { type: 'misfit', call: callOf(plan) ?? '', cause }) };
  const diagnosis = await diagnose(plan, puzzle, { ...tools, runner });
  const slip = isBlameless(diagnosis) ? undefined : plainSlipIn(copy.sites.program, diagnosis.routine?.name);
  return slip ? { ...diagnosis, slip } : diagnosis;
}

/** A compiler's error is the learner's, unless it is about something that is missing or that the copy added. */
function refusal(found: Found & { type: 'compiler' }, { plan, copy }: Handout): Result {
  const message = found.message.replaceAll(RENAMED, '');
  const isInOwn = found.file.endsWith(plan.draft.language === 'Java' ? '.java' : OWN_FILE);
  const line = isInOwn ? found.line : undefined;
  const [, unlinked] = /^undefined reference to \W*(\w+)/.exec(message) ?? [];
  const isOurs = isInOwn
    ? (line ?? 0) > copy.ownLines
    : /\.c\w+$/.test(found.file) || (unlinked !== undefined && !plan.draft.source.includes(unlinked));
  const obstacle = isOurs ? { type: 'copy' as const, message } : obstacleIn(message, plan);
  if (obstacle) return unsupported(plan, obstacle);
  const error = `It did not compile: ${message}`;
  const report: Report = { ...EMPTY_REPORT, ending: 'error', error, line };
  return { type: 'trace', plan: plan.type === 'trace' ? plan : tracePlanOf(plan), report, tape: emptyTape() };
}

function obstacleIn(message: string, { draft }: Plan): Obstacle | undefined {
  if (/turnback_/i.test(message)) return { type: 'copy', message };
  const isNewer =
    /enable-preview|preview feature|not supported in -source|: variable IO$|only available with|-std=/;
  if (isNewer.test(message) || /^\s*import module\b/m.test(draft.source))
    return { type: 'compiler', why: 'old', message };
  const missing =
    /^package (\S+) does not exist|^(\S+): No such file|^'(\S+)' file not found/.exec(message) ??
    /(?:cannot find symbol: (?:class|variable) |[‘'])([A-Z]\w+)(?:$|[’'] (?:does not name a type|(?:was|has) not (?:been )?declared))/.exec(
      message,
    );
  const name = missing?.slice(1).find(Boolean);
  if (name && /[./]|^[a-z]|Node$|Util|Pair|^Std/.test(name)) return { type: 'module', name };
  return draft.language === 'C++' && mayBeC(draft.source)
    ? { type: 'compiler', why: 'c', message }
    : undefined;
}
