// The commands that print something and end.
import { starsOf } from '../analysis/review';
import type { OpenDeck } from '../decks/open';
import { albumDeck, checkAlbum } from '../decks/photo-folder';
import { deckJson, deckNotice, deckPage } from '../decks/report';
import { isSolo } from '../engine/game';
import { accept, type Result } from '../engine/result';
import { duelJson, duelPage, spokenDuelPage } from '../messages/duel';
import { winnerLine } from '../messages/ending';
import { traitsOf } from '../messages/game';
import { cannotLearn, progressJson, progressPage } from '../messages/lesson';
import { reviewPage } from '../messages/review';
import { challengeText } from '../messages/share';
import { figuresInWords, scoresLine, spokenReview, spokenStats } from '../messages/spoken';
import { noGames, statsPage } from '../messages/stats';
import { RUNS } from '../modes/all';
import type { Overview } from '../records/overview';
import { playerView } from '../records/player-view';
import {
  duelReviewOf,
  hasReview,
  hasStars,
  isDuel,
  reviewOf,
  type FinishedRecord,
} from '../records/record';
import type { Session } from '../session/session';
import { STATUS, type Output } from '../stdio/output';
import { asSentences } from '../text/aloud';
import { GLYPHS } from '../text/glyphs';
import { SHELLS } from './commands';
import { COMPLETIONS } from './completion';
import type { Invocation } from './invocation';
import { openNamedDeck } from './startup';

export async function printReport(
  invocation: Invocation,
  session: Session,
  output: Output,
): Promise<void> {
  const { command, flags } = invocation;
  const spoken = session.frontEnd.kind === 'spoken';
  const glyphs = GLYPHS[output.charset];
  const print = (json: () => object, page: () => readonly string[]) =>
    output.print(
      'json' in flags ? [JSON.stringify(json())] : spoken ? asSentences(page()) : page(),
    );
  const titleOf = (record: FinishedRecord) => {
    const title = `Your game of ${record.date}: ${traitsOf(playerView(record)).join(', ')}`;
    return spoken ? figuresInWords(title) : title;
  };

  const shell = SHELLS.find((name) => command === 'completion' && name === invocation.operand);
  if (shell) return output.print(COMPLETIONS[shell]());

  if (command === 'stats') {
    const overview = await session.history.overview();
    return print(
      () => statsJson(overview),
      () => {
        if (overview.daysPlayed.size === 0)
          return [noGames(session.profileFlag, session.store.family())];
        return spoken ? spokenStats(overview) : statsPage(overview);
      },
    );
  }

  if ('duel' in flags) {
    const record = await session.history.last((game) => isDuel(game) && hasReview(game));
    const hasTries = session.store.player.tries > 1;
    const [why, tries] = hasTries
      ? [' One with extra tries has no review.', ' --tries 1,1']
      : ['', ''];
    if (!record)
      return output.fail(
        `There is no finished game of two players to review yet.${why} Run "memory --vs easy${tries}${session.profileFlag}" to play one.`,
        STATUS.failed,
      );
    const [review, view] = [duelReviewOf(record), playerView(record)];
    return print(
      () => duelJson(review),
      () => [
        titleOf(record),
        `${scoresLine(view, spoken)} ${winnerLine(record)}`,
        ...(spoken ? spokenDuelPage : duelPage)(record, review),
      ],
    );
  }

  if (command === 'review' || command === 'share') {
    const record = await session.history.last(
      command === 'share' ? ({ game }) => isSolo(game) : hasStars,
    );
    if (!record) {
      return output.fail(
        `There is no finished solo game to ${command} yet. Run "memory${session.profileFlag}" to play one.`,
        STATUS.failed,
      );
    }
    if (command === 'share') {
      const [heading, score, squares, challenge] = challengeText(
        record,
        output.charset,
        process.platform,
      );
      const result = spoken
        ? asSentences([heading, score].map(figuresInWords))
        : [heading, score, squares];
      return output.print([...result, challenge]);
    }
    const review = reviewOf(record);
    return print(
      () => reviewJson(record),
      () => [
        titleOf(record),
        ...(spoken ? spokenReview(record, review) : reviewPage(record, review, glyphs)),
      ],
    );
  }

  const opened = await openNamedDeck(invocation, session);
  if (!opened.ok) return output.fail(opened.error, STATUS.wrongCall);
  if ('reset' in flags) session.decks.remember(opened.value);
  if (command === 'deck') {
    const checked = await withPhotosChecked(opened.value);
    if (!checked.ok) return output.fail(checked.error, STATUS.wrongCall);
    return print(
      () => deckJson(checked.value),
      () => deckPage(checked.value).map((line) => (spoken ? line.replace(' = ', ' is ') : line)),
    );
  }

  const objection = cannotLearn(opened.value.deck);
  if (objection) return output.fail(objection, STATUS.wrongCall);
  const progress = await session.lessons.progressWith(opened.value, 'reverse' in flags);
  print(
    () => progressJson(progress),
    () => progressPage(progress, spoken ? null : glyphs),
  );
  const notice = opened.value.list?.doubts.length ? deckNotice(opened.value) : null;
  if (notice) output.warn(notice);
}

async function withPhotosChecked(opened: OpenDeck): Promise<Result<OpenDeck>> {
  const { source, album } = opened;
  if (!album || !source) return accept(opened);
  const checked = await checkAlbum(source, album, { enough: Infinity, mayCache: false });
  return checked.ok ? albumDeck(source, checked.value) : checked;
}

function statsJson({ stats, runs, together, weeks, coaching }: Overview): object {
  const { advice, costs } = coaching;
  const habit = advice.kind === 'habit' ? { name: advice.habit, cost: costs[advice.habit] } : null;
  const ofRuns = RUNS.map((mode) => {
    const { games = 0, best } = runs.get(mode) ?? {};
    return [`${mode.name}s`, { games, best: best?.score ?? null }] as const;
  });
  return { ...stats, ...Object.fromEntries(ofRuns), together, weeks, habit };
}

function reviewJson(record: FinishedRecord): object {
  const review = reviewOf(record);
  const moves = review.moves.map(({ cards, cost }) => ({
    cards: cards.map((card) => card + 1),
    cost,
  }));
  return { ...review, moves, stars: starsOf(review) };
}
