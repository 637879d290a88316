// Whether reading takes time in step with the text's length, and what a column of solutions costs the command.

import { spawnSync } from 'node:child_process';
import { timed } from './seeking.js';

/**
 * Milliseconds a megabyte for `parse`, on 1 MB and on 9.9 MB of each form.
 * @param {typeof import('../www/api/index.js')} turnback
 * @param {string} puzzle
 */
export function parsing({ parse }, puzzle) {
  const rows = (puzzle.replaceAll('.', '0').match(/.{9}/g) ?? []).map((row) => [...row].join(','));
  const forms = {
    'CSV grids': `${rows.join('\n')}\n\n`,
    'nested lists': `[[${rows.join('],\n[')}]]\n`,
    lines: `${puzzle}\n`,
  };
  return Object.entries(forms).map(([form, one]) => {
    const [short = 0, long = 0] = [1, 9.9].map((megabytes) => {
      const text = one.repeat((megabytes * 1e6) / one.length);
      return timed(() => parse(text)) / megabytes;
    });
    return { form, short, long };
  });
}

/**
 * Milliseconds for `turnback solve` on 200,000 puzzles in each form. The best of five interleaved runs.
 * @type {(turnback: typeof import('../www/api/index.js'), program: string, puzzles: string[]) => { form: string, time: number }[]}
 */
export function columns({ solve }, program, puzzles) {
  const copies = (/** @type {(puzzle: string, id: number) => string} */ row) =>
    `${puzzles.map(row).join('\n')}\n`.repeat(200_000 / puzzles.length);
  const runs = Object.entries({
    'plain lines': copies((puzzle) => puzzle),
    'puzzle,solution': `puzzle,solution\n${copies((puzzle) => `${puzzle},${solve(puzzle)}`)}`,
    'id,"puzzle","solution",rating': copies((puzzle, id) => `${id},"${puzzle}","${solve(puzzle)}",2.5`),
  }).map(([form, text]) => ({ form, input: Buffer.from(text), time: Infinity }));
  for (let round = 0; round < 5; round++) {
    for (const run of runs) {
      const time = timed(() => {
        const { status } = spawnSync(program, ['solve'], {
          input: run.input,
          stdio: ['pipe', 'ignore', 'inherit'],
        });
        if (status !== 0) throw new Error(`turnback solve ended with status ${status}`);
      });
      run.time = Math.min(run.time, time);
    }
  }
  return runs;
}
