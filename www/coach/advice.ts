// What is said of any program that throws, is stopped, or cannot be run here.

import { counted, listed, number, roughly } from '../ui/english.js';
import type { Diagnosis, OutputFault, Unsupported } from './diagnosis.js';
import { isCompiled } from './program/language.js';
import type { Report } from './run/protocol.js';

export interface Advice {
  title: string;
  happened: string;
  usually?: string | undefined;
}

const MOST_NAMED = 3;

/** `walk and fill`, or `walk, fill and 4 other functions`. */
export function someOf(names: string[]): string {
  const rest = `${names.length - MOST_NAMED + 1} other functions`;
  return listed(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), rest] : names);
}

const ERRORS: [RegExp, string][] = [
  [
    /indices must be integers.*float/,
    'In Python 3, / gives a float even when it divides exactly. Use // to work out an index.',
  ],
  [
    /^(Syntax|Indentation|Tab)Error(?!.*declare)/,
    'The slip may be just above that line: look for a bracket that is not closed, or uneven indenting. Check the Language too.',
  ],
  [/^It did not compile/, 'The copy keeps your line numbers. Mend that line here, and copy it again.'],
  [
    /RecursionError|call stack|too much recursion|Stack ?overflow/i,
    'The calls went deeper and deeper. Each must get nearer the end than its caller.',
  ],
  [
    /MemoryError|out of memory|allocation|Invalid (array|string|typed array) length/,
    'It asked for more memory than the sandbox allows.',
  ],
];

export function errorAdvice(result: {
  report: Report;
  judgement?: { solvedAt: number | undefined };
}): Advice {
  const { error = '', line } = result.report;
  const solved = result.judgement?.solvedAt ? 'The board had been solved by then.' : undefined;
  return {
    title: `${error.match(/^\w*(Error|Exception)\b/)?.[0] ?? 'An error'}${line ? ` on line ${line}` : ''}`,
    happened: error,
    usually: solved ?? ERRORS.find(([pattern]) => pattern.test(error))?.[1],
  };
}

export function stoppedTitle(ending: Report['ending']): string {
  const titles = { lost: 'The output is cut short', stopped: 'You stopped it', time: 'Stopped by the clock' };
  return ending && ending in titles ? titles[ending as keyof typeof titles] : 'Stopped at the limit on work';
}

/** So many times the calls that are enough is not what a missed shortcut costs. */
const HOPELESS = 1000;

/** What to make of a search that was still going. */
export function slownessOf({ shown, failedCase }: Diagnosis): string {
  const times = failedCase && shown.report.calls / failedCase.calls;
  if (!times || times < HOPELESS)
    return `It may be right, and only slow.${failedCase ? '' : ' Try a smaller input.'}`;
  return `This case can be done in ${counted(failedCase.calls, 'call')}, and it had made ${number(shown.report.calls)}: ${roughly(times)} times as many.`;
}

/** For a run whose ending is `lost`. */
export const CUT_SHORT = {
  happened: 'The recording stops before the program’s end, and plays as far as it goes.',
  usually:
    'Copy all the output, down to its last ~tb line. An online compiler may cut it, as Compiler Explorer does at 32 KB, so try a smaller input or a compiler of your own. If the program is waiting for you to type, let it finish first.',
};

const OUTPUT_FAULTS: Record<OutputFault, [title: string, happened: string, usually: string]> = {
  'other-code': [
    'That output is from other code',
    'It was printed by the copy of another program, or of this one with another text, Call, board or “Judge it as”.',
    'Press Copy again, run that, and paste what it prints.',
  ],
  'no-start': [
    'The start of the output is missing',
    'A recording can be read only from its first line, which starts with ~tb0~.',
    'Scroll to the top before you copy. Or send the output to a file, by adding “> out.txt” to the command, and drop that file here.',
  ],
  'the-copy': [
    'That is the recording copy itself',
    'The copy is for your compiler to run.',
    'Keep your own code in the editor, and put what the copy prints under Output.',
  ],
  'no-compiler': [
    'The command did not start',
    'The computer could not find the compiler, or the file.',
    'Run the command in the folder that has the file. With no compiler installed, use an online one.',
  ],
  'no-recording': [
    'There is no recording in that',
    'The copy prints lines that start with ~tb, and this text has none.',
    'Run the copy, and not your own file. Then paste all that it prints.',
  ],
};

