// Draws a timetable: a row for each slot, and beneath them the exams that are still to be booked.

import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { TimetableReason, TimetableShape } from '../../api/wasm/turnback.js';
import { ghostOf, rejectOf } from '../../engine/run.js';
import { marksOf } from '../../problem-kit/marks.js';
import { bitsOf } from '../../problem-kit/masks.js';
import type { BoardProps } from '../../problem-kit/scene.js';
import { classes, short, upTo } from '../../ui/words.js';
import './timetable.css';

export function TimetableBoard({
  scene,
  isMiniature,
  shape: { exams, slots, rooms },
  label = t`Timetable`,
}: BoardProps<unknown, TimetableShape, TimetableReason>): JSX.Element {
  const step = scene.moment?.last;
  const [ghost, refusal] = [ghostOf(step), rejectOf(step)];
  const examsIn = (slot: number): number[] => upTo(exams.length).filter((exam) => scene.spots[exam] === slot);
  // Rooms are drawn only while there are few enough for that to say something.
  const across = rooms < exams.length && rooms <= 5 ? rooms : undefined;

  function chip(exam: number): JSX.Element {
    const slot = scene.spots[exam] ?? -1;
    const blocks =
      refusal?.why.reason === 'shared-student'
        ? refusal.why.blocker.slot === exam
        : refusal?.why.reason === 'no-room' && slot === refusal.value;
    const candidates =
      slot < 0 &&
      scene.candidates &&
      (bitsOf(scene.candidates[exam])
        .map((slot) => slot + 1)
        .join(' ') ||
        t({ context: 'values left', message: 'none' }));
    const note = candidates || (scene.writes?.[exam] ? `×${short(scene.writes[exam])}` : '');
    return (
      <span
        key={exam}
        class={classes('exam', marksOf(scene, exam), scene.marks?.get(exam), blocks && 'blocker')}
        title={exams[exam]}
        data-value={isMiniature ? undefined : slot < 0 ? '' : slot + 1}
      >
        {exams[exam]}
        {note && <small> {note}</small>}
      </span>
    );
  }

  const lines = slots.length + 1.5 + Math.ceil(exams.length / 4);
  return (
    <div
      translate={false}
      class={classes(
        'board timetable scrolls',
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
        <div key={slot} class={classes('period', ghost?.value === slot && ghost.type)}>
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
        <b translate>
          {examsIn(-1).length > 0
            ? plural({ count: examsIn(-1).length }, { one: '# exam to book', other: '# exams to book' })
            : t`Every exam is booked`}
        </b>
        <div class="exams">{examsIn(-1).map(chip)}</div>
      </div>
    </div>
  );
}
