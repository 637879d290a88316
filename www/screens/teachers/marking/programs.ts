// A class's programs as rows to be marked.

import type { Catalogue } from '../../../problem/catalogue.js';
import { number } from '../../../ui/words.js';
import type { Mark } from '../../code/marker.js';
import type { Problem } from '../../code/program/known.js';
import { isCompiled, type Language, languageOf, languageOfFile } from '../../code/program/language.js';
import type { Draft } from '../../code/program/plan.js';
import { BUDGET } from '../../code/protocol.js';
import type { Paper } from '../intake/papers.js';
import { studentsOf } from '../intake/students.js';
import type { Lane, Row } from './queue.js';

export interface Program {
  student: string;
  path: string;
  /** There is none if the file is no program. */
  draft?: Draft | undefined;
  /** Why it is not run, if it is not. */
  fault?: string | undefined;
}

export type ProgramRow = Row<Program, Mark>;

export function languageOfPaper({ path, text }: Paper): Language | undefined {
  // A notebook or a write-up may quote code, and is not to be run as if it were code.
  return (
    languageOfFile(path) ?? (/(^[^.]*|\/[^./]*|\.txt|\.html?)$/i.test(path) ? languageOf(text) : undefined)
  );
}

export function programsIn(papers: Paper[], problem: Problem | undefined): Program[] {
  const students = studentsOf(papers.map(({ path }) => path));
  return papers.map((paper, index) => {
    const { path, text: source } = paper;
    const who = { student: students[index] ?? '', path };
    const language = languageOfPaper(paper);
    if (paper.fault) return { ...who, fault: paper.fault };
    if (source.trim() === '') return { ...who, fault: 'It is empty' };
    if (!language) return { ...who, fault: 'It is no Python or JavaScript program' };
    if (source.length > BUDGET.source)
      return { ...who, fault: `It is over ${number(BUDGET.source)} characters` };
    const fault = isCompiled(language)
      ? `${language} runs on your own compiler. Open it to see how`
      : undefined;
    return { ...who, draft: { language, source, problem }, fault };
  });
}

/** Python keeps its sandbox from one program to the next, so it has a lane to itself. */
export async function programLanes(catalogue: Catalogue): Promise<Lane<Program, Mark>[]> {
  const { Marker } = await import('../../code/marker.js');
  return [true, false].map((isForPython) => {
    const marker = new Marker(catalogue);
    return {
      takes: ({ draft }) => (draft?.language === 'Python') === isForPython,
      mark: async ({ draft, fault }, stop) =>
        draft && !fault ? marker.mark(draft, stop) : { finding: 'unsupported', message: `${fault}.` },
      close: () => marker.close(),
    };
  });
}

// A program that was stopped may only be slow.
const NOT_MISTAKES = ['out-of-budget', 'correct', 'puzzle-unsolvable', 'traced', 'unsupported', 'not marked'];

export const findingOf = ({ mark }: ProgramRow): string => mark?.finding ?? 'not marked';
export const isMistake = (finding: string): boolean => !NOT_MISTAKES.includes(finding);

/** The commonest mistake comes first. */
export function byFinding(rows: ProgramRow[]): [finding: string, rows: ProgramRow[]][] {
  const sorted = rows.toSorted((one, other) =>
    one.item.path.localeCompare(other.item.path, 'en', { numeric: true }),
  );
  return [...Map.groupBy(sorted, findingOf)].sort(
    ([one, ones], [other, others]) =>
      NOT_MISTAKES.indexOf(one) - NOT_MISTAKES.indexOf(other) || others.length - ones.length,
  );
}

export function programRecords(rows: ProgramRow[]): Record<string, string | number | undefined>[] {
  return byFinding(rows).flatMap(([finding, group]) =>
    group.map(({ item, mark }) => ({
      student: item.student,
      file: item.path,
      finding,
      line: mark?.line,
      'tests passed': mark?.tests?.passed,
      tests: mark?.tests?.count,
      'found by test': mark?.test,
      message: mark?.message,
    })),
  );
}
