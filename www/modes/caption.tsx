// Under the board: the sentence for this step, a note that adds to it, the counters and the verdict.

import type { JSX } from 'preact';
import { narrate } from '../boards/narrate.js';
import { exampleOf, kindOf } from '../boards/registry.js';
import type { Sentence } from '../boards/view.js';
import { Kind } from '../engine/run.js';
import { Button } from '../parts/controls.js';
import { capitalised, counted, duration, number, raised, vast } from '../parts/words.js';
import type { Model, Watch } from '../state/model.js';
import { isSudoku, sideOf } from '../state/setup.js';
import { Said } from './sentence.js';

export function Caption({ model }: { model: Model }): JSX.Element {
  return (
    <div class="caption">
      <div class="words">
        <Said sentence={sentenceOf(model)} model={model} />
        <p class="note">
          {noteOf(model)} <Onward model={model} /> <Prize model={model} />
        </p>
      </div>
      <div class="facts">
        <Counters model={model} />
        <Verdict model={model} />
      </div>
    </div>
  );
}

export function clashSentence({ judge }: Model): Sentence | undefined {
  const conflict = judge.conflict.value;
  return conflict && { tone: 'reject', lead: 'The givens clash:', rest: `${conflict.message}.` };
}

function sentenceOf(model: Model): Sentence {
  const { strategy, puzzle } = model.opened.value;
  const view = model.view.value;
  const player = model.watch.value?.player;
  if (player?.motor.fast.value) {
    // One steady sentence, so that nothing flickers and a screen reader is not flooded.
    const lead = player.motor.motion.value === 'reverse' ? 'Rewinding…' : 'Searching…';
    return { tone: 'plain', lead, rest: 'Solid guesses have settled; pale ones are still changing.' };
  }
  // The lesson says for itself what to press.
  const isLesson = model.mode.value === 'lesson';
  const moment = player?.moment.value;
  if (moment?.last) return narrate(moment.last, moment, view, strategy);
  return (
    clashSentence(model) ?? {
      tone: 'plain',
      lead: isLesson ? 'The search will' : 'Press Play',
      rest: `${isLesson ? '' : 'to watch the search '}${kindOf(puzzle).strategies[strategy]?.idea}.`,
    }
  );
}

function noteOf(model: Model): string {
  const watch = model.watch.value;
  if (!watch)
    return model.judge.conflict.value ? 'Change one of the marked cells, and the search can start.' : '';
  if (model.editor.draft.value && !model.editor.isOpen.value)
    return 'Your last edit has an error, so this is the version before it. Press Edit to mend it.';
  const differences = watch.insight.differences.value.length;
  if (differences > 0)
    return `It differs from the solution before in the ${counted(differences, 'marked place')}.`;
  const example = exampleOf(model.puzzle.value);
  const isOnItsOwn = model.mode.value === 'watch' && !model.opened.value.embedded;
  const lesson = watch.player.step.value === 0 && isOnItsOwn ? example?.lesson : undefined;
  const outlook = bruteForceOutlook(model, watch);
  // Most lessons are about strategies that prune, and would mislead beside brute force.
  const fitting = outlook && example?.strategy !== 'brute-force' ? undefined : lesson;
  return (
    wrongGuess(model, watch) ?? ([fitting, outlook].filter(Boolean).join(' ') || keyToTheBoard(model, watch))
  );
}

/** Explains the small numbers on a Sudoku, early in a run. */
function keyToTheBoard({ puzzle, opened, settings }: Model, { player }: Watch): string {
  const { placements = 0, guesses = 0 } = player.moment.value?.tally ?? {};
  if (!isSudoku(puzzle.value) || player.motor.fast.value || player.atEnd.value) return '';
  if (settings.showHeat.value) return 'The number at the foot of a cell is how often it has been written.';
  if (opened.value.strategy === 'fewest-candidates' && placements < 10)
    return 'The badge on an empty cell is its count of candidates.';
  return guesses > 0 && guesses < 5
    ? 'The small number beside a guess is its depth: how many placements stand, counting it.'
    : '';
}

