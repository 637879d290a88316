// A timetable. A spot is an exam, and its number is its slot.

import type { JSX } from 'preact';
import { type TimetableShape, timetableShape } from '../../api/wasm/turnback.js';
import { Cause, Kind as StepKind, type StepRecord } from '../../engine/run.js';
import { classes, counted, short } from '../../parts/words.js';
import type { Instance } from '../../state/setup.js';
import { checked, marksOf, skeleton, TextBox, ToolRow } from '../common.js';
import { upTo } from '../frame.js';
import { bitsOf, whyThisSpot } from '../ordered.js';
import type { BoardProps, Kind, PuzzleView, ToolsProps } from '../view.js';
import '../../styles/problems.css';

const problem = 'timetable';

const SMALL = `slots: Monday, Tuesday, Wednesday
rooms: 2
exams: Art, Biology, Chemistry, French, History, Maths
Ana: Biology, Chemistry, Maths
Ben: Art, French
Chloe: French, History
Dev: History, Maths
Maths not in: Wednesday`;

const WEEK = `slots: Mon am, Mon pm, Tue am, Tue pm, Wed am
rooms: 3
exams: Art, Drama, Music, Latin, German, Spanish, French, History, Geography, Economics, Biology, English, Chemistry, Physics, Maths
Ana: Maths, Physics, Chemistry, Biology, English
Ben: Maths, Economics, Geography, English
Chloe: History, French, Latin, English
Dev: Physics, Music, German
Eli: Art, Drama, Spanish
Farah: Chemistry, Geography, French
Gus: Economics, History, German
Maths not in: Tue pm, Wed am
Physics not in: Wed am
English not in: Mon am, Mon pm`;

const TOO_FEW = `slots: Monday, Tuesday, Wednesday
Ana: Biology, Chemistry, Maths
Ben: Chemistry, Maths, Physics
Chloe: Biology, Physics`;

export const timetable: Kind<Instance> = {
  defaults: { problem, text: SMALL },
  strategies: {
    'reading-order': { name: 'Fixed order', idea: 'book exam after exam, hit dead ends and turn back' },
    'fewest-candidates': {
      name: 'Fewest candidates',
      idea: 'always book the exam with the fewest slots left',
    },
  },
  examples: [
    {
      name: 'Three days',
      lesson: 'No student can sit two exams at once, there are two rooms, and Maths cannot be on Wednesday.',
      puzzle: { problem, text: SMALL },
    },
    {
      name: 'Exam week',
      lesson: 'The easy exams are listed first, and take the rooms that the hard ones need. Race it.',
      puzzle: { problem, text: WEEK },
    },
    {
      name: 'No solution',
      lesson: 'Nobody sits more than three exams, yet every two of these four share a student.',
      puzzle: { problem, text: TOO_FEW },
    },
  ],
  view,
};

function view(instance: Instance): PuzzleView<TimetableShape> {
  const shape = checked(instance, timetableShape);
  const { exams, slots, students, rooms, clashes, barred } = shape;
  // "slots: 4" gives them only numbers for names.
  const slotName = (slot: number): string =>
    /^\d+$/.test(slots[slot] ?? '') ? `slot ${slots[slot]}` : (slots[slot] ?? '');

  function obstacle({ why }: StepRecord): string {
    if (why.cause === Cause.SharedStudent)
      return `${students[why.second]} is sitting ${exams[why.first]} then.`;
    if (why.cause === Cause.Barred) return 'that slot is ruled out for it.';
    return rooms === 1 ? 'the one room is taken.' : `all ${rooms} rooms are taken.`;
  }

  return {
    spec: instance,
    spots: exams.map(() => -1),
    shape,
    Board: TimetableBoard,
    Tools: TimetableTools,
    noun: 'slot',
    hindsight: ['candidates', 'heat'],
    pieces: [
      'a slot for an exam',
      'it is allowed, its students are free, and so is a room',
      'the exam comes off the timetable',
    ],
    recipe: (strategy) =>
      skeleton(['timetable', `pick-${strategy}`], ['exam', 'slot'], {
        SLOTS: slots.length,
        ROOMS: rooms,
        CLASHES: clashes,
        BARRED: barred,
      }),
    spotName: (exam) => exams[exam] ?? '',
    valueName: (slot) => String(slot + 1),
    placementName: (exam, slot) => `booking of ${exams[exam]} for ${slotName(slot)}`,
    callName: ({ spot }) => exams[spot] ?? '',
    sayReject: (step) => ({
      tone: 'reject',
      lead: `${exams[step.spot]} can’t take ${slotName(step.value)}:`,
      rest: obstacle(step),
    }),
    sayPlace: (step, _, moment) => ({
      tone: 'place',
      lead: `Book ${exams[step.spot]} for ${slotName(step.value)}:`,
      rest:
        whyThisSpot(step, moment, 'exam', 'slot') ??
        `its students are free${rooms < exams.length ? ', and so is a room' : ''}.`,
    }),
  };
}

