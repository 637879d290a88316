// The finding for any recursion in plain words.

import type { Difference, Evidence } from '../../api/wasm/turnback.js';
import { counted, number } from '../../ui/english.js';
import { brief } from '../../ui/words.js';
import { type Advice, CUT_SHORT, slownessOf, someOf, stoppedTitle } from '../advice.js';
import type { Flaw } from '../answers/compare.js';
import { textOf, type Value } from '../answers/value.js';
import { type Diagnosis, type Grade, hasPassedCases, type TraceResult } from '../diagnosis.js';
import type { Exercise } from '../exercise/exercise.js';
import { overlaps } from '../program/habits.js';

type Wrong = Exclude<Grade, { type: 'right' }>;

export function traceAdvice(result: TraceResult, diagnosis: Diagnosis): Advice {
  const advice = adviceOnGrade(result, diagnosis);
  const { grade, plan } = result;
  if (grade && grade.type !== 'right' && grade.secondCall) {
    const hasDefaultList = /\bdef [^:]*= *\[\]/.test(plan.outline.code);
    return {
      ...advice,
      happened: `The first call was right, but the second, with ${brief(grade.secondCall)}, was not. ${advice.happened}`,
      usually: `Look at what the first call leaves behind.${hasDefaultList ? ' Python makes a default argument such as [] only once, so all calls share it.' : ''}`,
    };
  }
  const note = 'Its calls may overlap in time. Those that do are drawn as if each had made the next.';
  return overlaps(plan.outline) ? { ...advice, usually: `${advice.usually ?? ''} ${note}`.trim() } : advice;
}

function adviceOnGrade(result: TraceResult, diagnosis: Diagnosis): Advice {
  const { report, plan, tape } = result;
  const grade = borneOut(result.grade, diagnosis);
  const calls = counted(report.calls, 'call');
  const written = (value: Value): string => brief(textOf(value, plan.draft.language === 'Python'), 120);
  if (report.ending !== 'finished') {
    const title = stoppedTitle(report.ending);
    if (report.ending === 'lost') return { title, ...CUT_SHORT };
    return {
      title,
      happened: report.idle
        ? `It was running, but had stopped making recursive calls.${report.line ? ` It was last seen at line ${report.line}.` : ''}`
        : `It was still searching${report.calls > 0 ? `, after ${calls}` : ''}.`,
      usually: report.idle ? 'If it is in a loop, check that the loop can end.' : slownessOf(diagnosis),
    };
  }

  const returned = tape.notes.result ?? null;
  const made =
    report.calls > 0
      ? `It made ${calls}${returned === null ? '' : `, and returned ${written(returned)}`}.`
      : 'It ran, but no function called itself, so there is no tree to show.';
  const usually = hasPassedCases(diagnosis) ? undefined : wayToVerdict(diagnosis);
  switch (grade?.type) {
    case undefined:
      return { title: 'Traced', happened: made, usually };
    case 'right': {
      if (grade.by === 'expected')
        return { title: 'Correct', happened: `Its answer is the one under Expected. ${made}` };
      const { solutions } = grade;
      const found =
        solutions === 0
          ? 'that there is no solution'
          : solutions === 1
            ? 'the one solution'
            : solutions === 2
              ? 'both solutions'
              : `all ${number(solutions ?? 0)} solutions`;
      return {
        title: 'Correct',
        happened:
          solutions === undefined
            ? `Its answer is right. ${made}`
            : report.calls > 0 && grade.isOneOfSeveral
              ? `Its first search found ${found}. The whole run made ${calls}.`
              : `It found ${found}${report.calls > 0 ? `, in ${calls}` : ''}.`,
        usually,
      };
    }
    case 'aliased-result': {
      const name = grade.variable ?? 'the list';
      return {
        title: 'It stored the list, not a copy',
        happened: `Line ${grade.at.line} stored ${brief(grade.stored)}, but the answer has ${brief(grade.became)} in its place. What it stored was ${name} itself, and the search went on changing that.`,
      };
    }
    case 'missing-undo':
      return {
        title: 'A change was not undone',
        happened: `Line ${grade.at.line} ${did(grade.left, grade.variable)}, and ${callIn(grade.at)} returned without undoing that. ${flawIn(grade, written, diagnosis.exercise)}`,
        usually: 'A call must leave shared state as it found it.',
      };
    case 'wrong-result': {
      const { at, flaw } = grade;
      const where = !at
        ? ''
        : flaw.type === 'missing' || flaw.type === 'none'
          ? ` The nearest was ${callIn(at)}, which returned without it.`
          : flaw.type === 'differs'
            ? ` The first to say so was ${callIn(at)}.`
            : at.line
              ? ` It was collected in ${callIn(at)}.`
              : ` The search went astray at ${callIn(at)}, which is the start of no solution.`;
      return { title: TITLES[flaw.type], happened: flawIn(grade, written, diagnosis.exercise) + where };
    }
  }
}

