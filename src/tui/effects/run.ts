// Carries out effects through the session.
import { unsavedLine } from '../../messages/notices';
import type { TableView } from '../table';
import type { OpenDeck } from '../../decks/open';
import { linesNotice } from '../../decks/report';
import { LETTER_DECK } from '../../engine/deck';
import { refuse, type Result } from '../../engine/result';
import type { Verdict } from '../../learning/verdict';
import type { LessonOptions } from '../../records/progress';
import { saveChoices } from '../../records/settings';
import { deckInfoOf, isChallenge, setupFor } from '../../records/setup';
import { bringBack, removePlayer, savePlayer } from '../../session/players';
import type { Session } from '../../session/session';
import { STATUS } from '../../stdio/output';
import type { Message } from '../message';
import type { Caller } from './caller';
import type { Effect } from './effect';
import { replyTo } from './queries';

/** Most effects lead to no message, since the session tells every terminal what has changed. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- so that a runner can be one call
export type EffectResult = Message | void;

type Runners = {
  readonly [Type in Effect['type']]: (
    effect: Extract<Effect, { type: Type }>,
    session: Session,
    caller: Caller,
  ) => EffectResult | Promise<EffectResult>;
};

const refusal = (result: Result<unknown>): Message | undefined =>
  result.ok ? undefined : { type: 'refused', reason: result.error };

const playerChanged = (id: Result<string>): Message | undefined =>
  id.ok ? { type: 'player-changed', id: id.value } : refusal(id);

const answered = (verdict?: Verdict | null): Message | undefined =>
  verdict ? { type: 'answered', verdict } : undefined;

/** A runner gives a promise only for work that takes time, since input waits for a promise. */
const RUNNERS: Runners = {
  ask: replyTo,

  start: (effect, session, caller) =>
    withDeck(deckToStart(effect, session), effect, session, (opened) =>
      start(effect, opened, session, caller),
    ),
  restart: ({ change }, session, caller) =>
    session.restart(change, caller.chooseShape).then(refusal),
  resume: ({ id }, session) => refusal(session.resume(id)),
  act: (effect, session, caller) =>
    caller.table ? caller.table.request(effect) : session.act(caller.seat(), effect.action),
  'next-board': (_, session, caller) => session.dealNextBoard(caller.chooseShape),
  'end-early': (_, session) => session.endEarly(),

  'open-table': (effect, session, caller) =>
    withDeck(effect.choices.deck.key, effect, session, async (opened) => {
      const table = await caller.openTable?.(session, effect.choices, opened);
      if (!table?.ok) return table && refusal(table);
      caller.table = table.value;
      return caller.showTable();
    }),
  'ask-table': ({ request }, _, caller) => caller.table?.request(request),
  'close-table'(_, __, caller) {
    void caller.table?.leave();
    caller.table = null;
    return { type: 'table-closed' };
  },

  async 'open-list'({ path, options }, { decks }, caller) {
    const opened = await decks.open(path, options);
    if (!opened.ok) return refusal(opened);
    const deck = deckInfoOf(opened.value.deck, opened.value.source);
    decks.remember(opened.value);
    caller.seenLists.add(deck.key);
    return { type: 'deck-opened', deck };
  },
  'take-off-home': ({ path }, { decks }, caller) => {
    decks.setOffHome(path, true);
    caller.notify('It is off this screen, and nothing is deleted. o opens it again.');
  },
  'choose-photos'({ path, folders, isShared }, session, caller) {
    session.albums.choose(path, folders, isShared);
    // So that a challenge tells the friend to take the folders inside too.
    const subfolders = Object.entries(folders).some(([way, isChosen]) => isChosen && way !== '');
    return runEffect({ type: 'open-list', path, options: { subfolders } }, session, caller);
  },
  'hide-photo': ({ path, way, isHidden }, { albums }) => albums.setHidden(path, way, isHidden),
  'hide-dealt-photo': ({ face }, { photos }) => photos.toggleHidden(face),
  'change-style': ({ key, change }, { lessons }) => lessons.changeStyle(key, change),
  'start-lesson': (effect, session, caller) =>
    withDeck(effect.key, effect, session, (opened) =>
      startLesson(effect.options, opened, session, caller),
    ),
  answer: ({ given }, { lessons }) => answered(lessons.current?.answer(given)),
  overrule: (_, { lessons }) => answered(lessons.current?.overrule()),
  undo: (_, { lessons }) => void lessons.current?.undo(),
  'deal-lesson-game'(_, session, caller) {
    const lesson = session.lessons.current;
    if (lesson) session.startUnrecorded(lesson.dealGame(), caller.chooseShape);
  },
  'end-lesson-game': (_, { lessons }) => lessons.current?.endGame(),

  'save-settings': ({ change }, { store }) =>
    store.changeSettings((old) => ({ ...old, ...change })),
  async 'switch-player'(effect, session, caller) {
    await session.pause();
    const what = effect.anyway ? null : lossIn(session);
    if (what)
      return { type: 'would-lose', what, verb: 'Switch', anyway: { ...effect, anyway: true } };
    const next = session.withStore(session.store.forPlayer(effect.id));
    return refusal(await caller.startOver(next, 'ask', effect.lineUp));
  },
  'save-player': ({ change }, { store }) => savePlayer(store, change).then(playerChanged),
  'change-tries': ({ id, tries }, { store }) => store.changeTries(id, tries),
  async 'remove-player'({ id }, session, caller) {
    await session.pause();
    const { store } = session;
    const done = await removePlayer(store, id);
    if (!done.ok || id !== store.player.id) return playerChanged(done);
    return refusal(await caller.startOver(session.withStore(store.forProfile(null)), 'who'));
  },
  async 'bring-back'({ id }, session, caller) {
    const { store } = session;
    const done = await bringBack(store, id);
    // The first profile may be back, and the one that stood in for it has nothing to keep.
    const first = store.forProfile(null);
    if (store.profile.stored || !store.profile.isFirst || first.folder === store.folder)
      return playerChanged(done);
    return refusal(await caller.startOver(session.withStore(first), 'who'));
  },

  copy: ({ text }, _, caller) => caller.copy(text),
  redraw: (_, __, caller) => caller.redraw(),
  suspend: (_, __, caller) => caller.suspend(),
  async quit(_, session, caller) {
    await session.store.flush();
    const what = costOfQuitting(session, caller.table?.view);
    if (!what) return caller.exit(STATUS.done);
    return {
      type: 'would-lose',
      what,
      verb: 'Quit',
      anyway: { type: 'exit', status: STATUS.done },
    };
  },
  exit: ({ status }, _, caller) => caller.exit(status),
};

