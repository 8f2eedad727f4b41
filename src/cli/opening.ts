// Settles how a game or a lesson opens, from what the command line says.
import { resolve } from 'node:path';
import type { OpenDeck } from '../decks/open';
import { deckNotice } from '../decks/report';
import { LETTER_DECK } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import type { ListSource } from '../records/list-source';
import { DAILY_SIZE, defaultSize } from '../records/setup';
import { isFile } from '../session/folders';
import type { Opening } from '../session/opening';
import type { Session } from '../session/session';
import { GAME_FLAGS, RULE_FLAGS, type Invocation } from './invocation';

export type FrontEndKind = 'full-screen' | 'dialogue' | 'spoken';

export async function settleOpening(
  invocation: Invocation,
  session: Session,
  kind: FrontEndKind,
): Promise<Result<Opening>> {
  const opened = await session.decks.open(invocation.deck, invocation.listOptions);
  const mendable = opened.ok || kind !== 'full-screen' ? null : await mendableList(invocation);
  if (!opened.ok && !mendable) return opened;
  const deck = opened.ok ? opened.value : { deck: LETTER_DECK, list: null, source: null };
  const opening = {
    ...openingOf(invocation, deck, session.world.today(), kind === 'dialogue'),
    ...(mendable && { doubtful: mendable }),
  };
  const objection =
    opening.start === 'resume'
      ? resume(invocation, opening, session)
      : mendable
        ? null
        : objectionTo(opening, session);
  return objection ? refuse(objection) : accept(opening);
}

/** A list that was refused, but that the player could put right in the preview. */
async function mendableList({ deck, listOptions }: Invocation): Promise<ListSource | null> {
  if (Object.keys(listOptions).length > 0 || !isFile(deck)) return null;
  const { previewList } = await import('../decks/reader');
  const preview = await previewList(deck, {});
  return preview.ok && preview.value.rows.length > 0 ? { path: resolve(deck), options: {} } : null;
}

function openingOf(
  invocation: Invocation,
  opened: OpenDeck,
  today: string,
  blindByDefault: boolean,
): Opening {
  const { command, flags, game, seed, newWords } = invocation;
  const daily = 'daily' in flags;
  const size = daily ? DAILY_SIZE : game.size;
  return {
    start: command === 'learn' ? 'learn' : 'resume' in flags ? 'resume' : size ? 'deal' : 'ask',
    setup: {
      ...game,
      size: size ?? defaultSize(opened.deck),
      anyShape: game.anyShape && !daily,
      reveal: game.reveal ?? (blindByDefault && game.seats === 1 ? 'both' : 'each'),
      deck: opened.deck,
      list: opened.source,
      starter: 0,
      seed: daily ? today : seed,
    },
    opened,
    byFlags: GAME_FLAGS.some((flag) => flag in flags),
    lesson: { newWords, quiz: 'quiz' in flags, seed },
    doubtful: opened.list?.sure === false ? opened.source : null,
    deckNotice: deckNotice(opened),
  };
}

function objectionTo({ start, setup }: Opening, session: Session): string | null {
  return start === 'learn' ? session.objectionToLesson(setup.deck) : session.objectionTo(setup);
}

/** Puts the game that was left last on the table, or says why not. With none, the size is asked. */
function resume({ flags }: Invocation, opening: Opening, session: Session): string | null {
  const rulesGiven = RULE_FLAGS.some((flag) => flag in flags);
  const resumed = session.resumeLatest(rulesGiven);
  if (!resumed) return objectionTo(opening, session);
  return resumed.ok ? null : resumed.error;
}
