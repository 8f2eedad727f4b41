import type { Opening } from '../app/model';
import { today } from '../dealer';
import { BUILT_IN_DECKS } from '../decks/built-in';
import { openDeck, type OpenDeck } from '../decks/open';
import { deckNotice } from '../decks/report';
import { accept, refuse, type Result } from '../engine/result';
import { DAILY_SIZE, dailyLeft, defaultSize, type Setup } from '../records/record';
import type { Store } from '../storage/store';
import type { Charset } from '../text/glyphs';
import type { Capabilities } from '../stdio/capabilities';
import { cannotShow, NOTHING_TO_RESUME, tooShort } from '../messages/game';
import type { Play } from './invocation';
import { fail, STATUS } from '../stdio/output';

const DAILY_LEFT = "This is practice. To go on with today's first try, press n and then d.";

/** Settles how the game opens, and hands it to one of the two front ends. */
export async function play(
  invocation: Play,
  capabilities: Capabilities,
  store: Store,
): Promise<void> {
  const plain =
    invocation.plain || capabilities.dumb || !process.stdout.isTTY || !process.stdin.isTTY;
  const deck = await openDeck(invocation.deck);
  const opening = deck.ok
    ? openingOf(invocation, deck.value, plain, capabilities.charset, store)
    : deck;
  if (!opening.ok) return fail(opening.error, STATUS.wrongCall, capabilities.charset);

  if (plain) {
    const { playPlain } = await import('../plain/dialogue');
    await playPlain(opening.value, capabilities, store);
  } else {
    const { playFullScreen } = await import('../runtime');
    playFullScreen(opening.value, capabilities, invocation.mouse, store);
  }
}

function openingOf(
  invocation: Play,
  opened: OpenDeck,
  plain: boolean,
  charset: Charset,
  store: Store,
): Result<Opening> {
  const { deck } = opened;
  const size = invocation.daily ? DAILY_SIZE : invocation.size;
  const seed = invocation.daily ? today() : invocation.seed;
  const isToday = seed !== null && seed === today();
  const saves = size && !isToday ? [] : store.saves();
  const resumed = invocation.resume ? saves[0] : undefined;
  const fault = cannotShow(resumed ?? deck, charset) ?? (size && tooShort(deck, size));
  if (fault) return refuse(fault);

  const setup: Setup = {
    size: size ?? defaultSize(deck),
    reveal: invocation.reveal ?? (plain && invocation.seats === 1 ? 'both' : 'each'),
    deck,
    seats: invocation.seats,
    starter: 0,
    seed,
    deal: invocation.deal,
  };
  const notices = [
    invocation.resume && !resumed ? NOTHING_TO_RESUME : null,
    !plain && size && dailyLeft(saves, seed ?? '') ? DAILY_LEFT : null,
    deckNotice(opened),
  ];
  return accept({
    start: resumed ? 'resume' : size ? 'deal' : 'ask',
    setup,
    decks: opened.list ? [deck, ...BUILT_IN_DECKS] : BUILT_IN_DECKS,
    saves,
    notices: notices.filter((notice) => notice !== null),
  });
}
