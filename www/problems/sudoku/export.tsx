// Taking a Sudoku away: as text in the form that another program wants, or as a picture.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { valueOfSymbol } from '../../api/symbols.js';
import type { Notation } from '../../api/wasm/turnback.js';
import { write } from '../../engine/modules.js';
import type { ToolsProps } from '../../problem/view.js';
import { Button, Select, useCopier } from '../../ui/controls.js';
import { save } from '../../ui/files.js';
import type { Geometry } from './geometry.js';
import { pngOf, svgOf } from './picture.js';
import type { Sudoku } from './puzzle.js';

const NOTATIONS: Record<Notation, string> = {
  line: 'One line',
  grid: 'Grid',
  csv: 'CSV',
  python: 'Python',
  json: 'JSON',
};

export default function SudokuExport({ desk, shape: geometry }: ToolsProps<Sudoku, Geometry>): JSX.Element {
  const [notation, setNotation] = useState<Notation>('grid');
  const [subject, setSubject] = useState('Puzzle');
  const preview = useRef<HTMLTextAreaElement>(null);
  const [copied, copy] = useCopier(() => preview.current?.select());

  const puzzle = desk.editor.puzzle.value;
  const result = desk.verdict.value;
  const solution = result && 'solution' in result ? result.solution : undefined;
  const subjects = [
    'Puzzle',
    ...(solution ? [result?.verdict === 'unique' ? 'Solution' : 'A solution'] : []),
  ];
  const isSolution = solution !== undefined && subject === subjects[1];
  const text = write((isSolution ? solution : puzzle).cells, notation);

  const givens = [...puzzle.cells].map(valueOfSymbol);
  const picture = (): Blob => svgOf(geometry, givens, desk.tally.peek()?.spots ?? givens);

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
