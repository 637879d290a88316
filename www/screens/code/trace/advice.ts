// The finding for any recursion in plain words: what happened, and what usually causes it.

import type { Difference, Evidence, Flaw, Known, Unjudged } from '../../../api/wasm/turnback.js';
import { counted, number } from '../../../ui/words.js';
import { type Advice, CUT_SHORT, stoppedTitle } from '../advice.js';
import { overlaps, sharedCounter } from '../program/habits.js';
import { KNOWN } from '../program/known.js';
import type { Language } from '../program/language.js';
import type { TraceResult } from './examine.js';
import { brief } from './narrate.js';

export function traceAdvice(result: TraceResult): Advice {
  const advice = adviceOnGrade(result);
  const { grade, plan, report, failsSecondTime } = result;
  if (failsSecondTime) {
    return {
      ...advice,
      happened: `The first call was right, but the second, with ${brief(report.askedAgain?.slice(1, -1) ?? '')}, was not. ${advice.happened}`,
      usually: `Something may be left over from the first call: a global, a field${plan.draft.language === 'Python' ? ', or a default argument such as result=[], which Python makes only once' : ''}. Start each search with empty lists.`,
    };
  }
  const counter =
    (grade?.type === 'missing-undo' || grade?.type === 'wrong-result') && sharedCounter(plan.outline);
  if (counter) {
    const { name, line } = counter;
    const usually = `The loop on line ${line} does not declare ${name}, so every call shares one ${name}, and a deeper call moves it on. Write “let ${name}”.`;
    return { ...advice, usually, line };
  }
  const note = 'Its calls may overlap in time. Those that do are drawn as if each had made the next.';
  return overlaps(plan.outline) ? { ...advice, usually: `${advice.usually ?? ''} ${note}`.trim() } : advice;
}

function adviceOnGrade(result: TraceResult): Advice {
  const { grade, report, plan } = result;
  const calls = counted(report.calls, 'call');
  if (report.ending !== 'finished') {
    const title = stoppedTitle(report.ending, plan.draft.language);
    if (report.ending === 'lost') return { title, ...CUT_SHORT };
    return {
      title,
      happened: report.idle
        ? `It was running, but had stopped making recursive calls.${report.line ? ` It was last seen at line ${report.line}.` : ''}`
        : `It was still searching, after ${calls}.`,
      usually: report.idle
        ? 'If it is in a loop, check that the loop can end. It may also be only slow.'
        : 'It may be right, and only slow. Try a smaller input.',
    };
  }

  const known = plan.known ?? 'subsets';
  switch (grade?.type) {
    case undefined:
    case 'traced':
      return {
        title: 'Traced',
        happened:
          report.calls > 0
            ? `It made ${calls}${report.result && !/^(None|undefined)$/.test(report.result) ? `, and returned ${brief(report.result, 120)}` : ''}.`
            : 'It ran, but no function called itself, so there is no tree to show.',
        usually: grade
          ? unjudged(grade.why, known)
          : 'Turnback knows no rules for this problem, so it does not say whether that is right.',
      };
    case 'correct':
      return {
        title: 'Correct',
        happened:
          grade.solutions === undefined
            ? `It returned ${report.answer ?? report.result}, which is right, after ${calls}.`
            : `It found ${grade.solutions === 0 ? 'that there is no solution' : grade.solutions === 1 ? 'the one solution' : `all ${number(grade.solutions)} solutions`}, in ${calls}.`,
      };
    case 'aliased-result': {
      const name = grade.variable ?? 'the list';
      const copies: Partial<Record<Language, string>> = {
        Python: `${name}[:]`,
        Java: `new ArrayList<>(${name})`,
      };
      const copy = copies[plan.draft.language] ?? `[...${name}]`;
      const isGrid = grade.stored.startsWith('[[');
      return {
        title: 'It stored the list, not a copy',
        happened: `Line ${grade.at.line} stored ${brief(grade.stored)}, but the answer has ${brief(grade.became)} in its place. What it stored was ${name} itself, and the search went on changing that.`,
        usually: isGrid
          ? 'Store a copy of each row. A copy of the outer list still shares its rows.'
          : `Store a copy${grade.variable ? `, such as ${copy}` : ''}.`,
        line: grade.at.line,
      };
    }
    case 'missing-undo':
      return {
        title: 'A change was not undone',
        happened: `Line ${grade.at.line} ${did(grade.left, grade.variable)}, and ${callIn(grade.at)} returned without undoing that. ${flawIn(grade.flaw, known)}`,
        usually:
          'A call must leave shared state as it found it. After the recursive call, take back each change that was made before it.',
        line: grade.at.line,
      };
    case 'wrong-result': {
      const { at, flaw } = grade;
      const where = !at
        ? ''
        : at.line
          ? ` Line ${at.line} collected it, in ${callIn(at)}.`
          : ` The nearest was ${callIn(at)}, which returned without it.`;
      return {
        title: TITLES[flaw.type],
        happened: flawIn(flaw, known) + where,
        usually: causeOf(flaw, known),
        line: at?.line,
      };
    }
  }
}

