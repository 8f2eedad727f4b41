// The sentences of a lesson, and of the progress with a list.
import { learnablePairs, type Deck, type Pair } from '../engine/deck';
import { addDays } from '../records/dates';
import {
  dueNow,
  dueOtherWay,
  lessonSize,
  type Progress,
  type WordProgress,
} from '../records/progress';
import { barOf, type Glyphs } from '../text/glyphs';
import { count } from '../text/numbers';

const NOTHING_DUE = 'Nothing is due today.';
export const DO_NOT_KNOW = 'I do not know';

export function cannotLearn(deck: Deck): string | null {
  return learnablePairs(deck).length > 0
    ? null
    : `${deck.name} has nothing to learn: a lesson needs pairs with two different faces.`;
}

export const questionLine = (word: string): string => `What goes with "${word}"?`;

export const wordLine = ([front, back]: Pair): string => `${front} = ${back}`;

/** Puts how the word is said in brackets after the answer. */
export const withPronunciation = (
  [front, back]: Pair,
  pronunciation: string | null | undefined,
): Pair => [front, pronunciation ? `${back} (${pronunciation})` : back];

/** The row that was asked, where the answer was that of another row with the same word. */
export const alsoLine = (word: Pair): string => `Also: ${wordLine(word)}`;

export const verdictLine = ({
  word,
  right,
  almost,
}: {
  word: Pair;
  right: boolean;
  almost: boolean;
}): string => (almost ? `Almost: ${wordLine(word)}` : right ? 'Right.' : `No: ${wordLine(word)}`);

export const lessonDoneLine = ({
  total,
  missed,
  practice,
}: {
  total: number;
  missed: readonly Pair[];
  practice: boolean;
}): string =>
  `${practice ? 'Practice' : 'Lesson'} done: ${total - missed.length} of ${count(total, 'word')} right the first time.`;

/** Dates that follow from answers which are not on the disk would be no promise. */
export function nextDueLine(progress: Progress, unsavedAnswers = 0): string | null {
  const { next } = progress;
  if (unsavedAnswers > 0) return `Not kept: ${count(unsavedAnswers, 'answer')} could not be saved.`;
  if (dueNow(progress) > 0) return `Still due today: ${count(dueNow(progress), 'word')}.`;
  if (!next) return null;
  const when = next.days === 1 ? 'tomorrow' : `in ${next.days} days`;
  return `Next due: ${count(next.words, 'word')} ${when}, on ${next.date}.`;
}

/** The direction that is not being asked has a schedule of its own. */
export const otherWayLines = (progress: Progress): string[] =>
  dueOtherWay(progress) > 0
    ? [`Due the other way round: ${count(dueOtherWay(progress), 'word')}.`]
    : [];

export const nothingDueLine = (progress: Progress): string =>
  dueOtherWay(progress) > 0 ? 'Nothing is due this way round.' : NOTHING_DUE;

const dueTodayLine = (progress: Progress): string =>
  dueNow(progress) > 0
    ? `Due today: ${count(dueNow(progress), 'word')}.`
    : nothingDueLine(progress);

/** What starting a lesson now would bring. */
export function lessonAheadLine(progress: Progress, newWords: number | null): string {
  const { due, fresh } = lessonSize(progress, newWords);
  const share =
    due < dueNow(progress) ? `${due} of the ${dueNow(progress)} due words` : count(due, 'due word');
  const parts = [due > 0 && share, fresh > 0 && count(fresh, 'new word')].filter(Boolean);
  if (parts.length > 0) return `The lesson holds ${parts.join(' and ')}.`;
  return nothingDueLine(progress) + (progress.unseen > 0 ? ' More new words come tomorrow.' : '');
}

const standingLine = ({ deck, words, unseen, learning, known }: Progress): string =>
  `${deck}: ${count(words.length, 'word')}. ${unseen} unseen, ${learning} learning, ${known} known.`;

export const missesText = ({ misses, answers }: WordProgress): string =>
  `missed ${misses} of ${answers}`;

const BAR_WIDTH = 40;

/** What `memory words` prints. Without glyphs it has no chart, for a screen reader. */
export function progressPage(progress: Progress, glyphs: Glyphs | null): string[] {
  const { dueByDay, hardest, today } = progress;
  const most = Math.max(...dueByDay);
  const days = dueByDay.flatMap((words, day) => {
    if (!glyphs) {
      const when = ['Today', 'Tomorrow'][day] ?? `In ${day} days`;
      return words > 0 ? [`${when}, ${count(words, 'word')}.`] : [];
    }
    const bar = barOf(1, glyphs).repeat(Math.ceil((BAR_WIDTH * words) / Math.max(most, BAR_WIDTH)));
    return [
      `  ${addDays(today, day)}  ${String(words).padStart(String(most).length)}  ${bar}`.trimEnd(),
    ];
  });
  const hardWords = hardest.map((word) =>
    glyphs
      ? `  ${word.front} = ${word.back} (${missesText(word)})`
      : `${word.front} is ${word.back}, ${missesText(word)}.`,
  );
  return [
    standingLine(progress),
    dueTodayLine(progress),
    ...otherWayLines(progress),
    ...(dueNow(progress) === 0 && progress.unseen > 0
      ? [`${count(progress.unseen, 'new word waits', 'new words wait')} for "memory learn".`]
      : []),
    ...(hardWords.length > 0 ? ['', 'The hardest words:', ...hardWords] : []),
    ...(most > 0 ? ['', 'Due in the next two weeks:', ...days] : []),
  ];
}

/** What `memory words --json` prints. Its keys are public. */
export const progressJson = (progress: Progress): object => ({
  total: progress.words.length,
  unseen: progress.unseen,
  due: dueNow(progress),
  words: progress.words.map(({ front, back, due, answers, misses }) => ({
    front,
    back,
    due,
    answers,
    misses,
  })),
});
