// For teachers: the work before and after a class. It opens over the screen, so its pictures are of what is there.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../session/session.js';
import { Button, into } from '../../ui/controls.js';
import { Modal } from '../../ui/modal.js';
import { HandInTable } from './marking/hand-in-table.js';
import { ProgramTable } from './marking/program-table.js';
import { SetHomework } from './setting/set-homework.js';
import { Slides } from './slides/slides.js';
import { SECTIONS, type Section, Staffroom } from './staffroom.js';
import './teachers.css';

let onlyRoom: Staffroom | undefined;

const CONTENTS = { slides: Slides, set: SetHomework, 'hand-ins': HandInTable, programs: ProgramTable };

export default function Teachers({ session }: { session: Session }): JSX.Element {
  onlyRoom ??= new Staffroom(session);
  const room = onlyRoom;
  const delivery = session.teachers.value?.delivery;
  useLayoutEffect(() => void (delivery && room.receive(delivery)), [session.teachers.value]);
  useLayoutEffect(() => {
    session.transport.peek()?.pause();
    // Another address is another screen, which should be seen.
    const leave = (): void => room.close();
    addEventListener('hashchange', leave);
    return () => removeEventListener('hashchange', leave);
  }, []);
  const Contents = CONTENTS[room.section.value];
  return (
    <Modal class="teachers" label="For teachers" onClose={() => room.close()}>
      <div class="teachers-head">
        <h2>For teachers</h2>
        <nav aria-label="For teachers">
          {(Object.keys(SECTIONS) as Section[]).map((section) => (
            <Button
              key={section}
              pressed={section === room.section.value}
              onPress={() => into(room.section)(section)}
            >
              {SECTIONS[section]}
            </Button>
          ))}
        </nav>
        <Button onPress={() => room.close()}>Close</Button>
      </div>
      <Contents session={session} room={room} />
    </Modal>
  );
}