export function obstacleAdvice({ obstacle, report, plan }: Unsupported): Advice {
  const advice = (title: string, happened: string, usually: string): Advice => ({ title, happened, usually });
  const error = report.error ? ` (${report.error})` : '';
  switch (obstacle.type) {
    case 'language':
      return advice(
        `This is ${obstacle.name}`,
        'The Language that is chosen is another one.',
        `Choose ${obstacle.name} above the editor, and run it again.`,
      );
    case 'misfit':
      return advice(
        'The call does not fit',
        `Turnback cannot make the call ${obstacle.call}: ${obstacle.cause}.`,
        'Change the Call. Or write a main of your own that starts the search, and leave the Call empty.',
      );
    case 'feature':
      return advice(
        `It uses ${obstacle.name}`,
        'Turnback cannot run that, so how it went says nothing about your code.',
        'Write the search without it, and run it again.',
      );
    case 'python-2':
      return advice(
        'This is Python 2',
        `Turnback rewrote it as Python 3, and that went wrong${error}. The fault may be in the rewriting.`,
        'Write print(x) for print x, range for xrange, and // to divide whole numbers.',
      );
    case 'boards':
      return advice(
        'Turnback has no board for it',
        `It seems to solve ${obstacle.name}. Turnback judges 4x4, 6x6 with boxes two rows tall, and 9x9.`,
        'To watch it all the same, give it a grid in the code. Then press ⋯, and under “Judge it as” choose “None: only trace it”.',
      );
    case 'copy':
      return advice(
        'The copy did not compile',
        `The compiler refused something that Turnback added (${obstacle.message}).`,
        'Check that your own file compiles. If it does, the fault is Turnback’s, and this program cannot be recorded as it stands.',
      );
    case 'compiler':
      return obstacle.why === 'old'
        ? advice(
            'It needs a newer compiler',
            `The compiler does not know a form that your code uses (${obstacle.message}).`,
            'Run the copy with the compiler and the options that you use for your own file.',
          )
        : advice(
            'The copy did not compile as C++',
            `The copy is C++, which refuses some things that C allows. The compiler says: ${obstacle.message}.`,
            'Check that your own file compiles. If it does, write that line in a way that C++ allows too.',
          );
    case 'output':
      return advice(...OUTPUT_FAULTS[obstacle.fault]);
    case 'module':
      return advice(
        `It needs ${obstacle.name}`,
        `Your code uses ${obstacle.name}, which is not here, so how it ran says nothing about it.`,
        obstacle.name === 'numpy'
          ? 'This copy of Turnback was built without NumPy. Use plain lists, or a copy that has it.'
          : 'If that is your own file, paste it in above. Otherwise let the search work on plain lists, and type a Call that starts it.',
      );
    case 'file':
      return advice(
        'It needs a file',
        `There are no files here${error}.`,
        'Put the data in the code, or type a Call that hands it over.',
      );
    case 'input':
      return advice(
        'It asks for input',
        'Your code reads more input than it was given.',
        isCompiled(plan.draft.language)
          ? 'Type its input as it runs. An online compiler has a box for that, often called stdin. Or type a Call here that starts the search.'
          : 'Press ⋯ beside Call, and write what you would type under Input. Or type a Call that starts the search.',
      );
    case 'call':
      return advice(
        'The call did not start',
        `${obstacle.call} failed before your code ran${error}.`,
        'Check the name and the arguments in Call. A method needs its object, as in Solution().permute([1, 2]), with “new” before it in JavaScript.',
      );
    case 'arguments':
      return advice(
        'Turnback had to guess the arguments',
        `It tried ${obstacle.call}, and that may not be how your code starts${error}.`,
        'Type the right call under Call. In a Sudoku solver’s call, board stands for the board on screen.',
      );
    case 'no-call':
      return advice(
        'What should it call?',
        'As it stands, your code starts no search.',
        obstacle.call
          ? `Type a call under Call, with values of your own: ${obstacle.call}.`
          : 'Write a function that calls itself, and type a call to it under Call.',
      );
    case 'no-grid':
      return advice(
        'Turnback found no Sudoku to watch',
        'It found no function to hand a board to, and no grid in the script.',
        'Choose a function under “Start at”, or type a Call. If this is no Sudoku solver, press ⋯ and say so.',
      );
    case 'form':
      return advice(
        'How does it want its board?',
        `Your code did nothing with any of the usual forms of board${error}.`,
        'Choose one under “Board as”, or type a Call that builds the board, such as solve(Grid(board)).',
      );
  }
}
