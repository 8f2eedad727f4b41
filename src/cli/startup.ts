// Settles how a game or a lesson starts, from what the command line says.
import { BUILT_IN_DECKS } from '../decks/built-in';
import type { OpenDeck } from '../decks/open';
import { absolutePath, isFile } from '../decks/paths';
import { encodingNotice, firstOpeningNotice } from '../decks/report';
import { LETTER_DECK } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { optionsUsed } from '../messages/notices';
import { DAILY_SIZE } from '../modes/daily';
import { peopleIn, seatingOf } from '../records/seating';
import { hasOptions } from '../records/list-source';
import { recognised } from '../records/person';
import { restoreChoices } from '../records/settings';
import { deckInfoOf, defaultSize, isChallenge, setupFor, type Choices } from '../records/setup';
import { isAlbum } from '../session/deck-library';
import type { Session } from '../session/session';
import type { Startup } from '../session/startup';
import { GAME_FLAGS, RULE_FLAGS } from './commands';
import { invocationOf, type Invocation } from './invocation';

const LETTERS: OpenDeck = { deck: LETTER_DECK, list: null, source: null };

/** Opens the deck that the command names, and tells how a list is read where no preview does. */
export async function openNamedDeck(
  { command, mode, deck, listOptions, game }: Invocation,
  session: Session,
): Promise<Result<OpenDeck>> {
  const opened = await session.decks.open(deck, listOptions);
  if (!opened.ok) return opened;
  if (isChallenge(game, mode) || hasOptions(listOptions ?? {})) session.decks.settle(opened.value);
  const { kind } = session.frontEnd;
  if (kind === 'full-screen') return opened;

  // Once an album's folders are chosen, no option has a say in them.
  const isChosen =
    opened.value.source && session.albums.choiceFor(opened.value.source.path).folders;
  const options = listOptions || isChosen ? {} : (opened.value.source?.options ?? {});
  const isFirst =
    ['play', 'run', 'learn'].includes(command) &&
    !opened.value.album &&
    session.decks.isUnchecked(opened.value);
  const news = [
    hasOptions(options) && optionsUsed(opened.value.deck.name, options, process.platform),
    encodingNotice(opened.value),
    isFirst && firstOpeningNotice(opened.value, kind === 'spoken' ? ' and ' : ' = '),
  ].filter(Boolean);
  if (news.length > 0) session.notify(news.join(' '));
  if (isFirst) session.decks.remember(opened.value);
  return opened;
}

export async function settleStartup(
  invocation: Invocation,
  session: Session,
): Promise<Result<Startup>> {
  const { command, mode, flags, game, newWords } = invocation;
  const result = await openNamedDeck(invocation, session);
  const opened = result.ok ? result.value : LETTERS;
  const isUnchecked = session.frontEnd.kind === 'full-screen' && session.decks.isUnchecked(opened);
  if ('reset' in flags) session.decks.remember(opened);
  const choices = choicesOf(invocation, opened, session);
  const isSized = game.size !== null || 'daily' in flags || command === 'run';
  const start =
    command === 'learn' || command === 'host'
      ? command
      : 'resume' in flags
        ? 'resume'
        : isSized
          ? 'deal'
          : asksWho(invocation, session)
            ? 'who'
            : 'ask';
  const startup: Startup = {
    start,
    mode,
    choices,
    opened,
    lesson: {
      newWords,
      quiz: 'quiz' in flags,
      seed: game.seed,
      write: 'write' in flags,
      reverse: 'reverse' in flags,
      practice: 'practice' in flags,
    },
    toPreview: isUnchecked && opened.source ? { ...opened.source, isAlbum: !!opened.album } : null,
  };

  const unusable = !result.ok
    ? result.error
    : start === 'learn' && session.objectionToLesson(opened);
  if (unusable) {
    const mendable = await mendableList(invocation, result, session);
    return mendable ? accept({ ...startup, toPreview: mendable }) : refuse(unusable);
  }
  const rulesGiven = RULE_FLAGS.some((flag) => flag in flags);
  const resumed = start === 'resume' ? session.resumeLatest(rulesGiven) : null;
  if (resumed) return resumed.ok ? accept(startup) : resumed;
  const size = isSized ? choices.size : defaultSize(opened.deck);
  const setup = setupFor({ ...choices, size }, mode, opened, session.world.today());
  // The preview can still make a list long enough.
  const objection = start !== 'learn' && !startup.toPreview && session.objectionTo(setup);
  return objection ? refuse(objection) : accept(startup);
}

