// Carries out effects through the session.
import type { OpenDeck } from '../../decks/open';
import { linesNotice } from '../../decks/report';
import { LETTER_DECK } from '../../engine/deck';
import { refuse, type Result } from '../../engine/result';
import type { Verdict } from '../../learning/verdict';
import { optionsText } from '../../messages/flags';
import { playerView } from '../../records/player-view';
import { saveChoices } from '../../records/settings';
import { DAILY_SIZE, dailyChoices, deckInfoOf, setupFor, type Choices } from '../../records/setup';
import { isFile, readFolder, resolveTyped } from '../../session/folders';
import type { ChooseShape, Session } from '../../session/session';
import { STATUS } from '../../stdio/output';
import type { Message } from '../message';
import type { OpenTable, TableSeat } from '../table';
import type { Effect } from './effect';
import { costOfQuitting } from './losses';
import { switchProfile } from './switch-profile';

/** What only the terminal that asked can do. */
export interface Asker {
  /** The seat for which it moves now. */
  seat(): number;
  /** Its place in a game over the network. */
  table: TableSeat | null;
  openTable: OpenTable | undefined;
  chooseShape: ChooseShape;
  notify(notice: string): void;
  copy(text: string): void;
  redraw(): void;
  /** Leaves the session for another, and shows that one's home screen. */
  startOver(session: Session): Promise<Result<unknown>>;
  suspend(): void;
  exit(status: number): void;
}

/** Most effects need no reply, since the session tells every terminal what has changed. */
export type Reply = Message | undefined;

const refusal = (result: Result<unknown>): Reply =>
  result.ok ? undefined : { type: 'refused', reason: result.error };

const answered = (verdict?: Verdict | null): Reply =>
  verdict ? { type: 'answered', verdict } : undefined;

/** Gives a promise only for work that takes time, since input waits for a promise. */
export function runEffect(effect: Effect, session: Session, asker: Asker): Reply | Promise<Reply> {
  const { store, decks, lessons, history, world } = session;
  switch (effect.type) {
    case 'start':
      return start(effect.choices, effect.remember, session, asker);
    case 'start-daily': {
      const { choices } = effect;
      const fills = choices.deck.cards >= DAILY_SIZE.cards && !choices.deck.moved;
      const deck = fills ? choices.deck : deckInfoOf(LETTER_DECK);
      return start(dailyChoices({ ...choices, deck }, world.today()), false, session, asker);
    }
    case 'restart':
      return session.restart(effect.change, asker.chooseShape).then(refusal);
    case 'resume':
      return refusal(session.resume(effect.id));
    case 'open-table':
      return openTable(effect.choices, session, asker);
    case 'close-table':
      void asker.table?.leave();
      asker.table = null;
      return { type: 'table-closed' };
    case 'load-saves':
      return { type: 'saves', saves: session.savedGames() };
    case 'load-overview':
      return history.overview().then((overview) => ({ type: 'overview', overview }));
    case 'load-standing':
      return history
        .standingOf(effect.record)
        .then((it) => ({ type: 'standing', id: effect.record.id, ...it }));
    case 'load-reviewed-photos':
      return { type: 'reviewed-game', view: playerView(session.photos.forReview(effect.record)) };
    case 'load-lists':
      return { type: 'lists', lists: decks.recentLists(world.lessonDay()) };
    case 'note-due':
      return lessons.noteDue().then(() => runEffect({ type: 'load-lists' }, session, asker));
    case 'open-path':
      return openPath(effect.from === null ? effect.path : resolveTyped(effect.path, effect.from));
    case 'preview':
      return decks
        .preview(effect.path, effect.options)
        .then((read) => ({ type: 'preview', ...read }));
    case 'open-list':
      return decks.open(effect.path, effect.options).then((opened) => {
        if (!opened.ok) return refusal(opened);
        decks.remember(opened.value);
        noteSeen(opened.value, asker);
        return { type: 'deck-opened', deck: deckInfoOf(opened.value.deck, opened.value.source) };
      });
    case 'change-style':
      lessons.changeStyle(effect.key, effect.change);
      return runEffect({ type: 'load-style', key: effect.key }, session, asker);
    case 'load-style':
      return { type: 'style', key: effect.key, style: lessons.styleOf(effect.key) };
    case 'load-progress':
      return withLearnable(effect.key, session, async (opened) => ({
        type: 'progress',
        key: effect.key,
        reverse: effect.reverse,
        options: opened.source?.options ?? {},
        progress: await lessons.progressWith(opened, effect.reverse),
      })).then((reply) =>
        reply?.type === 'refused' ? { ...reply, type: 'unlearnable', key: effect.key } : reply,
      );
    case 'start-lesson':
      return withLearnable(effect.key, session, async (opened) => {
        const check = checkFirst(opened, effect, session);
        if (check) return check;
        tellDoubts(opened, asker);
        const [deck, { write, reverse }] = [deckInfoOf(opened.deck, opened.source), effect.options];
        // So that the list's page does not hide what was learnt the other way round.
        if (reverse) lessons.changeStyle(deck.key, { write, reverse });
        await lessons.start(opened, effect.options);
        return { type: 'lesson-started', deck, options: effect.options };
      });
    case 'answer':
      return answered(lessons.current?.answer(effect.given));
    case 'overrule':
      return answered(lessons.current?.overrule());
    case 'sum-up-lesson':
      return Promise.all([lessons.progress(), store.flush()]).then(([progress]) => ({
        type: 'lesson-summed-up',
        progress,
        unsaved: store.unsaved.answers,
      }));
    case 'load-profiles':
      return { type: 'profiles', names: store.profiles() };
    case 'switch-profile':
      return switchProfile(effect, session, asker);
    case 'quit':
      return store.flush().then(() => {
        const what = costOfQuitting(session, asker.table?.view);
        if (what) return { type: 'quit-would-lose', what };
        asker.exit(STATUS.done);
        return undefined;
      });
    default:
      carryOut(effect, session, asker);
      return undefined;
  }
}

