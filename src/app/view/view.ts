import { wrap } from '../../text/wrap';
import { BINDINGS } from '../keys';
import { holds } from '../layout';
import { openScreen, windowNeeded, type Model } from '../model';
import { playView, QUESTIONS, wonView } from './board';
import { hintsOf } from './hints';
import { pageView } from './page';
import { remember } from './remember';
import { reviewView } from './review';
import { centred, flow, stack, type Line, type Scene } from './scene';
import { promptView } from './size-prompt';

export const view = remember(sceneOf);

function sceneOf(model: Model): Scene {
  const { board } = model;
  const top = model.overlays.at(-1);
  const question = top?.kind === 'confirm' ? top.action : null;
  if (!holds(model.window, windowNeeded(model))) {
    return question
      ? note(model, [QUESTIONS[question], 'y/n'], hintsOf(BINDINGS.confirm))
      : tooSmall(model);
  }
  if (top?.kind === 'help' || top?.kind === 'stats') return pageView(model, top);
  if (!board || openScreen(model) === 'prompt') return promptView(model);
  if (top?.kind === 'review') return reviewView(model, board.record, top.review, top.step);
  return openScreen(model) === 'won' ? wonView(model, board) : playView(model, board, question);
}

function tooSmall(model: Model): Scene {
  const { width, height } = windowNeeded(model);
  const needs = `${width}x${height}`;
  const has = `${model.window.width}x${model.window.height}`;
  const wordings = [
    `The window is too small: it needs ${needs} and has ${has}.`,
    `Needs ${needs}`,
    needs,
    '!',
  ];
  const keys = BINDINGS['too-small'].filter(({ command }) => command.do !== 'new' || !model.asking);
  return note(model, wordings, hintsOf(keys));
}

/** The first wording that fits the window, and the hints below it if they fit too. */
function note({ window }: Model, wordings: readonly string[], hints: readonly Line[]): Scene {
  const { width, height } = window;
  const fitting = wordings.map((text) => wrap(text, width)).find((lines) => lines.length <= height);
  const words = (fitting ?? ['?']).map((text): Line => [{ text, tone: 'strong' }]);
  const keys = width >= 20 ? [[], ...flow(hints, width, 3)] : [];
  const lines = words.length + keys.length <= height ? [...words, ...keys] : words;
  const top = Math.floor((height - lines.length) / 2);
  return {
    cards: [],
    labels: stack(
      lines.map((line) => centred(line, width)),
      0,
      top,
    ),
  };
}
