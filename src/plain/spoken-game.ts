// A game for a screen reader: short sentences, the news first, and nothing drawn.
import { isBlind } from '../engine/game';
import { faceAt, FOUND_ALREADY, playerDoes, STALLED, whoseTurn } from '../messages/game';
import { lapseLines, partnerLines, SECOND_LOOK } from '../messages/run';
import { scoresLine } from '../messages/spoken';
import { isComputersTurn, isSoloView, pairsFound, type PlayerView } from '../records/player-view';
import type { CurrentGame } from '../session/current-game';
import { count } from '../text/numbers';
import { parseLocations } from './answers';
import type { Dialogue } from './line-io';
import { gameReplies } from './replies';

export async function playSpoken(dialogue: Dialogue, game: CurrentGame): Promise<void> {
  const { session, io } = dialogue;
  io.say(...firstLines(game.view));
  while (!game.view.over) {
    session.act(game.view.turn, { type: 'turn-back' });
    const before = game.view;
    if (!isComputersTurn(before)) await askForCards(dialogue, game.view);
    else {
      session.computer.pickNow();
      if (game.view.first !== null) session.computer.pickNow();
    }
    io.say(...news(before, game.view));
  }
}

function firstLines(view: PlayerView): string[] {
  const known = view.cards.flatMap(({ face, match }, card) =>
    face !== null && !match ? cardIs(view, card) : [],
  );
  if (view.isSecondLook) return [SECOND_LOOK, ...known];
  const turned =
    view.last?.outcome === 'miss' ? view.last.cards : view.first === null ? [] : [view.first];
  return [
    ...(view.mode.boards ? [] : [`${view.size.cards} cards, numbered from 1. Type help for help.`]),
    ...turned.map((card) =>
      view.cards[card]?.face ? cardIs(view, card) : `You picked ${card + 1}.`,
    ),
    ...(isSoloView(view) ? [] : [`${whoseTurn(view)}.`]),
  ];
}

async function askForCards({ session, io }: Dialogue, view: PlayerView): Promise<void> {
  const question = isBlind(view) ? 'Two cards?' : 'Card?';
  io.say(view.first === null ? question : 'Second card?');
  const line = await io.listen(gameReplies(view, true));
  if (line === null) return;
  const cards = parseLocations(line, view, view.first === null ? 2 : 1, 'card');
  if (!cards.ok) return io.say(cards.error);
  for (const card of cards.value) session.act(view.turn, { type: 'pick', card });
}

const cardIs = (view: PlayerView, card: number) => `${card + 1} is ${faceAt(view, card)}.`;

/** What has happened between two moments of one guess, as one line. */
function news(before: PlayerView, now: PlayerView): string[] {
  const turned = now.last?.cards ?? (now.first !== null && !isBlind(now) ? [now.first] : []);
  const fresh = turned.filter((card) => card !== before.first || isBlind(before));
  if (fresh.length === 0) return [];
  const byComputer = isComputersTurn(before);
  return [
    [
      ...(byComputer ? [`${playerDoes(now, before.turn, 'play')}.`] : []),
      ...fresh.map((card) => cardIs(now, card)),
      ...partnerLines(now),
      ...outcome(now),
      ...(byComputer && now.computerStalled ? [STALLED] : []),
    ].join(' '),
  ];
}

function outcome(view: PlayerView): string[] {
  if (!view.last) return [];
  if (view.last.outcome === 'again') return [FOUND_ALREADY];
  if (view.last.outcome === 'miss')
    return ['No match.', ...lapseLines(view), ...(isSoloView(view) ? [] : [`${whoseTurn(view)}.`])];
  if (view.over) return ['Match.'];
  const left = view.size.cards / 2 - pairsFound(view);
  return ['Match.', isSoloView(view) ? `${count(left, 'pair')} left.` : scoresLine(view, true)];
}
