// The strong solvers beside CP-SAT and CaDiCaL. The two sides take turns on each instance, and must agree.

import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { instances } from './instances.js';
import { keeps, rulesOf } from './rules.js';

/** @typedef {typeof import('../../www/api/index.js')} Turnback */

/** @param {string} python */
export function hasPeers(python) {
  return spawnSync(python, ['-c', 'import ortools, pysat']).status === 0;
}

/**
 * Starts a program that answers each line with a line.
 * @type {(program: string, argument: string) => { ask(line: string): Promise<string>, end(): void }}
 */
function converse(program, argument) {
  const child = spawn(program, [argument], { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(line) {
      child.stdin.write(`${line}\n`);
      return (await answers.next()).value;
    },
    end: () => child.stdin.end(),
  };
}

/** @param {string} python */
function startPeers(python) {
  const { ask, end } = converse(python, fileURLToPath(new URL('peers.py', import.meta.url)));
  return {
    /** @type {(question: unknown) => Promise<[isSolvable: boolean, milliseconds: number]>} */
    ask: async (question) => JSON.parse(await ask(JSON.stringify(question))),
    end,
  };
}

/**
 * Milliseconds for one `solve` of each instance, by kind. Ours includes reading the instance.
 * @type {(turnback: Turnback, python: string) => Promise<Map<string, { ours: number, theirs: number }[]>>}
 */
export async function againstCpSat({ names, solve }, python) {
  const listed = readFileSync(new URL('../../tests/data/hard-instances.jsonl', import.meta.url), 'utf8');
  /** @type {ReturnType<typeof instances>} */
  const all = [
    ...listed
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    ...instances(30),
  ];
  const [peers, times] = [startPeers(python), new Map()];
  for (const { name, problem } of all) {
    const start = performance.now();
    const solution = /** @type {number[] | null} */ (solve(problem));
    const ours = performance.now() - start;
    const rules = rulesOf(problem, names(problem).slots);
    const [isSolvable, theirs] = await peers.ask(rules);
    if (solution ? !keeps(solution, rules) : isSolvable)
      throw new Error(`Wrong answer to ${JSON.stringify(problem)}`);
    times.set(name, [...(times.get(name) ?? []), { ours, theirs }]);
  }
  peers.end();
  return times;
}

/**
 * Milliseconds for each puzzle. Ours is from writing it to `turnback solve` to reading the answer.
 * @type {(turnback: Turnback, python: string, program: string, puzzles: string[]) => Promise<{ ours: number, theirs: number }[]>}
 */
export async function againstCadical({ check }, python, program, puzzles) {
  const [peers, command] = [startPeers(python), converse(program, 'solve')];
  const times = [];
  for (const puzzle of puzzles) {
    const start = performance.now();
    const solution = await command.ask(puzzle);
    const ours = performance.now() - start;
    if (
      !RegExp(`^${puzzle}$`).test(solution) ||
      solution.includes('.') ||
      check(solution).verdict !== 'unique'
    )
      throw new Error(`Wrong answer to ${puzzle}`);
    times.push({ ours, theirs: (await peers.ask(puzzle))[1] });
  }
  command.end();
  peers.end();
  return times;
}
