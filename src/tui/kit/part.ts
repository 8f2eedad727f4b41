// A screen says what it holds, as parts, and the kit says where.
import type { Rect } from '../scene/geometry';
import type { Context, View } from '../screen';

/** A part that has been told its width. */
export interface Sized<State> {
  /** The rows that it needs. With `most` it grows to that many, if rows are left over. */
  readonly height: number;
  readonly most?: number;
  /** In a low window the parts with the highest rank drop out first. Without one it stays. */
  readonly rank?: number;
  /** It stays inside the rectangle, even if that is lower than it needs. */
  draw(rect: Rect): View<State>;
}

export type Part<State = never> = (width: number, context: Context) => Sized<State>;

/** Lists are flattened, and what is false or empty is left out. */
export type Parts<State = never> =
  Part<State> | readonly Parts<State>[] | false | null | undefined | '';

export const partsIn = <State>(parts: Parts<State>): Part<State>[] =>
  typeof parts === 'function' ? [parts] : (parts || []).flatMap(partsIn);

/** For what counts its own cells, such as the board and the charts. */
export const drawn =
  <State = never>(
    height: number,
    most: number,
    draw: (rect: Rect, context: Context) => View<State>,
  ): Part<State> =>
  (_, context) => ({ height, most, draw: (rect) => draw(rect, context) });

/** Later views lie on top, and their keys come first. */
export const joinViews = <State>(...views: readonly View<State>[]): View<State> => ({
  ...views.reduce((all, view) => ({ ...all, ...view }), {}),
  labels: views.flatMap(({ labels }) => labels ?? []),
  cards: views.flatMap(({ cards }) => cards ?? []),
  panels: views.flatMap(({ panels }) => panels ?? []),
  keys: views.toReversed().flatMap(({ keys }) => keys ?? []),
});
