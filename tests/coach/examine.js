// What pressing "Run my code" does, in Node.

import assert from 'node:assert/strict';
import { after } from 'node:test';
import { CLASSIC } from '../data/index.js';
import { load } from './node/load.js';
import { core, EXERCISES, sandbox, toolsWith } from './node/tools.js';

const { CODE_BUDGET } = await load('../engine/budgets.ts');
const { diagnose } = await load('diagnose.ts');
const { adviceFor, blamedLineOf, findingName, premiseOf } = await load('finding.ts');
const { languageOf } = await load('program/language.ts');
const { planOf } = await load('program/plan.ts');
const { isSearchable, searchForSlip } = await load('slips/search.ts');
const { endOf } = await load('trace/examine.ts');

/** Less work than the page allows, so that a program which never ends is soon done with. The clock never stops one. */
export const BUDGET = { ...CODE_BUDGET, work: 2_000_000, caseWork: 300_000, seconds: 600 };

after(() => sandbox.close());

/** The choices are those of a draft, such as `call`. A `budget` changes parts of the one above. */
export async function examine(source, language, { puzzle = CLASSIC, budget, ...choices } = {}) {
  Object.assign(CODE_BUDGET, BUDGET, budget);
  return told(await diagnose(planOf({ language, source, ...choices }, EXERCISES), puzzle, toolsWith()));
}

export const python = (source) => examine(source, 'Python');
export const javaScript = (source) => examine(source, 'JavaScript');
/** In the language that the page would take it for. */
export const run = (source, choices) => examine(source, languageOf(source), choices);
export const example = (id, ending = 'py') => EXERCISES.find((it) => it.id === id).examples[ending];

/** A diagnosis and the run that it shows, with the name of its `finding`, the `words` that the learner reads and the `blamed` line. */
export function told(diagnosis) {
  const [advice, line] = [adviceFor(diagnosis), blamedLineOf(diagnosis)];
  const blamed = line && diagnosis.plan.draft.source.split('\n')[line - 1].trim();
  const words = [...Object.values(advice), diagnosis.slip?.says, premiseOf(diagnosis)].join('\n');
  return {
    ...diagnosis,
    ...diagnosis.shown,
    finding: findingName(diagnosis),
    words,
    line,
    blamed,
    diagnosis,
  };
}

/** What the page goes on to do, once a finding is on screen. */
export async function withSlip({ diagnosis }) {
  return told({
    ...diagnosis,
    ...(isSearchable(diagnosis) && (await searchForSlip(diagnosis, toolsWith()))),
  });
}

/** What the page draws of a traced run at a step, or at its last. */
export function snapshotAt({ tape, report, plan }, step = 2 ** 32) {
  const trace = core.playTrace(tape.numbers, tape.texts, endOf(report), /queen/i.test(plan.draft.source));
  trace.seek(step);
  const { tally, after } = trace.moment();
  trace.free();
  return { ...after.workings, tally };
}

/** `findings` is a name, or several with `|` between. `words` is a string or a pattern that the advice has. */
export function assertFinding(result, findings, words = '') {
  const said = `${result.finding}: ${result.words}`;
  assert.ok(findings.split('|').includes(result.finding), `Expected ${findings}, but got ${said}`);
  assert.ok(words.test?.(result.words) ?? result.words.includes(words), `Expected “${words}” in ${said}`);
}
