// What the page must know about a kind of puzzle. The panes know puzzles only through this.

import type { ComponentType, JSX } from 'preact';
import type { Strategy } from '../api/index.js';
import type { Call, Moment, StepRecord } from '../engine/run.js';
import type { Recipe } from '../listings/listing.js';
import type { Model } from '../state/model.js';
import type { Puzzle } from '../state/setup.js';
import type { Picker } from './picking.js';

/** What a board is to draw. A *spot* is one place on it, and holds a number or -1. */
export interface Scene {
  spots: number[];
  /** The step to point out. At speed there is none. */
  moment?: Moment | undefined;
  /** At speed, the spots that are still changing. */
  unsettled?: boolean[] | undefined;
  /** For each spot that holds a placement, the call that made it and how deep that is. */
  placed?: Map<number, { depth: number; forced: boolean }> | undefined;
  candidates?: number[] | undefined;
  writes?: number[] | undefined;
  wrong?: number | undefined;
  differences?: number[] | undefined;
  /** Further classes for some squares, which point out a finding or a question. */
  marks?: Map<number, string> | undefined;
  outcome?: 'solved' | 'unsolvable' | undefined;
}

export interface BoardProps<Shape = unknown> {
  shape: Shape;
  /** The board before the first step. */
  givens: number[];
  scene: Scene;
  /** With a model the board can be edited, and with a picker one of its squares can be chosen. */
  model?: Model | undefined;
  picker?: Picker | undefined;
  /** The main board of a screen has its rows and columns numbered. Any other is a picture, with a label. */
  isMain?: boolean;
  label?: string;
}

export interface Sentence {
  tone: 'plain' | 'place' | 'force' | 'reject' | 'undo' | 'solved';
  lead: string;
  rest: string;
}

export interface ToolsProps<Shape = unknown> {
  model: Model;
  shape: Shape;
}

export interface Example<P = Puzzle> {
  group?: string;
  name: string;
  lesson: string;
  puzzle: P;
  /** The strategy that the example is there to show. */
  strategy?: Strategy;
}

/** One kind of problem. */
export interface Kind<P> {
  /** What a link means by the keys that it leaves out. Released links depend on it. */
  defaults: P;
  examples: Example<P>[];
  /** Each with what pressing Play will show. */
  strategies: Partial<Record<Strategy, { name: string; idea: string }>>;
  /** The puzzle with new text, if more than its text should change. `old` is the last that was valid. */
  retyped?(puzzle: P, text: string, old: P): P;
  /** Throws a PuzzleError if the puzzle cannot be shown. */
  view(puzzle: P): PuzzleView;
}

/** One puzzle. Its `shape` is whatever its own board and tools need to know of it. */
export interface PuzzleView<Shape = unknown> {
  /** What the engine is handed. */
  spec: string | object;
  /** The board before the first step. */
  spots: number[];
  shape: Shape;
  Board(props: BoardProps<Shape>): JSX.Element;
  /** The controls that change this kind of puzzle. */
  Tools(props: ToolsProps<Shape>): JSX.Element;
  /** Something to do with a solution, once there is one on the board. */
  Prize?(props: ToolsProps<Shape>): JSX.Element;
  /** The ways to take it away, besides a link. */
  Export?: ComponentType<{ model: Model }>;
  /** What the values are called: "digit". */
  noun: string;
  /** The switches that its board can draw. */
  hindsight: ('candidates' | 'heat')[];
  /** What a placement is, how it is checked, and how it is undone. */
  pieces?: [string, string, string];
  recipe(strategy: Strategy): Recipe;
  /** "r2c8" */
  spotName(spot: number): string;
  /** "box 3", for the spot's unit of that kind. */
  unitName?(unit: string, spot: number): string;
  /** "7" */
  valueName(value: number): string;
  /** "7 in r2c8" */
  placementName(spot: number, value: number): string;
  /** What a call is deciding: usually its spot. */
  callName(call: Call): string;
  /** The sentences that depend on the rules. */
  sayReject(step: StepRecord, moment: Moment): Sentence;
  sayPlace(step: StepRecord, strategy: Strategy, moment: Moment): Sentence;
}