function TimetableBoard({
  scene,
  shape: { exams, slots, rooms },
  label = 'Timetable',
}: BoardProps<TimetableShape>): JSX.Element {
  const step = scene.moment?.last;
  const refusal = step?.kind === StepKind.Reject ? step : undefined;
  const examsIn = (slot: number): number[] => upTo(exams.length).filter((exam) => scene.spots[exam] === slot);
  // Rooms are drawn only while there are few enough for that to say something.
  const across = rooms < exams.length && rooms <= 5 ? rooms : undefined;

  function chip(exam: number): JSX.Element {
    const slot = scene.spots[exam] ?? -1;
    const blocks =
      refusal?.why.cause === Cause.SharedStudent
        ? refusal.why.first === exam
        : refusal?.why.cause === Cause.NoRoom && slot === refusal.value;
    const candidates =
      slot < 0 &&
      scene.candidates &&
      (bitsOf(scene.candidates[exam])
        .map((slot) => slot + 1)
        .join(' ') ||
        'none');
    const note = candidates || (scene.writes?.[exam] ? `×${short(scene.writes[exam])}` : '');
    return (
      <span
        key={exam}
        class={classes('exam', marksOf(scene, exam), blocks && 'blocker')}
        title={exams[exam]}
        data-value={slot < 0 ? '' : slot + 1}
      >
        {exams[exam]}
        {note && <small> {note}</small>}
      </span>
    );
  }

  const lines = slots.length + 1.5 + Math.ceil(exams.length / 4);
  return (
    <div
      class={classes(
        'board timetable',
        slots.length > 10 && 'dense',
        scene.outcome,
        scene.unsettled && 'fast',
      )}
      style={{ '--lines': lines, '--rooms': across }}
      role="group"
      aria-label={label}
      tabIndex={0}
    >
      {slots.map((name, slot) => (
        <div
          key={slot}
          class={classes(
            'period',
            step &&
              step.spot >= 0 &&
              step.value === slot &&
              (refusal ? 'reject' : step.kind === StepKind.Undo && 'undo'),
          )}
        >
          <b>
            {name !== String(slot + 1) && <small>{slot + 1} </small>}
            {name}
          </b>
          <div class={across ? 'rooms' : 'exams'}>
            {examsIn(slot).map(chip)}
            {upTo(Math.max(0, (across ?? 0) - examsIn(slot).length)).map((room) => (
              <span key={`room ${room}`} class="room" />
            ))}
          </div>
        </div>
      ))}
      <div class="waiting">
        <b>
          {examsIn(-1).length > 0 ? `${counted(examsIn(-1).length, 'exam')} to book` : 'Every exam is booked'}
        </b>
        <div class="exams">{examsIn(-1).map(chip)}</div>
      </div>
    </div>
  );
}

function TimetableTools({ model }: ToolsProps<TimetableShape>): JSX.Element {
  return (
    <>
      <p class="hint">
        List the <b>slots</b>, and give each student a line with their exams. The <b>rooms</b>, the list of{' '}
        <b>exams</b> and any <b>not in</b> lines are optional.
      </p>
      <TextBox model={model} label="The timetable’s lines" placeholder={SMALL} />
      <ToolRow model={model} />
    </>
  );
}