function carryOut(effect: Effect, session: Session, asker: Asker): void {
  const lesson = session.lessons.current;
  if (effect.type === 'act' && asker.table) asker.table.request(effect);
  else if (effect.type === 'act') session.act(asker.seat(), effect.action);
  if (effect.type === 'ask-table') asker.table?.request(effect.request);
  if (effect.type === 'deal-lesson-game' && lesson)
    session.startUnrecorded(lesson.dealGame(), asker.chooseShape);
  if (effect.type === 'undo') lesson?.undo();
  if (effect.type === 'end-lesson-game') lesson?.endGame();
  if (effect.type === 'save-settings')
    session.store.changeSettings((old) => ({ ...old, ...effect.change }));
  if (effect.type === 'copy') asker.copy(effect.text);
  if (effect.type === 'redraw') asker.redraw();
  if (effect.type === 'suspend') asker.suspend();
  if (effect.type === 'exit') asker.exit(effect.status);
}

async function start(
  choices: Choices,
  remember: boolean,
  session: Session,
  asker: Asker,
): Promise<Reply> {
  const opened = await session.decks.open(choices.deck.key);
  if (!opened.ok) return refusal(opened);
  const check = checkFirst(opened.value, { type: 'start', choices, remember }, session);
  if (check) return check;
  const setup = setupFor(choices, opened.value.deck, opened.value.source);
  const objection = session.objectionTo(setup);
  if (objection) return refusal(refuse(objection));

  tellDoubts(opened.value, asker);
  // A challenge is read with its sender's options, which must not replace the player's own.
  if (choices.beat === null || choices.seed === null) session.decks.remember(opened.value);
  if (remember) session.store.changeSettings((old) => ({ ...old, choices: saveChoices(choices) }));
  return refusal(await session.deal(setup, asker.chooseShape));
}

async function openTable(choices: Choices, session: Session, asker: Asker): Promise<Reply> {
  const opened = await session.decks.open(choices.deck.key);
  if (!opened.ok) return refusal(opened);
  const check = checkFirst(opened.value, { type: 'open-table', choices }, session);
  if (check) return check;
  const table = await asker.openTable?.(session, choices, opened.value);
  if (!table?.ok) return table && refusal(table);
  asker.table = table.value;
  return { type: 'table-opened', screen: table.value.waitingScreen() };
}

/** A pipe cannot be read again for a preview. */
const checkFirst = (opened: OpenDeck, effect: Effect, { decks }: Session): Reply =>
  opened.source && decks.isUnchecked(opened)
    ? { type: 'list-unchecked', path: opened.source.path, effect }
    : undefined;

/** For each terminal, the lists whose doubts it has shown, as a notice or in the preview. */
const seenLists = new WeakMap<Asker, Set<string>>();

const keyOf = ({ deck, source }: OpenDeck) => source?.path ?? deck.name;

function noteSeen(opened: OpenDeck, asker: Asker): void {
  seenLists.set(asker, new Set(seenLists.get(asker)).add(keyOf(opened)));
}

function tellDoubts(opened: OpenDeck, asker: Asker): void {
  const notice = linesNotice(opened);
  if (!notice || seenLists.get(asker)?.has(keyOf(opened))) return;
  noteSeen(opened, asker);
  asker.notify(notice);
}

async function withLearnable(
  key: string,
  session: Session,
  use: (opened: OpenDeck) => Promise<Reply>,
): Promise<Reply> {
  const opened = await session.decks.open(key);
  if (!opened.ok) return refusal(opened);
  const objection = session.objectionToLesson(opened.value.deck);
  if (!objection) return use(opened.value);
  const options = optionsText(opened.value.source?.options ?? {}, process.platform);
  return refusal(
    refuse(options ? `${objection} It is read with ${options}; e changes that.` : objection),
  );
}

function openPath(path: string): Reply {
  if (isFile(path)) return { type: 'file', path };
  const folder = readFolder(path);
  return folder.ok ? { type: 'folder', folder: folder.value } : refusal(folder);
}
