// Set homework: choosing it, the link for the class, and the same questions on paper.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Strategy } from '../../../api/index.js';
import { aboutStrategy, type Puzzle } from '../../../problem/kind.js';
import { readLink, writeLink } from '../../../session/link.js';
import type { Session } from '../../../session/session.js';
import { breath } from '../../../ui/breath.js';
import { Button, LocalHint, useCopier } from '../../../ui/controls.js';
import { print } from '../../../ui/print.js';
import { counted } from '../../../ui/words.js';
import { useTrial } from '../../attempt/use-attempt.js';
import { type Assignment, linkTo, type SearchAssignment, seedFor, TASKS } from '../../homework/assignment.js';
import { EXERCISES, type Exercise, type MendedIn } from '../../homework/exercises.js';
import { questionsOf, variantOf } from '../../homework/variant.js';
import { type PaperRound, Worksheets } from '../../predict/worksheet.js';
import { NumberField, numberIn } from '../number-field.js';
import type { Staffroom } from '../staffroom.js';
import { type Report, useJob } from '../use-job.js';
import { CodePickers, List, SearchPickers } from './pickers.js';
import { describeVariants } from './samples.js';

const MOST_SHEETS = 40;

interface Wishes {
  task: Assignment['task'];
  set: string;
  puzzle: Puzzle;
  strategy: Strategy;
  exercise: Exercise;
  language: MendedIn;
}

/** The choices stand for as long as the same puzzle and strategy are on screen. */
let last: { onScreen: unknown; wishes: Wishes } | undefined;

function firstWishes({ opened }: Session, set: string): Wishes {
  if (last?.onScreen === opened.peek()) return last.wishes;
  const { mode, puzzle, strategy } = opened.peek();
  return {
    task: mode === 'try' || mode === 'code' ? mode : 'predict',
    set,
    puzzle,
    strategy,
    exercise: puzzle.problem in EXERCISES ? (puzzle.problem as Exercise) : 'subsets',
    language: 'Python',
  };
}

export function SetHomework({ session, room }: { session: Session; room: Staffroom }): JSX.Element {
  const { catalogue } = session;
  const [wishes, setWishes] = useState(() => firstWishes(session, room.set));
  last = { onScreen: session.opened.peek(), wishes };
  const change = (changes: Partial<Wishes>): void => setWishes((old) => ({ ...old, ...changes }));
  const [trouble, setTrouble] = useState('');

  // Whatever does not suit the task gives way.
  const { task } = wishes;
  const canBeTried = catalogue.entry(wishes.puzzle.problem).trial !== undefined;
  const triable = canBeTried ? wishes.puzzle : catalogue.openingOf(catalogue.home);
  const puzzle = task === 'try' ? triable : wishes.puzzle;
  const trial = useTrial(session, triable);
  const followable = task === 'try' ? (trial?.followable ?? ['reading-order']) : undefined;
  const suits =
    followable?.includes(wishes.strategy) ?? aboutStrategy(catalogue.kindOf(puzzle), wishes.strategy);
  const assignment: Assignment =
    task === 'code'
      ? { ...wishes, task }
      : { task, set: wishes.set, puzzle, strategy: suits ? wishes.strategy : 'reading-order' };

  async function chooseProblem(problem: string): Promise<void> {
    try {
      await catalogue.load(problem);
      const own = session.opened.peek().puzzle;
      change({ puzzle: own.problem === problem ? own : catalogue.openingOf(problem) });
      setTrouble('');
    } catch {
      setTrouble(`${catalogue.entry(problem).name} could not be fetched. Check the network.`);
    }
  }

  return (
    <div class="setting">
      <div class="tool-row">
        <List
          label="Task"
          value={task}
          choices={Object.keys(TASKS) as Assignment['task'][]}
          nameOf={(key) => TASKS[key]}
          onChoose={(task) => change({ task })}
        />
        {assignment.task === 'code' ? (
          <CodePickers assignment={assignment} onChange={change} />
        ) : (
          <SearchPickers
            {...{ session, assignment, followable }}
            onProblem={(name) => void chooseProblem(name)}
            onChange={change}
          />
        )}
      </div>
      {trouble && (
        <p role="alert" class="report failed">
          {trouble}
        </p>
      )}
      <Issued key={linkTo(catalogue, assignment)} session={session} assignment={assignment} />
    </div>
  );
}

