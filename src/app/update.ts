import { isUnderWay } from '../engine/game';
import { defaultSize, nextSetup, type GameRecord } from '../records/record';
import { commandFor, type Command } from './keys';
import {
  closeOverlay,
  screenOf,
  withOverlay,
  type Effect,
  type Input,
  type Message,
  type Model,
  type Opening,
  type Step,
} from './model';
import { msToTick, play, sitDown, spend, tick } from './play';
import { answer, promptFor } from './prompt';
import { commandAt } from './view/scene';
import { scrolled } from './view/page';
import { view } from './view/view';
import { afterGame, buttonsFor, stepThrough } from './won';

export function init(
  opening: Opening,
  world: Pick<Model, 'now' | 'window' | 'charset' | 'canSave'>,
): Step {
  const { start, setup, decks, saves, notices } = opening;
  const prompt = promptFor(setup);
  const model = {
    ...world,
    decks,
    saves,
    notices,
    prompt,
    asking: true,
    board: null,
    overlays: [],
  };
  if (start === 'resume' && saves[0]) return [sitDown(model, saves[0])];
  return start === 'deal' ? [model, { type: 'deal', setup }] : [model];
}

/** The app's reducer. `now` is the time of the message. */
export function update(before: Model, message: Message, now: number): Step {
  const model = passTime(before, now, message.type !== 'awake');
  const { board } = model;
  switch (message.type) {
    case 'key':
    case 'click':
      return onInput(model, message, before);
    case 'tick':
      return board && screenOf(model) === 'play' ? tick(model, board) : [model];
    case 'pause':
      return [model, ...saveAtHand(model)];
    case 'awake':
      return [model];
    case 'resize':
      return [{ ...model, window: message.window }];
    case 'dealt':
      return [sitDown(model, message.record)];
    case 'saves':
      return [{ ...model, saves: withGameAtHand(model, message.saves) }];
    case 'stats':
      return [withOverlay(model, { kind: 'stats', stats: message.stats, scroll: 0 })];
    case 'best':
      return [
        board?.record.id === message.id
          ? { ...model, board: { ...board, best: message.best } }
          : model,
      ];
    case 'storage':
      return [
        { ...model, canSave: message.canSave, notices: [...message.warnings, ...model.notices] },
      ];
  }
}

/** When the runtime should send the next tick. An idle game asks for none. */
export function nextTick(model: Model): number | null {
  return model.board && screenOf(model) === 'play' ? msToTick(model.board) : null;
}

/** The game that leaving now would interrupt. */
export function gameAtHand({ board }: Model): GameRecord | null {
  return board && isUnderWay(board.record.game) ? board.record : null;
}

/** Picks are saved as they are made. This adds the time since the last one. */
function saveAtHand(model: Model): Effect[] {
  const record = gameAtHand(model);
  return record ? [{ type: 'save', record }] : [];
}

function withGameAtHand(model: Model, saves: readonly GameRecord[]): readonly GameRecord[] {
  const record = gameAtHand(model);
  return record ? [record, ...saves.filter(({ id }) => id !== record.id)] : saves;
}

/** Time counts only while the cards are in view. */
function passTime(model: Model, now: number, counts: boolean): Model {
  const playing = counts && model.board && screenOf(model) === 'play';
  return { ...model, now, board: playing ? spend(model.board, now - model.now) : model.board };
}

const SIGNAL_KEYS = new Map<string, Effect>([
  ['ctrl-c', { type: 'interrupt' }],
  ['ctrl-z', { type: 'suspend' }],
  ['ctrl-l', { type: 'repaint' }],
]);

/** A click is aimed at what was `shown`. */
function onInput(model: Model, input: Input, shown: Model): Step {
  const effect = input.type === 'key' ? SIGNAL_KEYS.get(input.key) : undefined;
  if (effect) return [model, effect];
  const command =
    input.type === 'key' ? keyCommand(model, input.key) : commandAt(view(shown), input.x, input.y);
  if (command) return obey(model, command);
  return [screenOf(model) === 'confirm' ? closeOverlay(model) : model];
}

function keyCommand(model: Model, key: string): Command | undefined {
  const screen = screenOf(model);
  const bound = commandFor(screen, key);
  if (key.length > 1) return bound;
  // Once a size is being typed, letters are part of it.
  const typing =
    screen === 'prompt' && model.prompt.text !== '' && bound?.do !== 'quit' && bound?.do !== 'help';
  return bound && !typing ? bound : { do: 'type', text: key };
}

function obey(model: Model, command: Command): Step {
  const { board } = model;
  const top = model.overlays.at(-1);
  if (top?.kind === 'confirm') {
    if (command.do === 'quit' && top.action !== 'quit') return obey(closeOverlay(model), command);
    if (command.do !== 'yes' && command.do !== 'quit') return [closeOverlay(model)];
    return top.action === 'quit' ? [model, { type: 'quit' }] : restart(model);
  }

  const atStake = gameAtHand(model) !== null;
  switch (command.do) {
    case 'quit':
      return atStake && !model.canSave
        ? [withOverlay(model, { kind: 'confirm', action: 'quit' })]
        : [model, { type: 'quit' }];
    case 'restart':
      return atStake
        ? [withOverlay(model, { kind: 'confirm', action: 'restart' })]
        : restart(model);
    case 'new':
      return ask(model);
    case 'help':
      return [withOverlay(model, { kind: 'help', scroll: 0 })];
    case 'stats':
      return [model, { type: 'load-stats' }];
  }

  if (top && command.do === 'back') return [closeOverlay(model)];
  if (top?.kind === 'review') return stepThrough(model, top, command);
  if (top)
    return [command.do === 'move' ? withOverlay(model, scrolled(model, top, command.down)) : model];

  const screen = screenOf(model);
  if (screen === 'too-small' && command.do !== 'back') return [model];
  if (model.asking || !board) return answer(model, command);
  if (screen !== 'won') return play(model, board, command);
  const pressed = command.do === 'confirm' ? buttonsFor(board.record)[board.button] : undefined;
  return pressed ? obey(model, pressed.command) : afterGame(model, board, command);
}

function restart(model: Model): Step {
  if (!model.board) return [model];
  const abandoned = gameAtHand(model);
  const deal: Effect = { type: 'deal', setup: nextSetup(model.board.record, model.decks) };
  const cleared = { ...model, notices: [] };
  return abandoned ? [cleared, { type: 'discard', record: abandoned }, deal] : [cleared, deal];
}

/** The game stays behind the prompt, and is saved, so this key needs no question. */
function ask(model: Model): Step {
  if (!model.board || model.asking) return [model];
  const last = nextSetup(model.board.record, model.decks);
  const deck = model.decks.includes(last.deck) ? last.deck : model.prompt.setup.deck;
  const prompt = promptFor({ ...last, deck, size: defaultSize(deck), starter: 0 });
  const asking = { ...model, asking: true, overlays: [], prompt };
  return [asking, ...saveAtHand(model), { type: 'load-saves' }];
}
