// The editor of a graph, beside its drawing.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Select } from '../../parts/controls.js';
import type { Model } from '../../state/model.js';
import { editing, TextBox, ToolRow } from '../common.js';
import { apply, removeVertex, selected } from './drawing.js';
import { edits, type Graph } from './graph.js';
import { lettered, planar, roomiest } from './samples.js';

/** The children are the problem's own controls. */
export function GraphTools({
  model,
  graph,
  children,
}: {
  model: Model;
  graph: Graph;
  children: ComponentChildren;
}): JSX.Element {
  const [{ problem }, change] = editing(model);
  const [recipe, setRecipe] = useState({ vertices: 20, seed: 1 });
  const vertex = selected.value;
  const name = graph.names[vertex ?? -1];

  function generate(changes: Partial<typeof recipe>): void {
    const { vertices, seed } = { ...recipe, ...changes };
    setRecipe({ vertices, seed });
    const sample = planar(vertices, seed);
    change({ ...(problem === 'hamiltonian' ? lettered(sample) : sample), start: undefined });
  }

  return (
    <>
      <p class="hint" aria-live="polite">
        {name === undefined
          ? 'Press an empty spot to add a vertex, or two vertices to join or part them. Drag one to move it.'
          : `${name} is chosen. Press another vertex to join or part them.`}
        <span class="with-keyboard">
          {' '}
          Keys: arrows choose, Enter presses, Shift and arrows move, Delete removes.
        </span>
      </p>
      <ToolRow model={model}>
        {children}
        <Button onPress={() => apply(model, edits.added(graph, roomiest(graph.points, Math.random)))}>
          Add vertex
        </Button>
        <Button off={name === undefined} onPress={() => removeVertex(model, graph, vertex ?? 0)}>
          Remove vertex
        </Button>
      </ToolRow>
      <div class="tool-row">
        <Button onPress={() => generate({ seed: recipe.seed + 1 })}>Random planar graph</Button>
        <Select
          label="Vertices"
          value={recipe.vertices}
          choices={[8, 12, 20, 30, 45, 60, 100]}
          nameOf={(count) => `${count} vertices`}
          onChoose={(vertices) => generate({ vertices })}
        />
        <label class="seed">
          Seed
          <input
            type="number"
            min={0}
            max={1e9}
            required
            value={recipe.seed}
            onChange={({ currentTarget }) =>
              currentTarget.reportValidity() && generate({ seed: currentTarget.valueAsNumber })
            }
          />
        </label>
      </div>
      <TextBox
        model={model}
        label="Edges, or a DIMACS file"
        placeholder={'An edge on each line, such as A B, or a DIMACS .col file'}
      />
    </>
  );
}
