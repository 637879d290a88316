// What the page must know about a kind of puzzle. The panes know puzzles only through this.

import type { ComponentType } from 'preact';
import type { Strategy } from '../api/index.js';
import type { Call, Moment, StepRecord } from '../engine/run.js';
import type { Recipe } from '../listings/listing.js';
import type { Model } from '../state/model.js';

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
  /** Further classes for some spots, which point out a finding. */
  marks?: Map<number, string> | undefined;
  outcome?: 'solved' | 'unsolvable' | undefined;
}

export interface BoardProps {
  /** The board before the first step. */
  givens: number[];
  scene: Scene;
  /** With a model the board can be edited. Without, it is a picture, with this name. */
  model?: Model;
  label?: string;
}

export interface Sentence {
  tone: 'plain' | 'place' | 'force' | 'reject' | 'undo' | 'solved';
  lead: string;
  rest: string;
}

export interface PuzzleView {
  /** The board before the first step. */
  spots: number[];
  Board: ComponentType<BoardProps>;
  /** The controls that change this kind of puzzle. */
  Tools: ComponentType<{ model: Model }>;
  /** The ways to take it away, besides a link. */
  Export?: ComponentType<{ model: Model }>;
  /** What the values are called: "digit". */
  noun: string;
  /** What pressing Play will show. */
  idea(strategy: Strategy): string;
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
  sayPlace(step: StepRecord, strategy: Strategy): Sentence;
}