function unjudged(why: Unjudged, known: Known): string {
  const problem = `“${KNOWN[known].name}”`;
  return {
    'other-arguments': `It was not judged, because its arguments are not the usual ones for ${problem}.`,
    'nothing-returned':
      'It was not judged, because it returned nothing. Return the answer to have it checked.',
    'other-shape': `It was not judged, because what it returned does not have the usual shape for ${problem}.`,
    'too-large': 'It was not judged, because the answer is too large to check. Try a smaller input.',
  }[why];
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
  count: 'The count is wrong',
  truth: 'The answer is wrong',
};

function flawIn(flaw: Flaw, known: Known): string {
  switch (flaw.type) {
    case 'invalid':
      return `The answer has ${brief(flaw.solution)}, which is no solution.`;
    case 'repeated':
      return `The answer has ${brief(flaw.solution)}${flaw.first === flaw.solution ? ' twice' : `, which is ${brief(flaw.first)} again`}.`;
    case 'missing': {
      const list = known === 'generateParenthesis' ? flaw.solution.join('') : `[${flaw.solution.join(', ')}]`;
      const solution = known === 'solveNQueens' ? `the board with queens in columns ${list}` : list;
      return `The answer has ${number(flaw.found)} of the ${counted(flaw.wanted, 'solution')}, and lacks ${solution}.`;
    }
    case 'count':
      return `It counted ${number(flaw.given)}, and there ${flaw.wanted === 1 ? 'is' : 'are'} ${number(flaw.wanted)}.`;
    case 'truth':
      return flaw.wanted
        ? 'It says that the word is not in the grid, but it is.'
        : 'It says that the word is in the grid, but it is not.';
  }
}

function causeOf(flaw: Flaw, known: Known): string {
  const tooMuch = known.endsWith('Queens')
    ? 'The check lets too much through. A queen attacks along her column and both diagonals.'
    : 'The check lets too much through, or the base case accepts a choice that is not finished.';
  const tooLittle =
    'Check where the loop starts and ends, whether the check refuses too much, and whether a return comes too soon.';
  switch (flaw.type) {
    case 'invalid':
      return tooMuch;
    case 'missing':
      return tooLittle;
    case 'count':
      return flaw.given > flaw.wanted ? tooMuch : tooLittle;
    case 'truth':
      return flaw.wanted
        ? 'Check that it starts from every cell, tries all four sides, and passes a success up.'
        : 'A cell may be used only once, and the grid does not wrap round at its edges.';
    case 'repeated':
      return known === 'subsetsWithDup' || known === 'permuteUnique'
        ? 'Sort the input first. Then, in each call, pass over an item that equals the one tried before it.'
        : 'Each call must go on from where its caller has got to. If it starts again from the first item, the same choices come in another order.';
  }
}