/** Why there is no verdict, and in a line how to get one. */
function wayToVerdict({ exercise, unjudged, assumed, denial, routine, untested = [] }: Diagnosis): string {
  const name = `“${exercise?.name}”`;
  switch (unjudged) {
    case undefined:
      return 'For a verdict, type its answer under Expected, or press ⋯ and choose its exercise.';
    case 'assumes':
      return `It passes every case of ${name}, but takes for granted that ${assumed?.promise}, which only some books promise. For a verdict, make it right for ${assumed?.why} too.`;
    case 'denies':
      if (denial?.type === 'goes-on')
        return 'It gives one solution, but searches on as if for all of them. For a verdict, press ⋯ and choose the exercise that you mean.';
      return denial?.type === 'total'
        ? `It lists every solution of ${name}, but then prints “${brief(denial.line)}”. For a verdict, make that the number of solutions.`
        : `It lists every solution of ${name}, but then returns false or 0, as if there were none. For a verdict, use what its calls return, or return nothing.`;
    case 'other-shape':
      return `It does not seem to take or give what ${name} does. For a verdict, type its answer under Expected.`;
    case 'other-input':
      return `Its own input is one for ${name}, which it gets wrong. For a verdict, press ⋯ and choose the exercise that you mean.`;
    case 'other-code':
      return `It seems to look for repeats, as for ${name}, which it gets wrong. For a verdict, press ⋯ and choose the exercise that you mean.`;
    case 'other-search':
      return `${routine?.name} passes every case of ${name}, but the program also runs ${someOf(untested)}, which is not judged. For a verdict, type one call under Call.`;
    case 'unnamed':
      return `It is not right for ${name}, but it may be meant for something else, since only a helper has such a name. For a verdict, press ⋯ and choose its exercise.`;
    case 'unreadable':
      return `Turnback could not read its answer as one to ${name}. For a verdict, return the answer, or type it under Expected.`;
    case 'guessed-call':
      return `Turnback cannot tell what all its arguments are for. For a verdict, write a function that takes only the input of ${name}.`;
    case 'fixed-input':
      return 'Turnback could not give it other input. For a verdict, let one function take all the input as arguments.';
  }
}

function callIn({ call, partial }: Evidence): string {
  return partial ? `the call that began with ${partial[0]} = ${brief(partial[1])}` : brief(call);
}

function did(difference: Difference, variable: string): string {
  const name = variable + difference.place;
  switch (difference.type) {
    case 'added':
      return `added ${brief(difference.item)} to ${name}`;
    case 'removed':
      return `took ${brief(difference.item)} out of ${name}`;
    case 'swapped':
      return `swapped ${brief(difference.one)} and ${brief(difference.other)} in ${name}`;
    case 'put':
      return `set ${name} to ${brief(difference.now)}`;
  }
}

const TITLES: Record<Flaw['type'], string> = {
  invalid: 'One of its solutions is wrong',
  repeated: 'It has a solution twice',
  missing: 'It misses a solution',
  differs: 'The answer is wrong',
  none: 'It has no answer',
};

function flawIn(
  { flaw, place, by }: Wrong,
  written: (value: Value) => string,
  exercise: Exercise | undefined,
): string {
  const key = exercise?.spelling && by === 'exercise' ? ` (${exercise.spelling})` : '';
  const answer = place === 'printed' ? 'What it printed' : 'The answer';
  switch (flaw.type) {
    case 'invalid':
      return `${answer} has ${written(flaw.solution)}, which is ${by === 'expected' ? 'not under Expected' : 'no solution'}.`;
    case 'repeated': {
      const [now, first] = [written(flaw.solution), written(flaw.first)];
      return `${answer} has ${now}${now === first ? ' twice' : `, which is ${first} again`}.`;
    }
    case 'missing': {
      const besides = flaw.omitsEmpty ? ' besides the empty one' : '';
      return flaw.wanted === 1
        ? `${answer} lacks the one solution${besides}, ${written(flaw.solution)}${key}.`
        : `${answer} has ${number(flaw.found)} of the ${number(flaw.wanted)} solutions${besides}, and lacks ${written(flaw.solution)}${key}.`;
    }
    case 'differs':
      return `${answer} is ${written(flaw.given)}, and should be ${written(flaw.wanted)}.`;
    case 'none':
      return `It neither returned nor printed a solution. A right answer is ${written(flaw.wanted)}${key}.`;
  }
}

/** The trace shows only that something was left behind or shared. An experiment may show that the cause is elsewhere. */
function borneOut(grade: Grade | undefined, { slip, isLeakHarmless }: Diagnosis): Grade | undefined {
  if (grade?.type !== 'missing-undo' && grade?.type !== 'aliased-result') return grade;
  const isElsewhere = slip ? !/undo|order|copy/.test(slip.family) : isLeakHarmless;
  return isElsewhere ? { ...grade, type: 'wrong-result', at: undefined } : grade;
}