/**
 * Without --profile, a game goes to the first profile. It goes to a player whom --names names instead, if
 * they are alone at the keyboard, or if the family does not use the first profile.
 */
export function storeOfPlayer(
  { command, flags, game }: Invocation,
  store: Session['store'],
): Session['store'] {
  if (game.people.length === 0 || flags.profile) return store;
  const { own, players } = store.family();
  const isOneHere = command === 'host' || peopleIn(game.seating) === 1;
  if (!isOneHere && players.some(({ id }) => id === own.id)) return store;
  const here = recognised(game.people.slice(0, isOneHere ? 1 : Infinity), players);
  const id = here.find((person) => person.id !== null)?.id;
  return id ? store.forPlayer(id) : store;
}

const asksWho = ({ flags }: Invocation, { frontEnd, store }: Session): boolean =>
  frontEnd.kind === 'full-screen' &&
  ![...GAME_FLAGS, 'profile'].some((flag) => flag in flags) &&
  store.family().players.length > 1;

/** How a plain `memory` would start. */
export async function homeStartup(session: Session): Promise<Result<Startup>> {
  const plain = invocationOf('play', {}, []);
  return plain.ok ? settleStartup(plain.value, session) : plain;
}

/** A list that cannot be used as it was read, but that the player could put right on its page. */
async function mendableList(
  { deck, listOptions }: Invocation,
  opened: Result<OpenDeck>,
  { frontEnd, decks, albums }: Session,
): Promise<Startup['toPreview']> {
  if (frontEnd.kind === 'full-screen' && isAlbum(deck) && !opened.ok) {
    const source = decks.albumSource(deck, listOptions);
    const outline = albums.outline(source);
    const hasOthers =
      outline.ok &&
      (outline.value.hidden.length > 0 || outline.value.folders.some(({ way }) => way !== ''));
    return hasOthers ? { ...source, isAlbum: true } : null;
  }
  const list = { path: absolutePath(deck), options: {}, isAlbum: false };
  if (frontEnd.kind !== 'full-screen' || listOptions || !isFile(deck)) return null;
  if (opened.ok) return opened.value.source && list;
  const { previewList } = await import('../decks/reader');
  const preview = await previewList(deck, {});
  return preview.ok && preview.value.columns.length > 0 ? list : null;
}

/** The home screen's last choices count only where no flag says anything about the game. */
function choicesOf(
  { command, flags, game }: Invocation,
  { deck, source }: OpenDeck,
  { frontEnd, world, store, decks }: Session,
): Choices {
  const isBlindByDefault =
    frontEnd.kind === 'dialogue' && game.seating.kind === 'alone' && !flags.reveal;
  // A guest at a table can give any name, so only the host is recognised.
  const atKeyboard = game.people.slice(0, command === 'host' ? 1 : Infinity);
  const choices: Choices = {
    ...game,
    people: [
      ...(atKeyboard.length > 0 ? recognised(atKeyboard, store.family().players) : []),
      ...game.people.slice(atKeyboard.length),
    ],
    size: game.size ?? defaultSize(deck),
    seating: isBlindByDefault ? seatingOf(1, 'both') : game.seating,
    deck: deckInfoOf(deck, source),
    ...('daily' in flags && { size: DAILY_SIZE, anyShape: false, seed: world.today() }),
  };
  const byFlags = command !== 'play' || GAME_FLAGS.some((flag) => flag in flags);
  if (byFlags || frontEnd.kind !== 'full-screen') return choices;
  const known = [
    ...BUILT_IN_DECKS.map((one) => deckInfoOf(one)),
    ...decks.recentLists(world.lessonDay()),
  ];
  return restoreChoices(store.settings().choices, choices, known);
}
