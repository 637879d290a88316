// Books differ on inputs such as an empty text. A program is held to one only if its own comments give the answer.

import type { Outline } from '../program/outline.js';
import type { Case, Exercise } from './exercise.js';

/** What stands between an input and its answer, as in `f("") // []`, `f("") = []` or `Input: "" Output: []`. */
const LEADS_TO = String.raw`(?:\)[);\s]*(?:=|//|#)|[);\s/#*]*(?:[-=]>|output|expect\w*|returns?))[\s:=>]*`;

const patternOf = (json: string): string => json.replace(/[[\]]/g, '\\$&').replaceAll('"', `["']`);

function isStated({ input, answer }: Case, { source, code }: Outline): boolean {
  const [given, wanted] = [JSON.stringify(input).slice(1, -1), JSON.stringify(answer)];
  const statement = RegExp(`(?<!["'])${patternOf(given)}${LEADS_TO}${patternOf(wanted)}`, 'gi');
  const isInComment = (at: number): boolean =>
    code[at] !== source[at] || (source.slice(0, at).match(/"""|'''/g)?.length ?? 0) % 2 === 1;
  return [...source.matchAll(statement)].some(({ 0: text, index }) => isInComment(index + text.length - 1));
}

/** Each exercise, with those of its edge cases among its cases that the program states. */
export function withStatedEdges(exercises: Exercise[], outline: Outline): Exercise[] {
  return exercises.map((exercise) => {
    const stated = (exercise.edges ?? [])
      .filter((it) => isStated(it, outline))
      .map((it) => ({ ...it, why: `${it.why}, as its own comment has it` }));
    return stated.length > 0 ? { ...exercise, cases: [...exercise.cases, ...stated] } : exercise;
  });
}
