// Set homework: choosing it, the link for the class, and the same questions on paper.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Strategy } from '../../../api/index.js';
import {
  type Assignment,
  linkTo,
  type SearchAssignment,
  seedFor,
  TASKS,
} from '../../../classwork/homework/assignment.js';
import { type MendedIn, type ProgramName, TO_MEND } from '../../../classwork/homework/programs-to-mend.js';
import { describeVariants } from '../../../classwork/homework/samples.js';
import { variantOf } from '../../../classwork/homework/variant.js';
import { questionsOnPaper } from '../../../classwork/questions/questions.js';
import { useGuide } from '../../../panes/attempt/use-attempt.js';
import { type PaperRound, Worksheets } from '../../../panes/questions/worksheet.js';
import { aboutStrategy, type Puzzle } from '../../../problem-kit/kind.js';
import { readLink, writeLink } from '../../../session/link.js';
import type { Session } from '../../../session/session.js';
import { breath } from '../../../ui/breath.js';
import { Button } from '../../../ui/controls.js';
import { counted } from '../../../ui/english.js';
import { withLanguage } from '../../../ui/language.js';
import { print } from '../../../ui/print.js';
import { NumberField, numberIn } from '../number-field.js';
import type { TeachersState } from '../state.js';
import { type Report, useJob } from '../use-job.js';
import { LinkRow } from './link-row.js';
import { OwnExercise } from './own-exercise.js';
import { CodePickers, List, SearchPickers } from './pickers.js';

const MOST_SHEETS = 40;

interface Wishes {
  /** Whether it is to be an exercise of the teacher's own, in place of the task. */
  isOwn?: boolean;
  task: Assignment['task'];
  set: string;
  puzzle: Puzzle;
  strategy: Strategy;
  programName: ProgramName;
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
    programName: puzzle.problem in TO_MEND ? (puzzle.problem as ProgramName) : 'subsets',
    language: 'Python',
  };
}

export function SetHomework({ session, state }: { session: Session; state: TeachersState }): JSX.Element {
  const { catalogue } = session;
  const [wishes, setWishes] = useState(() => firstWishes(session, state.set));
  last = { onScreen: session.opened.peek(), wishes };
  const change = (changes: Partial<Wishes>): void => setWishes((old) => ({ ...old, ...changes }));
  const [trouble, setTrouble] = useState('');

  // Whatever does not suit the task gives way.
  const { task } = wishes;
  const canBeTried = catalogue.entry(wishes.puzzle.problem).guide !== undefined;
  const triable = canBeTried ? wishes.puzzle : catalogue.openingOf(catalogue.home);
  const puzzle = task === 'try' ? triable : wishes.puzzle;
  const guide = useGuide(session, triable);
  const followable = task === 'try' ? (guide?.followable ?? ['reading-order']) : undefined;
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

  const names = { ...TASKS, own: 'Your own exercise' };
  const tasks = (
    <List<keyof typeof names>
      label="Task"
      value={wishes.isOwn ? 'own' : task}
      choices={Object.keys(names) as (keyof typeof names)[]}
      nameOf={(key) => names[key]}
      onChoose={(task) => change(task === 'own' ? { isOwn: true } : { task, isOwn: false })}
    />
  );
  if (wishes.isOwn)
    return (
      <div class="setting">
        <OwnExercise state={state}>{tasks}</OwnExercise>
      </div>
    );
  return (
    <div class="setting">
      <div class="tool-row">
        {tasks}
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
  const address = new URL(withLanguage(linkTo(catalogue, assignment)), location.href).href;
  const [about, setAbout] = useState<string | Error>();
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
      <LinkRow address={address} isPending={!about} />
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
      const { view, puzzle, strategy, solutions, seed } = variant;
      const link = writeLink(catalogue, { ...readLink(catalogue, '').link, puzzle, strategy, solutions });
      rounds.push({ view, questions: questionsOnPaper(view, strategy, solutions, seed), link, name });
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
