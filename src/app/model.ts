import type { Deck } from '../engine/deck';
import { isOver } from '../engine/game';
import type { Review } from '../analysis/review';
import { sizeOf, type GameRecord, type Setup } from '../records/record';
import type { Best, Stats } from '../records/stats';
import type { Charset } from '../text/glyphs';
import { boardNeeds, holds, PAGE_NEEDS, type Extent } from './layout';

/** What the command line has settled, for either front end. */
export interface Opening {
  readonly start: 'ask' | 'deal' | 'resume';
  readonly setup: Setup;
  readonly decks: readonly Deck[];
  /** Unfinished games, the latest first. */
  readonly saves: readonly GameRecord[];
  readonly notices: readonly string[];
}

export type PromptRow = 'size' | 'seats' | 'deck' | 'reveal' | 'resume';

export interface Prompt {
  readonly setup: Setup;
  /** A size that is being typed. It stands in for the size of the setup. */
  readonly text: string;
  readonly row: PromptRow;
  /** Which of the unfinished games is on offer. */
  readonly save: number;
  readonly error: string | null;
}

export interface Board {
  readonly record: GameRecord;
  readonly cursor: number;
  /** The digits of a card's number, until Enter. */
  readonly typed: string;
  /** The time left until the computer's next pick, while it is its turn. */
  readonly waitMs: number;
  /** The button in focus once the game is over. */
  readonly button: number;
  readonly best: Best | null;
}

/** What lies over the board or the prompt. */
export type Overlay =
  | { readonly kind: 'help'; readonly scroll: number }
  | { readonly kind: 'stats'; readonly scroll: number; readonly stats: Stats }
  | { readonly kind: 'review'; readonly step: number; readonly review: Review }
  | { readonly kind: 'confirm'; readonly action: 'restart' | 'quit' };

export interface Model {
  /** The time of the last message, in milliseconds from any fixed moment. */
  readonly now: number;
  readonly window: Extent;
  readonly charset: Charset;
  readonly decks: readonly Deck[];
  readonly saves: readonly GameRecord[];
  /** Whether a game that is left can be resumed later. */
  readonly canSave: boolean;
  /** They stay in view until the player starts another game. */
  readonly notices: readonly string[];
  readonly asking: boolean;
  readonly prompt: Prompt;
  readonly board: Board | null;
  /** The last one is on top. */
  readonly overlays: readonly Overlay[];
}

export type Input =
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'click'; readonly x: number; readonly y: number };

export type Message =
  | Input
  | { readonly type: 'tick' }
  | { readonly type: 'resize'; readonly window: Extent }
  /** The program is about to stop or to end. */
  | { readonly type: 'pause' }
  /** The program runs again after it was suspended. The time between does not count. */
  | { readonly type: 'awake' }
  | { readonly type: 'dealt'; readonly record: GameRecord }
  | { readonly type: 'saves'; readonly saves: readonly GameRecord[] }
  | { readonly type: 'stats'; readonly stats: Stats }
  | { readonly type: 'best'; readonly id: string; readonly best: Best }
  | { readonly type: 'storage'; readonly canSave: boolean; readonly warnings: readonly string[] };

export type Effect =
  | { readonly type: 'deal'; readonly setup: Setup }
  | { readonly type: 'deal-daily'; readonly setup: Setup }
  | { readonly type: 'save' | 'discard' | 'finish'; readonly record: GameRecord }
  | { readonly type: 'load-saves' | 'load-stats' | 'quit' | 'interrupt' | 'suspend' | 'repaint' };

/** The next model, and what the runtime is to do. */
export type Step = readonly [Model, ...Effect[]];

export type Screen = Overlay['kind'] | 'prompt' | 'play' | 'won' | 'too-small';

/** The screen that is open, even if the window is too small to show it. */
export function openScreen({ overlays, asking, board }: Model): Exclude<Screen, 'too-small'> {
  const top = overlays.at(-1);
  if (top) return top.kind;
  if (asking || !board) return 'prompt';
  return isOver(board.record.game) ? 'won' : 'play';
}

export function windowNeeded(model: Model): Extent {
  const screen = openScreen(model);
  const showsBoard = screen !== 'prompt' && screen !== 'help' && screen !== 'stats';
  return showsBoard && model.board
    ? boardNeeds(sizeOf(model.board.record), model.window)
    : PAGE_NEEDS;
}

export function screenOf(model: Model): Screen {
  const screen = openScreen(model);
  // A question needs no board, and must be answerable in any window.
  return screen === 'confirm' || holds(model.window, windowNeeded(model)) ? screen : 'too-small';
}

export const withOverlay = (model: Model, overlay: Overlay): Model => ({
  ...model,
  overlays: [...model.overlays.filter(({ kind }) => kind !== overlay.kind), overlay],
});

export const closeOverlay = (model: Model): Model => ({
  ...model,
  overlays: model.overlays.slice(0, -1),
});