export const runEffect = (
  effect: Effect,
  session: Session,
  caller: Caller,
): EffectResult | Promise<EffectResult> => RUNNERS[effect.type](effect as never, session, caller);

/** Opens the deck for an effect. A list that is new to the player goes through its preview first. */
async function withDeck(
  key: string,
  effect: Effect,
  { decks }: Session,
  use: (opened: OpenDeck) => Promise<EffectResult>,
): Promise<EffectResult> {
  const opened = await decks.open(key);
  if (!opened.ok) return refusal(opened);
  // A pipe has no source, and cannot be read again for a preview.
  const { source } = opened.value;
  return source && decks.isUnchecked(opened.value)
    ? { type: 'list-unchecked', deck: { ...source, isAlbum: !!opened.value.album }, effect }
    : use(opened.value);
}

type Start = Extract<Effect, { type: 'start' }>;

/** What is the same for everyone must not wait for a deck that can fill it, so letters stand in. */
function deckToStart({ mode, choices }: Start, { world }: Session): string {
  const { size } = setupFor(choices, mode, { deck: LETTER_DECK, source: null }, world.today());
  const { key, cards, moved } = choices.deck;
  return mode.countsOnce && (moved || cards < size.cards) ? LETTER_DECK.name : key;
}

async function start(
  { mode, choices, remember }: Start,
  opened: OpenDeck,
  session: Session,
  caller: Caller,
): Promise<EffectResult> {
  const setup = setupFor(choices, mode, opened, session.world.today());
  const objection = session.objectionTo(setup);
  if (objection) return refusal(refuse(objection));

  tellDoubts(opened, caller);
  if (!isChallenge(choices, mode)) session.decks.remember(opened);
  if (remember) session.store.changeSettings((old) => ({ ...old, choices: saveChoices(choices) }));
  return refusal(await session.deal(setup, caller.chooseShape));
}

async function startLesson(
  options: LessonOptions,
  opened: OpenDeck,
  session: Session,
  caller: Caller,
): Promise<EffectResult> {
  const objection = session.objectionToLesson(opened);
  if (objection) return refusal(refuse(objection));
  tellDoubts(opened, caller);
  const [deck, { write, reverse }] = [deckInfoOf(opened.deck, opened.source), options];
  // So that the list's page does not hide what was learnt the other way round.
  if (reverse) session.lessons.changeStyle(deck.key, { write, reverse });
  await session.lessons.start(opened, options);
  return { type: 'lesson-started', deck, options };
}

function tellDoubts(opened: OpenDeck, caller: Caller): void {
  const [notice, { key }] = [linesNotice(opened), deckInfoOf(opened.deck, opened.source)];
  if (notice && !caller.seenLists.has(key)) caller.notify(notice);
  caller.seenLists.add(key);
}

/** What would be lost if the session ended now, or null. */
const lossIn = ({ game, store }: Session): string | null =>
  game?.isWorthKeeping && !store.canSave ? 'This game is not saved.' : unsavedLine(store.unsaved);

/** A guest can come back, but a host who quits ends the game for everyone. */
function costOfQuitting(session: Session, table: TableView | undefined): string | null {
  if (table?.seat) return null;
  const hasGuests = table?.players.slice(1).some(({ isPresent }) => isPresent);
  const guests = hasGuests && !session.game?.finished ? 'Your guests will be sent away.' : null;
  return [lossIn(session), guests].filter(Boolean).join(' ') || null;
}
