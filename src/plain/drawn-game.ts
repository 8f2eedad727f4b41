// A game in the plain dialogue, which draws the board in text. Scripts rely on every line of it.
import { hasRightToLeft } from '../text/bidi';
import { isDisputed, padEnd, widthOf } from '../text/width';
import { isBlind, type Action } from '../engine/game';
import { faceAt, pairText, scoreList, STALLED, turnsLine, whoseTurn } from '../messages/game';
import { lapseLines, partnerLines, SECOND_LOOK } from '../messages/run';
import { isComputersTurn, isSoloView, type PlayerView } from '../records/player-view';
import type { CurrentGame } from '../session/current-game';
import { parseLocations } from './answers';
import { Leaving, type Dialogue } from './line-io';
import { gameReplies } from './replies';

export async function playDrawn({ session, io }: Dialogue, game: CurrentGame): Promise<void> {
  const act = (action: Action) => session.act(game.view.turn, action);
  const showBoard = () => io.say(...boardLines(game.view, io.width, io.onTerminal));

  function showTable(): void {
    const { view } = game;
    showBoard();
    if (!isSoloView(view)) io.say(`${scoreList(view)}. ${whoseTurn(view)}.`);
    if (view.first !== null && isBlind(view)) {
      ask();
      io.say(`Your first location is ${view.first + 1}. Enter the second.`);
    }
  }

  function ask(): void {
    const range = `in the range [1, ${game.view.size.cards}]`;
    if (!isBlind(game.view)) io.say(`Enter a location ${range}:`);
    else
      io.say(
        'Enter two distinct locations on the board that you want revealed.',
        `i.e two integers ${range}`,
      );
  }

  async function askForCards(): Promise<void> {
    const { view } = game;
    // The two locations of a blind guess may come one a line, under one question.
    if (!isBlind(view) || view.first === null) ask();
    const line = await io.listen(gameReplies(view, false));
    if (line === null) return;
    const most = isBlind(view) && view.first === null ? 2 : 1;
    const cards = parseLocations(line, view, most, 'location');
    if (cards.ok) {
      for (const card of cards.value) announce(() => act({ type: 'pick', card }));
    } else {
      io.say(cards.error);
      if (isBlind(view)) act({ type: 'withdraw' });
    }
  }

  function announce(pick: () => void): void {
    const player = game.view.turn;
    pick();
    const { view } = game;
    if (view.lastPick === null || isBlind(view)) return;
    io.say(turnsLine(view, player, view.lastPick), ...partnerLines(view));
    if (view.computerStalled) io.say(STALLED);
  }

  async function showGuess(): Promise<void> {
    const { view } = game;
    const { last } = view;
    showBoard();
    if (last?.outcome === 'match' && faceAt(view, last.cards[0]) !== faceAt(view, last.cards[1])) {
      io.say(`A match: ${pairText(view, last.cards)}`);
    }
    io.say(...lapseLines(view), 'Press enter to continue');
    try {
      await io.nextLine();
    } catch (error) {
      // A finished game needs no more input.
      if (game.finished && error instanceof Leaving) return;
      throw error;
    }
    act({ type: 'turn-back' });
    io.clear();
  }

  if (game.view.isSecondLook) io.say(SECOND_LOOK);
  // A resumed game may stand where a miss was waiting for Enter.
  if (game.view.isSecondLook || game.view.last?.outcome === 'miss') await showGuess();
  while (!game.view.over) {
    showTable();
    const { guesses } = game.view;
    while (game.view.guesses === guesses) {
      if (!isComputersTurn(game.view)) await askForCards();
      else announce(() => session.computer.pickNow());
    }
    await showGuess();
  }
  if (!game.view.mode.boards) showBoard();
}

/** The board as lines of text: each face above its number, wrapped to a width. */
function boardLines({ cards, faceSet }: PlayerView, width: number, onTerminal: boolean): string[] {
  // Words need more than a space between them to be told apart.
  const gap = faceSet.every((face) => /^.$/u.test(face)) ? ' ' : '  ';
  const rows: { above: string; below: string; closed: boolean }[] = [];
  cards.forEach(({ face, side }, card) => {
    const shown = face ?? (side === 'answer' ? '#' : '*');
    const number = String(card + 1);
    const cell = Math.max(widthOf(shown), number.length);
    let row = rows.at(-1);
    if (!row || row.closed || row.below.length + cell > width) {
      rows.push((row = { above: '', below: '', closed: false }));
    }
    row.above += padEnd(shown, cell) + gap;
    row.below += number.padEnd(cell) + gap;
    // Nothing can be lined up after a face whose width terminals disagree on, and a terminal may
    // swap two right-to-left faces that share a line.
    row.closed = isDisputed(shown) || (onTerminal && hasRightToLeft(shown));
  });
  return rows.flatMap(({ above, below }) => ['', above.trimEnd(), below.trimEnd()]).slice(1);
}