function wrongGuess(model: Model, { insight, player }: Watch): string | undefined {
  if (!model.settings.showWrong.value || player.step.value === 0) return undefined;
  const node = insight.wrong.value;
  if (!node) return 'No guess on the path is known to be wrong.';
  const cost =
    node.end === undefined
      ? `more than ${counted(player.explorer.known.value - node.start, 'step')}`
      : counted(node.end - node.start + 1, 'step');
  return `This ${model.view.value.placementName(node.spot, node.value)} is wrong. Finding that out takes ${cost}.`;
}

function bruteForceOutlook(model: Model, { player }: Watch): string | undefined {
  const { strategy, puzzle } = model.opened.value;
  const blanks = model.view.value.spots.filter((value) => value < 0).length;
  if (strategy !== 'brute-force' || blanks === 0) return undefined;

  const boards = blanks * Math.log10(sideOf(puzzle));
  const count = boards < 9 ? `= ${number(sideOf(puzzle) ** blanks)}` : `≈ ${vast(boards)}`;
  const ways = `${counted(blanks, 'blank')} can be filled in ${sideOf(puzzle)}${raised(blanks)} ${count} ways.`;
  const { broken = 0, milliseconds = 0 } = player.explorer.frontier.value ?? {};
  if (broken === 0) return ways;
  // So short a run is mostly overhead, and would give a false rate.
  if (milliseconds < 50)
    return player.explorer.done.value ? `${ways} Here the search is over in under 50 ms.` : ways;
  const rate = Math.log10((1000 * broken) / milliseconds);
  return `${ways} At the ${vast(rate)} a second measured here, trying all takes ${duration(boards - rate)}.`;
}

/** At a solution, the way on to the next. */
function Onward({ model }: { model: Model }): JSX.Element | null {
  const player = model.watch.value?.player;
  const { last, tally } = player?.moment.value ?? {};
  if (!player || !tally || last?.kind !== Kind.Solved || player.motor.moving.value) return null;
  return tally.done ? (
    <Button
      class="link"
      onPress={() => {
        // This button is about to go, and Pause is the one that will be wanted next.
        document.querySelector<HTMLElement>('.play')?.focus();
        model.keepSearching(tally.solutions + 1);
      }}
    >
      Keep searching
    </Button>
  ) : (
    <Button class="link" onPress={() => player.jump('solutions', 1)}>
      Skip to the next solution
    </Button>
  );
}

function Prize({ model }: { model: Model }): JSX.Element | null {
  const view = model.view.value;
  const isSolved = model.watch.value?.player.moment.value?.last?.kind === Kind.Solved && !model.moving.value;
  return view.Prize && isSolved ? <view.Prize model={model} shape={view.shape} /> : null;
}

export function Counters({ model }: { model: Model }): JSX.Element {
  const { placements = 0, undos = 0, solutions = 0 } = model.watch.value?.player.moment.value?.tally ?? {};
  const found =
    model.opened.value.solutions === 1 || model.mode.value === 'code' ? '' : ` · ${number(solutions)} found`;
  return <p class="counters">{`${number(placements)} placed · ${number(undos)} undone${found}`}</p>;
}

const VERDICTS = {
  unique: 'one solution',
  multiple: 'several solutions',
  none: 'no solution',
  conflict: 'givens clash',
  undecided: 'undecided: the check was stopped',
};

export function Verdict({ model }: { model: Model }): JSX.Element | null {
  const { judge, puzzle, aside } = model;
  if (!isSudoku(puzzle.value) || model.mode.value === 'lesson') return null;
  const verdict = judge.result.value?.verdict;
  return (
    <p class="verdict" data-verdict={verdict ?? ''} title="What a much faster solver says of this puzzle">
      {verdict ? capitalised(VERDICTS[verdict]) : 'Checking…'}
      {verdict && ['none', 'multiple', 'conflict'].includes(verdict) && aside.value !== 'explain' && (
        <Button class="link" onPress={() => model.show('explain')}>
          Why?
        </Button>
      )}
      {!verdict && (
        <Button class="link" onPress={() => judge.cancel()}>
          Cancel
        </Button>
      )}
    </p>
  );
}
