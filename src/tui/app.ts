// The reducer of the full screen: a stack of screens, of which the top one gets the input.
import { latinKey } from '../text/keyboard-layouts';
import type { Effect } from './effects/effect';
import { CONTROL_KEYS } from './kit/keys';
import { openQuestion } from './kit/question';
import type { Message } from './message';
import { addNotice, NO_NOTICES, withNotices, type Notices } from './notices';
import { holds } from './scene/geometry';
import { targetAt, type Scene } from './scene/scene';
import { PAGE_NEEDS } from './scene/window';
import type { Context, OpenScreen, Shared, Step, View } from './screen';
import { openBoard } from './screens/board/board';
import { openHome } from './screens/home/home';
import { openLesson } from './screens/lessons/lesson';
import { openCheck } from './screens/lists/check';
import { openPhotoProgress, photoProgress } from './screens/photos/progress';
import { openTooSmall } from './screens/too-small';
import type { Input } from './terminal/sequences';

export interface Model {
  /** The last is on top. */
  readonly stack: readonly OpenScreen[];
  readonly shared: Shared;
  readonly notices: Notices;
  /** It is shown until the next input. */
  readonly error: string | null;
}

export interface Update {
  readonly model: Model;
  readonly effects: readonly Effect[];
}

/** The effect of a key that works on every screen, and never waits its turn. */
export const controlEffect = (input: Input): Effect | undefined =>
  input.type === 'key'
    ? CONTROL_KEYS.find(({ help: [key] }) => key === input.key)?.effect
    : undefined;

/** The screen that the player sees: the top one, or its stand-in while the window is too small. */
export function visibleScreen({ stack }: Model, context: Context): OpenScreen | undefined {
  const top = stack.at(-1);
  if (!top) return undefined;
  const needs = top.screen.needs?.(top.state, context) ?? PAGE_NEEDS;
  return holds(context.window, needs) ? top : openTooSmall(top, needs);
}

/** All that a screen shows and takes, with the notices on top. */
export type Shown = Scene & View<unknown>;

export function view(model: Model, context: Context): Shown {
  const visible = visibleScreen(model, context);
  const shown = { labels: [], ...visible?.screen.view(visible.state, context) };
  return withNotices(shown, model.notices, context);
}

export const handleInput = (model: Model, shown: Shown, input: Input, context: Context): Update =>
  follow(
    { ...model, notices: NO_NOTICES, error: null },
    stepFor(shown, input, context.now),
    context,
  );

export function handleMessage(model: Model, message: Message, context: Context): Update {
  const top = model.stack.at(-1);
  const inPlaceOfAll = (step: Step<unknown>) => follow({ ...model, stack: [] }, step, context);
  const notify = (text: string, beside: Notices) => ({
    model: { ...model, notices: addNotice(beside, text, context.now) },
    effects: [],
  });
  switch (message.type) {
    case 'notice':
      return notify(message.text, model.notices);
    case 'game-started': {
      const open = openBoard(context);
      if (context.game?.inLesson) return follow(model, { open }, context);
      const choices = { ...context.choices, seed: null, deal: null, beat: null };
      return inPlaceOfAll({ open, shared: { choices } });
    }
    case 'game-changed':
      // At a table, the others' moves put the news away too, since it covers whose turn it is.
      return tellAll(context.table ? { ...model, notices: NO_NOTICES } : model, message, context);
    case 'table-changed': {
      const isNews = message.news !== null && message.seat !== context.table?.seat;
      return isNews ? notify(message.news, NO_NOTICES) : { model, effects: [] };
    }
    case 'table-closed':
      return inPlaceOfAll({ open: openHome() });
    case 'lesson-started':
      return inPlaceOfAll({ open: openLesson(message.deck, message.options) });
    case 'photos-progress':
      // A table's host waits in the lobby, and swaps photos there.
      if (top?.screen === photoProgress || context.table) break;
      return follow(model, { open: openPhotoProgress(message) }, context);
    case 'list-unchecked':
      return follow(model, { open: openCheck(message.deck, message.effect) }, context);
    case 'would-lose': {
      const { what, verb, anyway: effect } = message;
      const [question, yes] = [`${what} ${verb} anyway?`, verb.toLowerCase()];
      return follow(model, { open: openQuestion({ question, yes, no: 'stay', effect }) }, context);
    }
    case 'refused':
      // The first screen may not have opened, and the wait for photos has ended.
      return follow(
        model,
        { error: message.reason, close: !top || top.screen === photoProgress },
        context,
      );
  }
  return follow(model, top?.screen.update?.(top.state, message, context) ?? {}, context);
}

/** The game can change while its board lies under the help, so every screen hears of it. */
function tellAll(model: Model, message: Message, context: Context): Update {
  let update: Update = { model: { ...model, stack: [] }, effects: [] };
  for (const open of model.stack) {
    const step = open.screen.update?.(open.state, message, context) ?? {};
    const next = follow({ ...update.model, stack: [...update.model.stack, open] }, step, context);
    update = { model: next.model, effects: [...update.effects, ...next.effects] };
  }
  return update;
}

/** Applies a step of the top screen. Closing the last screen leads home. */
export function follow(old: Model, step: Step<unknown>, context: Context): Update {
  const { state, focus, open, close, effects = [] } = step;
  const top = old.stack.at(-1);
  const kept =
    top && !close ? [{ ...top, state: state ?? top.state, focus: focus ?? top.focus }] : [];
  const stack = [...old.stack.slice(0, -1), ...kept, ...(open ? [open] : [])];
  const shared = { ...old.shared, ...step.shared };
  const model = { ...old, stack, shared, error: step.error ?? old.error };
  if (!open && !close) return { model, effects };

  const shown = handleMessage(
    { ...model, stack: stack.length > 0 ? stack : [openHome()] },
    step.tell ?? { type: 'shown' },
    { ...context, ...shared, focus: stack.at(-1)?.focus ?? 0 },
  );
  return { model: shown.model, effects: [...effects, ...shown.effects] };
}

function stepFor(shown: Shown, input: Input, now: number): Step<unknown> {
  const press = (key: string, index = 0) =>
    shown.keys?.find(({ keys }) => keys.includes(key))?.run(key, index, now);

  switch (input.type) {
    case 'wheel':
      return press(input.down > 0 ? 'wheel-down' : 'wheel-up') ?? {};
    case 'paste':
      return shown.onText?.(input.text, true) ?? {};
    case 'click': {
      const target = targetAt(shown, input.x, input.y);
      return (target && press(target.key, target.index)) ?? {};
    }
    case 'key': {
      const { key } = input;
      if (Array.from(key).length > 1) return press(key) ?? {};
      const asKey = shown.takesText?.(key) ? undefined : press(latinKey(key));
      return asKey ?? shown.onText?.(key, false) ?? {};
    }
  }
}
