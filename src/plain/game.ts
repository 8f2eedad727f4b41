// One game in a dialogue, from the size question to its last line.
import type { OpenDeck } from '../decks/open';
import { deckNotice } from '../decks/report';
import { refuse, type Result } from '../engine/result';
import { parseSize } from '../engine/size';
import { seriesLine } from '../messages/duel';
import { bestLine, challengeLine, endLines, levelLine } from '../messages/ending';
import { savedText, SIZE_QUESTION } from '../messages/game';
import { NOTHING_TO_RESUME } from '../messages/notices';
import { dailyResult } from '../messages/share';
import { scoresLine, starsLine } from '../messages/spoken';
import { boardMark, isSoloView } from '../records/player-view';
import { reviewOf } from '../records/record';
import { climbChoices, dailyChoices, setupFor, type Choices } from '../records/setup';
import type { CurrentGame } from '../session/current-game';
import type { Session } from '../session/session';
import type { Startup } from '../session/startup';
import { excerpt } from '../text/clean';
import { guesses } from '../text/numbers';
import { playClimb } from './climb';
import type { Dialogue } from './line-io';
import { BEFORE_GAME } from './replies';
import { playTurns } from './turns';

export async function playGame(dialogue: Dialogue, startup: Startup): Promise<void> {
  const { io, spoken } = dialogue;
  const game = await openGame(dialogue, startup);
  const { beat, mark } = game.view;
  // A script gets the lines that it has always got, unless it asks for a challenge.
  const saysMore = spoken || io.onTerminal || beat !== null;
  if (saysMore && mark) io.say(`This is board ${mark}.`);
  if (game.view.climb) return playClimb(dialogue, game);
  if (beat !== null) io.say(`The score to beat is ${guesses(beat)}.`);
  await playTurns(dialogue, game);
  await sayResult(dialogue, game, saysMore);
}

async function openGame(
  { session, io }: Dialogue,
  { start, choices, opened }: Startup,
): Promise<CurrentGame> {
  const isDealt = start === 'deal' || start === 'climb';
  const [saved] = isDealt ? [] : session.savedGames();
  if (start === 'resume' && !saved) io.say(NOTHING_TO_RESUME);
  const notice = deckNotice(opened);
  if (notice) io.say(notice);
  if (isDealt) {
    const chosen = start === 'climb' ? climbChoices(choices) : choices;
    const game = await session.deal(setupFor(chosen, opened.deck, opened.source));
    if (game.ok) return game.value;
    io.say(game.error);
  }
  const resumed = start === 'resume' ? session.game : null;
  if (resumed) {
    io.sayFigures(`Resuming: ${savedText(resumed.view)}.`);
    return resumed;
  }

  if (saved) io.sayFigures(`Enter r to resume your game: ${savedText(saved)}.`);
  for (;;) {
    io.say(SIZE_QUESTION, `Enter an even number between 2 and ${choices.deck.cards}:`);
    const line = await io.listen(BEFORE_GAME);
    if (line === null) continue;
    const game =
      saved && /^r(esume)?$/i.test(line.trim())
        ? session.resume(saved.id)
        : await deal(session, choices, opened, excerpt(line));
    if (game.ok) return game.value;
    io.say(game.error);
  }
}

async function deal(
  session: Session,
  choices: Choices,
  { deck, source }: OpenDeck,
  answer: string,
): Promise<Result<CurrentGame>> {
  const size = /^daily$/i.test(answer) ? null : parseSize(answer);
  if (size && !size.ok) return size;
  const chosen = size
    ? { ...choices, size: size.value }
    : dailyChoices(choices, session.world.today());
  const setup = setupFor(chosen, deck, source);
  const objection = session.objectionTo(setup);
  return objection ? refuse(objection) : session.deal(setup);
}

async function sayResult(
  { session, io, spoken }: Dialogue,
  game: CurrentGame,
  saysMore: boolean,
): Promise<void> {
  const { finished: record, view } = game;
  if (!record) return;
  if (!isSoloView(view)) io.say(scoresLine(view, spoken));
  io.say(...endLines(record));
  if (io.onTerminal && !isSoloView(view)) {
    const series = seriesLine(record, await session.history.seriesOf(record));
    io.say(...[levelLine(record), series].filter((line) => line !== null));
  }
  if (spoken && isSoloView(view)) io.say(starsLine(reviewOf(record)));
  const best = await session.history.bestOf(record);
  const mark = saysMore ? boardMark(record) : null;
  const seed = saysMore ? record.drawnSeed : null;
  const challenge = challengeLine(record);
  const sharing = ` "memory share${session.profileFlag}" makes a challenge of it.`;
  if (challenge) io.say(challenge);
  if (best) io.sayFigures(bestLine(record, best));
  if (mark) io.say(`That was board ${mark}.`);
  if (seed) io.say(`The seed was ${seed}.${isSoloView(view) ? sharing : ''}`);
  if (record.daily && !spoken) io.say('', ...dailyResult(record, session.frontEnd.charset));
}
