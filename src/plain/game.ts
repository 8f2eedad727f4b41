// One game in a dialogue, from the size question to its last line.
import { deckNotice } from '../decks/report';
import { refuse, type Result } from '../engine/result';
import { parseSize } from '../engine/size';
import { fairLine, seriesLine } from '../messages/duel';
import { fairOffer } from '../records/series';
import { bestLine, challengeLine, levelLine } from '../messages/ending';
import { savedText, SIZE_QUESTION } from '../messages/game';
import { NOTHING_TO_RESUME } from '../messages/notices';
import { boardLine, clearedLine } from '../messages/run';
import { sharedResult } from '../messages/share';
import { scoresLine, starsLine } from '../messages/spoken';
import { DAILY } from '../modes/daily';
import { boardMark, isSoloView } from '../records/player-view';
import { hasStars, reviewOf } from '../records/record';
import { setupFor } from '../records/setup';
import type { CurrentGame } from '../session/current-game';
import type { Session } from '../session/session';
import type { Startup } from '../session/startup';
import { excerpt } from '../text/clean';
import type { Dialogue } from './line-io';
import { BEFORE_GAME } from './replies';
import { playTurns } from './turns';

export async function playGame(dialogue: Dialogue, startup: Startup): Promise<void> {
  const { session, io, spoken } = dialogue;
  const game = await openGame(dialogue, startup);
  const { mode, beat, mark } = game.view;
  // A script gets the lines that it has always got, unless it asks for a challenge.
  const saysMore = spoken || io.onTerminal || beat !== null;
  if (saysMore && mark) io.say(`This is board ${mark}.`);
  if (beat !== null) io.say(`The score to beat is ${mode.words.score(beat)}.`);
  if (spoken && mode.words.rule) io.say(mode.words.rule, 'Type help for help.');
  for (;;) {
    session.dealNextBoard();
    if (mode.boards) io.sayExactly(boardLine(game.view));
    await playTurns(dialogue, game);
    if (game.finished) break;
    io.say(clearedLine(game.view));
  }
  await sayResult(dialogue, game, saysMore);
}

async function openGame({ session, io }: Dialogue, startup: Startup): Promise<CurrentGame> {
  const { start, choices, opened } = startup;
  const isDealt = start === 'deal';
  const [saved] = isDealt ? [] : session.savedGames();
  if (start === 'resume' && !saved) io.say(NOTHING_TO_RESUME);
  const notice = deckNotice(opened);
  if (notice) io.say(notice);
  if (isDealt) {
    const game = await deal(session, startup);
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
        : await dealAsAnswered(session, startup, excerpt(line));
    if (game.ok) return game.value;
    io.say(game.error);
  }
}

async function dealAsAnswered(
  session: Session,
  startup: Startup,
  answer: string,
): Promise<Result<CurrentGame>> {
  if (/^daily$/i.test(answer)) return deal(session, { ...startup, mode: DAILY });
  const size = parseSize(answer);
  return size.ok
    ? deal(session, { ...startup, choices: { ...startup.choices, size: size.value } })
    : size;
}

async function deal(
  session: Session,
  { choices, mode, opened }: Startup,
): Promise<Result<CurrentGame>> {
  const setup = setupFor(choices, mode, opened, session.world.today());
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
  const standing = await session.history.standingOf(record);
  io.say(...record.mode.words.result(record, standing));
  if (io.onTerminal && !isSoloView(view)) {
    const series = seriesLine(record, standing.series);
    const offer = fairOffer(record, standing.series);
    const fairer = offer && `${fairLine(record, offer)} --tries ${offer.tries.join()} is fairer.`;
    io.say(...[levelLine(record), series, fairer].filter((line) => line !== null));
  }
  if (spoken && hasStars(record)) io.say(starsLine(reviewOf(record)));
  const mark = saysMore ? boardMark(record) : null;
  const seed = saysMore ? record.drawnSeed : null;
  const challenge = challengeLine(record);
  const sharing = ` "memory share${session.profileFlag}" makes a challenge of it.`;
  if (challenge) io.say(challenge);
  if (standing.best) io.sayFigures(bestLine(record, standing.best));
  if (mark) io.say(`That was board ${mark}.`);
  if (seed) io.say(`The seed was ${seed}.${isSoloView(view) ? sharing : ''}`);
  if (record.daily && !spoken) io.say('', ...sharedResult(record, session.frontEnd.charset));
}
