// The reducer of the full screen: a stack of screens, of which the top one gets the input.
import { statusFor } from '../stdio/signals';
import type { Effect } from './effects/effect';
import type { Message } from './message';
import { holds } from './scene/geometry';
import { withNotices } from './scene/notices';
import { PAGE_NEEDS } from './scene/page';
import { targetAt, type Scene } from './scene/scene';
import type { Context, OpenScreen, Step } from './screen';
import { openBoard } from './screens/board/board';
import { openHome } from './screens/home/home';
import { openLesson } from './screens/lessons/lesson';
import { openTooSmall } from './screens/too-small';
import { latinKey } from './terminal/keyboard-layouts';
import type { Input } from './terminal/sequences';

export interface Model {
  /** The last is on top. */
  readonly stack: readonly OpenScreen[];
  /** Shown until the next input. */
  readonly notices: readonly string[];
}

export interface Update {
  readonly model: Model;
  readonly effects: readonly Effect[];
}

export const EMPTY_MODEL: Model = { stack: [], notices: [] };

const CONTROL_KEYS = new Map<string, Effect>([
  ['ctrl-c', { type: 'exit', status: statusFor('SIGINT') }],
  ['ctrl-z', { type: 'suspend' }],
  ['ctrl-l', { type: 'redraw' }],
]);

/** The effect of a key that works on every screen, and never waits its turn. */
export const controlEffect = (input: Input): Effect | undefined =>
  input.type === 'key' ? CONTROL_KEYS.get(input.key) : undefined;

/** The screen that the player sees: the top one, or its stand-in while the window is too small. */
export function visibleScreen({ stack }: Model, context: Context): OpenScreen | undefined {
  const top = stack.at(-1);
  if (!top) return undefined;
  const needs = top.screen.needs?.(top.state, context) ?? PAGE_NEEDS;
  return holds(context.window, needs) ? top : openTooSmall(top, needs);
}

export function view(model: Model, context: Context): Scene {
  const visible = visibleScreen(model, context);
  return withNotices(
    visible?.screen.view(visible.state, context) ?? { labels: [] },
    model.notices,
    context,
  );
}

export function handleInput(model: Model, input: Input, context: Context): Update {
  const visible = visibleScreen(model, context);
  if (!visible) return { model, effects: [] };
  return follow({ ...model, notices: [] }, stepFor(visible, input, model, context), context);
}

export function handleMessage(model: Model, message: Message, context: Context): Update {
  // Whichever screen asked for it, a new game or lesson takes the place of all that were open.
  const afresh = (open: OpenScreen): Update => follow({ ...model, stack: [] }, { open }, context);
  if (message.type === 'game-started') return afresh(openBoard(message.view, context));
  if (message.type === 'lesson-started') return afresh(openLesson(message.deck, message.lesson));

  const top = model.stack.at(-1);
  if (!top)
    return message.type === 'refused'
      ? afresh(openHome(context, { error: message.reason }))
      : { model, effects: [] };
  return follow(model, top.screen.update?.(top.state, message, context) ?? {}, context);
}

/** Applies a step of the top screen. Closing the last screen leads home. */
export function follow({ stack, notices }: Model, step: Step<unknown>, context: Context): Update {
  const top = stack.at(-1);
  const kept = top && !step.close ? [{ ...top, state: step.state ?? top.state }] : [];
  const screens = [...stack.slice(0, -1), ...kept, ...(step.open ? [step.open] : [])];
  const effects = step.effects ?? [];
  if (!step.open && !step.close) return { model: { stack: screens, notices }, effects };

  const model = { stack: screens.length > 0 ? screens : [openHome(context)], notices };
  const shown = handleMessage(model, step.tell ?? { type: 'shown' }, context);
  return { model: shown.model, effects: [...effects, ...shown.effects] };
}

function stepFor(
  { screen, state }: OpenScreen,
  input: Input,
  model: Model,
  context: Context,
): Step<unknown> {
  const send = (message: Message): Step<unknown> => screen.update?.(state, message, context) ?? {};
  const press = (key: string): Step<unknown> | undefined =>
    screen
      .keys(state, context)
      .find(({ keys }) => keys.includes(key))
      ?.run(key);

  switch (input.type) {
    case 'wheel':
      return send(input);
    case 'paste':
      return send({ type: 'text', text: input.text, pasted: true });
    case 'click': {
      const target = targetAt(view(model, context), input.x, input.y);
      if (!target) return {};
      return 'key' in target ? (press(target.key) ?? {}) : send({ type: 'select', ...target });
    }
    case 'key': {
      const { key } = input;
      if (Array.from(key).length > 1) return press(key) ?? {};
      const asKey = screen.takesText?.(state, key) ? undefined : press(latinKey(key));
      return asKey ?? send({ type: 'text', text: key, pasted: false });
    }
  }
}