function Issued({
  session: { catalogue },
  assignment,
}: {
  session: Session;
  assignment: Assignment;
}): JSX.Element {
  const address = new URL(linkTo(catalogue, assignment), location.href).href;
  const [about, setAbout] = useState<string | Error>();
  const field = useRef<HTMLInputElement>(null);
  const [copied, copy] = useCopier(() => field.current?.select());
  useLayoutEffect(() => {
    const stop = new AbortController();
    describeVariants(catalogue, assignment, stop.signal).then(setAbout, setAbout);
    return () => stop.abort();
  }, []);

  if (about instanceof Error)
    return (
      <p role="alert" class="report failed">
        {about.message}.
      </p>
    );
  return (
    <>
      <p class="about" aria-live="polite">
        {about ?? 'Trying it on some sample names…'}
      </p>
      <h3>The link for the class</h3>
      <div class="tool-row">
        <input
          ref={field}
          aria-label="Homework link"
          readOnly
          value={address}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button class="primary" off={!about} onPress={() => copy(address)}>
          <span aria-live="polite">{copied ? 'Link copied' : 'Copy link'}</span>
        </Button>
        <a class="link" href={address} target="_blank" rel="noopener">
          Try it
        </a>
      </div>
      <LocalHint />
      <p>
        A student enters their name, which chooses their variant, and sends you a code. Paste the codes under
        Mark homework.
      </p>
      <p class="caveat">
        <b>The link shows no key, but it is no exam.</b> A determined student can find the answers by running
        the search
        {assignment.task === 'code' ? ', or among the examples in Your code.' : ' in Watch.'}
      </p>
      {assignment.task === 'predict' && <OnPaper catalogue={catalogue} assignment={assignment} />}
    </>
  );
}

function OnPaper({
  catalogue,
  assignment,
}: {
  catalogue: Session['catalogue'];
  assignment: SearchAssignment;
}): JSX.Element {
  const [text, setText] = useState('4');
  const job = useJob();

  async function printSheets(report: Report): Promise<string> {
    const count = numberIn(text) ?? 0;
    if (count < 1 || count > MOST_SHEETS)
      throw new Error(`“Variants” must be a whole number from 1 to ${MOST_SHEETS}`);
    const rounds: PaperRound[] = [];
    while (rounds.length < count) {
      const name = `variant ${rounds.length + 1}`;
      const variant = await variantOf(catalogue, assignment, seedFor(assignment, name));
      const { view, puzzle, strategy, seed } = variant;
      const link = writeLink(catalogue, {
        ...readLink(catalogue, '').link,
        mode: 'predict',
        puzzle,
        strategy,
        variant: seed,
      });
      rounds.push({ view, questions: questionsOf(variant), link, name });
      await breath();
      report(`Making ${name}`, rounds.length / count);
    }
    print(
      <Worksheets
        kind={catalogue.kindOf(assignment.puzzle)}
        strategy={assignment.strategy}
        rounds={rounds}
      />,
    );
    return `${counted(count, 'worksheet')}, and then ${count > 1 ? 'their keys' : 'its key'}.`;
  }

  return (
    <>
      <h3>Or on paper</h3>
      <div class="tool-row">
        <NumberField label="Variants" text={text} onType={setText} />
        <Button off={job.isBusy} onPress={() => job.start(printSheets)}>
          Print worksheets and keys
        </Button>
        {job.status}
      </div>
    </>
  );
}
