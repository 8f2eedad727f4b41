// A lesson in a dialogue.
import { deckNotice } from '../decks/report';
import type { Pair } from '../engine/deck';
import type { Lesson, LessonView } from '../learning/lesson';
import type { Question } from '../learning/question';
import {
  lessonDoneLine,
  nextDueLine,
  NOTHING_DUE,
  questionLine,
  verdictLine,
  wordLine,
} from '../messages/lesson';
import { metToday, NEW_WORDS_A_DAY, type Progress } from '../records/progress';
import type { Startup } from '../session/startup';
import { count } from '../text/numbers';
import { playTurns, type Dialogue } from './game';
import type { Replies } from './line-io';
import { cardNumbers } from './replies';

export async function teachLesson(
  dialogue: Dialogue,
  { opened, lesson: options }: Startup,
): Promise<void> {
  const { session, io } = dialogue;
  const lesson = await session.lessons.start(opened, options);
  const notice = deckNotice(opened);
  if (notice) io.say(notice);

  for (let { step } = lesson.view; step.kind !== 'done'; { step } = lesson.view) {
    if (step.kind === 'check') await check(dialogue, lesson, step.question);
    if (step.kind === 'meet') await meetAndPlay(dialogue, lesson, step.words);
  }
  const { total, missed } = lesson.view;
  const progress = await session.lessons.progress();
  if (total === 0) return io.say(...nothingDueLines(progress, session.profileFlag));
  io.say(lessonDoneLine(total, missed.length));
  if (missed.length > 0) io.say('Missed:', ...wordLines(dialogue, missed));
  session.store.retry();
  io.say(nextDueLine(progress, session.store.unsaved.answers) ?? NOTHING_DUE);
}

function nothingDueLines(progress: Progress, profileFlag: string): string[] {
  const more = `For more new words, add --new ${metToday(progress) + NEW_WORDS_A_DAY}.`;
  return [
    NOTHING_DUE,
    nextDueLine(progress),
    progress.unseen > 0 ? more : null,
    `For a free game, run "memory${profileFlag} --deck" with this deck.`,
  ].filter((line) => line !== null);
}

const wordLines = ({ spoken }: Dialogue, words: readonly Pair[]) =>
  words.map((word) => (spoken ? `${word[0]} is ${word[1]}.` : `  ${wordLine(word)}`));

const lessonReplies = ({ total, asked, finished, missed }: LessonView): Replies => ({
  help: () =>
    'Type the number of the answer, or 0 if you do not know. ' +
    'Type left for the words to go, score for the score, or quit to save and leave.',
  left: () => `${count(total - finished, 'word')} to go.`,
  score: () => `${asked - missed.length} of ${asked} right the first time.`,
});

async function check(
  { io, spoken }: Dialogue,
  lesson: Lesson,
  { word, answers }: Question,
): Promise<void> {
  io.say(questionLine(word), ...answers.map((answer, index) => `${index + 1}: ${answer}`));
  // A listener need not hear the same long prompt for every word.
  let isBrief = spoken && lesson.view.asked > 0;
  for (; ; isBrief = false) {
    io.say(
      isBrief ? 'Number?' : `Enter a number from 1 to ${answers.length}, or 0 if you do not know:`,
    );
    const line = await io.listen(lessonReplies(lesson.view));
    if (line === null) continue;
    const number = /^\d+$/.test(line.trim()) ? Number(line) : Infinity;
    const verdict =
      number <= answers.length ? lesson.answer(number === 0 ? null : number - 1) : null;
    if (verdict) return io.say(verdictLine(verdict.word, verdict.right));
    io.say(`That is not a number from 0 to ${answers.length}.`);
  }
}

async function meetAndPlay(
  dialogue: Dialogue,
  lesson: Lesson,
  words: readonly Pair[],
): Promise<void> {
  const { session, io, spoken } = dialogue;
  io.say('Meet the words that you missed:', ...wordLines(dialogue, words));
  const game = session.startUnrecorded(lesson.dealGame());
  const places = cardNumbers(game.view, ({ side }) => side === 'word');
  io.say(
    spoken
      ? `Now find the pairs. The words are at ${places}.`
      : 'Now find the pairs: * is a word, and # is an answer.',
  );
  await playTurns(dialogue, game);
  lesson.endGame();
  if (!spoken) io.clear();
  io.say('Once more, the words that you missed.');
}
