// A lesson in a dialogue.
import { differences, type Letter } from '../learning/differences';
import { deckNotice } from '../decks/report';
import type { Pair } from '../engine/deck';
import type { Lesson, LessonView } from '../learning/lesson';
import type { Question } from '../learning/question';
import type { Verdict } from '../learning/verdict';
import {
  lessonDoneLine,
  nextDueLine,
  nothingDueLine,
  otherWayLines,
  alsoLine,
  questionLine,
  verdictLine,
  wordLine,
} from '../messages/lesson';
import { dueNow, metToday, NEW_WORDS_A_DAY, type Progress } from '../records/progress';
import type { Startup } from '../session/startup';
import { count } from '../text/numbers';
import { Interruption, Leaving, type Dialogue, type Replies } from './line-io';
import { cardNumbers } from './replies';
import { playTurns } from './turns';

const [UNDO, OVERRULE, SKIP] = ['undo', 'i was right', 'n'];

export async function teachLesson(
  dialogue: Dialogue,
  { opened, lesson: options }: Startup,
): Promise<void> {
  const { session, io } = dialogue;
  const notice = deckNotice(opened);
  if (notice) io.say(notice);
  // Practice stores nothing, so only this process knows which words it has covered.
  const offersMore = options.practice && session.frontEnd.interactive && io.onTerminal;
  do await teachRound(dialogue, await session.lessons.start(opened, options));
  while (offersMore && (await wantsAnotherRound(dialogue)));
}

async function wantsAnotherRound({ io }: Dialogue): Promise<boolean> {
  io.interruptions = [];
  io.say(`Another round? ${io.yesOrNo}`);
  try {
    return /^\s*y/i.test(await io.nextLine());
  } catch (error) {
    if (error instanceof Leaving) return false;
    throw error;
  }
}

async function teachRound(dialogue: Dialogue, lesson: Lesson): Promise<void> {
  const { io } = dialogue;
  for (let { step } = lesson.view; step.kind !== 'done'; { step } = lesson.view) {
    io.interruptions = [UNDO, OVERRULE, ...(step.kind === 'check' ? [] : [SKIP])];
    try {
      if (step.kind === 'meet') await meetAndPlay(dialogue, lesson, step.words);
      else if (step.kind === 'play') endGame(dialogue, lesson);
      else
        await (step.question.answers.length > 0 ? askToChoose : askToWrite)(
          dialogue,
          lesson,
          step.question,
        );
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      if (error.word === UNDO)
        io.say(lesson.undo() ? 'Taken back.' : 'There is no answer to take back.');
      if (error.word === OVERRULE)
        io.say(
          lesson.overrule()
            ? 'Counted as right.'
            : 'That goes only after a written answer that was not right.',
        );
    }
  }
  await sayResult(dialogue, lesson.view);
}

async function sayResult(dialogue: Dialogue, view: LessonView): Promise<void> {
  const { session, io } = dialogue;
  const progress = await session.lessons.progress();
  if (view.total === 0) return sayNothingDue(dialogue, progress);
  io.say(lessonDoneLine(view));
  if (view.missed.length > 0) io.say('Missed:', ...wordLines(dialogue, view.missed));
  if (view.practice) return;
  await session.store.flush();
  io.sayFigures(nextDueLine(progress, session.store.unsaved.answers) ?? nothingDueLine(progress));
  io.say(...otherWayLines(progress));
  if (dueNow(progress) > 0) io.say('Run it again for the next round.');
}

function sayNothingDue({ session, io }: Dialogue, progress: Progress): void {
  const nextDue = nextDueLine(progress);
  io.say(nothingDueLine(progress), ...otherWayLines(progress));
  if (nextDue) io.sayFigures(nextDue);
  if (progress.unseen > 0)
    io.say(`For more new words, add --new ${metToday(progress) + NEW_WORDS_A_DAY}.`);
  io.say(`For a free game, run "memory${session.profileFlag} --deck" with this deck.`);
}

const wordLines = ({ spoken }: Dialogue, words: readonly Pair[]) =>
  words.map((word) => (spoken ? `${word[0]} is ${word[1]}.` : `  ${wordLine(word)}`));

const lessonReplies = (
  { total, asked, finished, missed }: LessonView,
  howToAnswer: string,
): Replies => ({
  help: () =>
    `${howToAnswer} Type left for the words to go, score for the score, or quit to save and leave.\n` +
    'Type undo to take back your last answer.',
  left: () => `${count(total - finished, 'word')} to go.`,
  score: () => `${asked - missed.length} of ${asked} right the first time.`,
});

function sayVerdict({ io, spoken }: Dialogue, verdict: Verdict | null): void {
  if (verdict)
    io.say(
      (spoken ? spokenVerdict : verdictLine)(verdict),
      ...(verdict.pronunciation ? [`Reading: ${verdict.pronunciation}`] : []),
      ...(verdict.unanswered
        ? [spoken ? `Also, ${verdict.unanswered.join(' is ')}.` : alsoLine(verdict.unanswered)]
        : []),
    );
}

async function askToChoose(
  dialogue: Dialogue,
  lesson: Lesson,
  { word, answers }: Question,
): Promise<void> {
  const { io, spoken } = dialogue;
  io.say(questionLine(word), ...answers.map((answer, index) => `${index + 1}: ${answer}`));
  // A listener need not hear the same long prompt for every word.
  let isBrief = spoken && lesson.view.asked > 0;
  for (; ; isBrief = false) {
    io.say(
      isBrief ? 'Number?' : `Enter a number from 1 to ${answers.length}, or 0 if you do not know:`,
    );
    const line = await io.listen(
      lessonReplies(lesson.view, 'Type the number of the answer, or 0 if you do not know.'),
    );
    if (line === null) continue;
    const number = /^\d+$/.test(line.trim()) ? Number(line) : Infinity;
    if (number <= answers.length)
      return sayVerdict(dialogue, lesson.answer(number === 0 ? null : number - 1));
    io.say(`That is not a number from 0 to ${answers.length}.`);
  }
}

async function askToWrite(dialogue: Dialogue, lesson: Lesson, { word }: Question): Promise<void> {
  const how =
    'Write the answer, or nothing if you do not know. Type "I was right" if the last one was.';
  dialogue.io.say(`Write what goes with "${word}":`);
  const line = await dialogue.io.listen(
    lessonReplies(lesson.view, how),
    (text) => lesson.grade(text) === 'right',
  );
  if (line !== null) sayVerdict(dialogue, lesson.answer(line));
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
}

function endGame({ io, spoken }: Dialogue, lesson: Lesson): void {
  lesson.endGame();
  if (!spoken) io.clear();
  io.say('Once more, the words that you missed.');
}

/** To a listener, a misspelt word may sound like the right one. */
function spokenVerdict({ word: [front, back], right, almost, typed }: Verdict): string {
  if (almost) return `Almost. ${letterNews(typed ?? '', back)}${front} is ${back}.`;
  return right ? 'Right.' : `No. ${front} is ${back}.`;
}

const spell = (letters: readonly Letter[]) =>
  letters.flatMap(({ text, differs }) => (differs ? [text.trim() || 'space'] : [])).join(', ');

function letterNews(typed: string, answer: string): string {
  const letters = differences(typed, answer);
  const [extra, missing] = [spell(letters.typed), spell(letters.answer)];
  if (extra === missing) return extra && `You misplaced ${extra}. `;
  if (!extra) return `You left out ${missing}. `;
  return missing ? `You wrote ${extra}, instead of ${missing}. ` : `You added ${extra}. `;
}
