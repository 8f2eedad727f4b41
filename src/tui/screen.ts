// What every screen is: a state, a view with its keys, and an update. All are pure.
import type { LessonView } from '../learning/lesson';
import type { Player } from '../records/person';
import type { PlayerView } from '../records/player-view';
import type { LessonOptions } from '../records/progress';
import type { Preferences } from '../records/settings';
import type { Choices } from '../records/setup';
import type { ComingPick } from '../session/computer-seat';
import type { Capabilities } from '../stdio/capabilities';
import type { Effect } from './effects/effect';
import type { Query, QueryName, Subject } from './effects/queries';
import type { Message } from './message';
import type { Extent } from './scene/geometry';
import type { Scene } from './scene/scene';
import type { Surface } from './scene/window';
import type { TableView } from './table';

/** The part of the model that outlasts any screen. */
export interface Shared {
  readonly choices: Choices;
  readonly lessonOptions: LessonOptions;
  readonly preferences: Preferences;
  /** What to leave on the main screen at exit. */
  readonly parting: readonly string[];
}

/** What a screen may know of the world around it. It is made anew for each use, so it is never stale. */
export interface Context extends Surface, Shared {
  /** Where the screen's form, list, pager or row of buttons stands. */
  readonly focus: number;
  /** Why the last thing that was asked for did not happen. It lasts until the next input. */
  readonly error: string | null;
  readonly capabilities: Capabilities;
  /** Whether clicks arrive. */
  readonly mouse: boolean;
  /** Milliseconds from any fixed moment, for motion and pauses. */
  readonly now: number;
  readonly today: string;
  /** The one whose profile is in use. */
  readonly player: Player;
  /** Whether motion is drawn: a slow link gets none, even if it is wanted. */
  readonly animation: boolean;
  /** Without that, a photo's card shows its name. */
  readonly drawsPictures: boolean;
  /** Whether pictures are sharp, and not made of blocks. */
  readonly hasRealPictures: boolean;
  readonly game: PlayerView | null;
  /** The time that the game has taken. */
  readonly clockMs: number;
  readonly comingPick: ComingPick | null;
  readonly wouldLoseGame: boolean;
  readonly lesson: LessonView | null;
  /** Null unless the game is over the network. */
  readonly table: TableView | null;
}

/** What follows from a key or a message. Whatever is left out stays as it is. */
export interface Step<State> {
  readonly state?: State;
  readonly focus?: number;
  readonly error?: string;
  readonly shared?: Partial<Shared>;
  readonly effects?: readonly Effect[];
  /** Takes this screen off the stack. Together with `open`, it is replaced. */
  readonly close?: boolean;
  readonly open?: OpenScreen;
  /** For the screen that `close` uncovers, in place of `shown`. */
  readonly tell?: Message;
}

/** A key as the player is told of it. */
export interface Hint {
  readonly keys: readonly string[];
  /** How the key is written and what it does, for the hint line and the help. */
  readonly hint?: readonly [string, string];
  /** For the help alone, which has room for more keys and more words. */
  readonly help?: readonly [string, string];
  /** It stands for several keys, so a click on its hint does nothing. */
  readonly inert?: boolean;
}

/** A key of a screen. A click presses a key too, and `index` then tells which card or item it hit. */
export interface Binding<State> extends Hint {
  /** `now` is the time of the press, which is later than that of the view. */
  run(key: string, index: number, now: number): Step<State>;
}

/** What a screen or a part of it shows, and the input that it takes. */
export interface View<State> extends Partial<Scene> {
  /** Of two for the same key, the earlier counts. */
  readonly keys?: readonly Binding<State>[];
  readonly onText?: (text: string, pasted: boolean) => Step<State>;
  /** Whether a character is text even if it is among the keys. Any other character always is. */
  readonly takesText?: (character: string) => boolean;
}

export interface Screen<State> {
  readonly name: string;
  /** The game's clock runs only while such a screen is on top. */
  readonly showsBoard?: boolean;
  /** The card at its cursor, which the others at a table see. */
  cursorOf?(state: State): number;
  update?(state: State, message: Message, context: Context): Step<State>;
  view(state: State, context: Context): View<State>;
  /** The smallest window that it can be drawn in. */
  needs?(state: State, context: Context): Extent;
  /** Milliseconds until it wants a `tick`. */
  wakeIn?(state: State, context: Context): number;
}

export interface OpenScreen<State = unknown> {
  readonly screen: Screen<State>;
  readonly state: State;
  readonly focus?: number;
}

/** For a screen that is open only while there is a game, or a lesson. */
export function present<Value>(value: Value | null): Value {
  if (value === null) throw new Error('A screen is open without its game or lesson.');
  return value;
}

export const ask = <Name extends QueryName>(
  name: Name,
  ...subject: Subject<Name>
): Query<Name> => ({
  type: 'ask',
  name,
  about: subject[0],
});
