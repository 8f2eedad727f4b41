// A game for a screen reader: short sentences, the news first, and nothing drawn.
import { faceAt, FOUND_ALREADY, playerDoes, scoreList, STALLED, whoseTurn } from '../messages/game';
import { isSoloView, pairsFound, type PlayerView } from '../records/player-view';
import type { CurrentGame } from '../session/current-game';
import { count } from '../text/numbers';
import { parseLocations } from './answers';
import type { LineIO } from './line-io';
import { gameReplies } from './replies';

export async function playSpoken(game: CurrentGame, io: LineIO): Promise<void> {
  io.say(...opening(game.view));
  while (!game.finished) {
    game.act({ type: 'turn-back' });
    const before = game.view;
    if (before.computerChoice === null) await askForCards(game, io);
    else {
      game.playComputer();
      if (game.view.first !== null) game.playComputer();
    }
    io.say(...news(before, game.view));
  }
}

function opening(view: PlayerView): string[] {
  const turned =
    view.last?.outcome === 'miss' ? view.last.cards : view.first === null ? [] : [view.first];
  return [
    `${view.size.cards} cards, numbered from 1. Type help for help.`,
    ...turned.map((card) =>
      view.cards[card]?.face ? cardIs(view, card) : `You picked ${card + 1}.`,
    ),
    ...(isSoloView(view) ? [] : [`${whoseTurn(view)}.`]),
  ];
}

async function askForCards(game: CurrentGame, io: LineIO): Promise<void> {
  const { view } = game;
  const question = view.reveal === 'both' ? 'Two cards?' : 'Card?';
  io.say(view.first === null ? question : 'Second card?');
  const line = await io.listen(gameReplies(view));
  if (line === null) return;
  const cards = parseLocations(line, view, view.first === null ? 2 : 1);
  if (!cards.ok) return io.say(cards.error);
  for (const card of cards.value) game.act({ type: 'pick', card });
}

const cardIs = (view: PlayerView, card: number) => `${card + 1} is ${faceAt(view, card)}.`;

/** What has happened between two moments of one guess, as one line. */
function news(before: PlayerView, now: PlayerView): string[] {
  const turned =
    now.last?.cards ?? (now.first !== null && now.reveal === 'each' ? [now.first] : []);
  const fresh = turned.filter((card) => card !== before.first || before.reveal === 'both');
  if (fresh.length === 0) return [];
  const byComputer = before.computerChoice !== null;
  return [
    [
      ...(byComputer ? [`${playerDoes(now, before.turn, 'turn')}:`] : []),
      ...fresh.map((card) => cardIs(now, card)),
      ...outcome(now),
      ...(byComputer && now.computerStalled ? [STALLED] : []),
    ].join(' '),
  ];
}

function outcome(view: PlayerView): string[] {
  if (!view.last) return [];
  if (view.last.outcome === 'again') return [FOUND_ALREADY];
  if (view.last.outcome === 'miss')
    return ['No match.', ...(isSoloView(view) ? [] : [`${whoseTurn(view)}.`])];
  if (view.over) return ['Match.'];
  const left = view.size.cards / 2 - pairsFound(view);
  return ['Match.', isSoloView(view) ? `${count(left, 'pair')} left.` : `${scoreList(view)}.`];
}
