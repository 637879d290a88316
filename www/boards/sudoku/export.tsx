// Taking a Sudoku away: as text in the form that another program wants, or as a picture.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { write } from '../../engine/modules.js';
import { Button, Select, useCopier } from '../../parts/controls.js';
import type { Model } from '../../state/model.js';
import { pngOf, svgOf } from './picture.js';

const NOTATIONS = { line: 'One line', grid: 'Grid', csv: 'CSV', python: 'Python', json: 'JSON' };
type Notation = keyof typeof NOTATIONS;

export function SudokuExport({ model }: { model: Model }): JSX.Element {
  const [notation, setNotation] = useState<Notation>('grid');
  const [subject, setSubject] = useState('Puzzle');
  const preview = useRef<HTMLTextAreaElement>(null);
  const [copied, copy] = useCopier(() => preview.current?.select());

  const result = model.judge.result.value;
  const solution =
    result?.verdict === 'unique'
      ? result.solution
      : result?.verdict === 'multiple'
        ? result.solutions[0]
        : undefined;
  const subjects = [
    'Puzzle',
    ...(solution ? [result?.verdict === 'unique' ? 'Solution' : 'A solution'] : []),
  ];
  const isSolution = solution !== undefined && subject === subjects[1];
  const text = write(isSolution ? solution : model.puzzle.value, notation);

  const { spots } = model.view.value;
  const picture = (): Blob => svgOf(spots, model.watch.peek()?.player.moment.peek()?.tally.spots ?? spots);

  return (
    <>
      <h2>Copy or save</h2>
      <div class="tool-row">
        <Select
          label="What to copy"
          value={isSolution ? subject : 'Puzzle'}
          choices={subjects}
          nameOf={String}
          onChoose={setSubject}
        />
        <Select
          label="Form"
          value={notation}
          choices={Object.keys(NOTATIONS) as Notation[]}
          nameOf={(key) => NOTATIONS[key]}
          onChoose={setNotation}
        />
        <Button onPress={() => copy(text)}>
          <span aria-live="polite">{copied ? 'Copied' : 'Copy'}</span>
        </Button>
      </div>
      <textarea ref={preview} aria-label="The text to copy" readOnly wrap="off" value={text} />
      <div class="tool-row">
        <Button title="The board as it stands" onPress={() => save(picture(), 'sudoku.svg')}>
          Save board as SVG
        </Button>
        <Button
          title="The board as it stands"
          onPress={() => void pngOf(picture()).then((png) => save(png, 'sudoku.png'))}
        >
          Save board as PNG
        </Button>
      </div>
    </>
  );
}

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
