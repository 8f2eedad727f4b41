// What every screen is: a state, its keys, an update and a view. All four are pure.
import type { Capabilities } from '../stdio/capabilities';
import type { Effect } from './effects/effect';
import type { Message } from './message';
import type { Plan } from './plan';
import type { Extent } from './scene/geometry';
import type { Hint, Surface } from './scene/page';
import type { Scene } from './scene/scene';

/** What a screen may know of the world around it. */
export interface Context extends Surface {
  readonly capabilities: Capabilities;
  /** Milliseconds from any fixed moment, for motion and pauses. */
  readonly now: number;
  /** The time that the current game has taken. */
  readonly clockMs: number;
  /** Whether the player wants motion, and whether it is drawn: a slow link gets none. */
  readonly wantsMotion: boolean;
  readonly animation: boolean;
  readonly wouldLoseGame: boolean;
  /** The choices that the home screen starts from. */
  readonly plan: Plan;
}

/** What follows from a key or a message. Whatever is left out stays as it is. */
export interface Step<State> {
  readonly state?: State;
  readonly effects?: readonly Effect[];
  /** Takes this screen off the stack. Together with `open`, it is replaced. */
  readonly close?: boolean;
  readonly open?: OpenScreen;
  /** For the screen that `close` uncovers, in place of `shown`. */
  readonly tell?: Message;
}

export interface Binding<State> extends Hint {
  run(key: string): Step<State>;
}

export interface Screen<State> {
  readonly name: string;
  /** The game's clock runs only while such a screen is on top. */
  readonly showsBoard?: boolean;
  keys(state: State, context: Context): readonly Binding<State>[];
  /** Whether a character is text even if it is among the keys. Any other character always is. */
  takesText?(state: State, character: string): boolean;
  update?(state: State, message: Message, context: Context): Step<State>;
  view(state: State, context: Context): Scene;
  /** The smallest window that it can be drawn in. */
  needs?(state: State, context: Context): Extent;
  /** Milliseconds until it wants a `tick`. */
  wakeIn?(state: State, context: Context): number;
}

export interface OpenScreen<State = unknown> {
  readonly screen: Screen<State>;
  readonly state: State;
}
