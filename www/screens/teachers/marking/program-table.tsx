// Mark code: a row for each file, grouped by what went wrong.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Captioned, Select } from '../../../ui/controls.js';
import { saveCsv } from '../../../ui/csv.js';
import { capitalised, number } from '../../../ui/words.js';
import { PROBLEMS, type Problem, problemName } from '../../code/program/known.js';
import { MOST } from '../intake/parcel.js';
import type { Staffroom } from '../staffroom.js';
import { Table, TableFrame } from './frame.js';
import { byFinding, findingOf, isMistake, type ProgramRow, programRecords } from './programs.js';

const toneOf = (finding: string): string =>
  isMistake(finding) ? 'reject' : finding === 'correct' ? 'solved' : 'plain';
const nameOf = (finding: string): string => capitalised(finding.replaceAll('-', ' '));

export function ProgramTable({ room }: { room: Staffroom }): JSX.Element {
  const rows = room.programs.rows.value;
  const groups = byFinding(rows);
  const [wanted, setWanted] = useState<string>();
  const only = groups.find(([finding]) => finding === wanted);
  return (
    <TableFrame
      room={room}
      queue={room.programs}
      onSave={() => saveCsv(programRecords(rows), 'programs.csv')}
      welcome={
        <>
          <h3>Drop the class’s programs here</h3>
          <p>
            Files, a folder, or the zip that your course site exports. Each Python or JavaScript program is
            run on the further tests, on this device and with no network.
          </p>
          <p class="hint">
            Up to {number(MOST.files)} files at a time, in a zip of up to {MOST.zip} MB.
          </p>
        </>
      }
      tools={
        <Captioned caption="Judge them as">
          <Select<Problem | 'guess'>
            label="Judge them as"
            value={room.problem.value ?? 'guess'}
            choices={['guess', ...PROBLEMS.filter((problem) => problem !== 'none')]}
            nameOf={(choice) => (choice === 'guess' ? 'Turnback’s guess' : problemName(choice))}
            onChoose={(choice) => room.judgeAs(choice === 'guess' ? undefined : choice)}
          />
        </Captioned>
      }
    >
      <div class="groups" role="group" aria-label="Show only">
        {groups.map(([finding, { length }]) => (
          <Button
            key={finding}
            class={toneOf(finding)}
            pressed={finding === wanted}
            onPress={() => setWanted(finding === wanted ? undefined : finding)}
          >
            {nameOf(finding)} <b>{length}</b>
          </Button>
        ))}
      </div>
      <Table label="Programs" columns={['Student', 'Finding', 'Line', 'Tests', 'What happened']}>
        {(only ? [only] : groups).map(([finding, group]) => (
          <tbody key={finding}>
            {group.map((row) => (
              <ProgramLine key={row.item} room={room} row={row} />
            ))}
          </tbody>
        ))}
      </Table>
    </TableFrame>
  );
}

function ProgramLine({ room, row }: { room: Staffroom; row: ProgramRow }): JSX.Element {
  const {
    item: { student, path, draft },
    mark,
  } = row;
  const finding = findingOf(row);
  return (
    <tr data-marked={mark?.finding}>
      <th scope="row">
        {draft ? (
          <Button
            class="link"
            title="Open this run"
            onPress={() => void room.open(student, draft, mark?.test !== undefined)}
          >
            {student}
          </Button>
        ) : (
          student
        )}
        <small title={path}>{path.split('/').at(-1)}</small>
      </th>
      <td class={`outcome ${toneOf(finding)}`}>{nameOf(finding)}</td>
      <td data-label="line">{mark?.line}</td>
      <td data-label="tests">
        {mark?.tests ? `${mark.tests.passed} of ${mark.tests.count}` : mark && 'not run'}
      </td>
      <td class="remark">
        {mark?.test && `On “${mark.test}”: `}
        {mark?.message}
      </td>
    </tr>
  );
}
