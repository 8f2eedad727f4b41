import type { Opening } from '../app/model';
import { today } from '../dealer';
import { BUILT_IN_DECKS } from '../decks/built-in';
import { openDeck, type OpenDeck } from '../decks/open';
import { deckNotice } from '../decks/report';
import { accept, refuse, type Result } from '../engine/result';
import { DAILY_SIZE, dailyLeft, defaultSize, type Setup } from '../engine/round';
import type { Store } from '../storage/store';
import type { Charset } from '../text/glyphs';
import type { Look } from '../ui/look';
import { cannotShow, NOTHING_TO_RESUME, tooShort } from '../words/game';
import type { Play } from './call';
import { fail, STATUS } from './output';

const DAILY_LEFT = "This is practice. To go on with today's first try, press n and then d.";

/** Settles how the game opens, and hands it to one of the two front ends. */
export async function play(call: Play, look: Look, store: Store): Promise<void> {
  const plain = call.plain || look.dumb || !process.stdout.isTTY || !process.stdin.isTTY;
  const deck = await openDeck(call.deck);
  const opening = deck.ok ? openingOf(call, deck.value, plain, look.charset, store) : deck;
  if (!opening.ok) return fail(opening.error, STATUS.wrongCall, look.charset);

  if (plain) {
    const { playPlain } = await import('../plain/dialogue');
    await playPlain(opening.value, look, store);
  } else {
    const { playFullScreen } = await import('../runtime');
    playFullScreen(opening.value, look, call.mouse, store);
  }
}

function openingOf(
  call: Play,
  opened: OpenDeck,
  plain: boolean,
  charset: Charset,
  store: Store,
): Result<Opening> {
  const { deck } = opened;
  const size = call.daily ? DAILY_SIZE : call.size;
  const seed = call.daily ? today() : call.seed;
  const isToday = seed !== null && seed === today();
  const saves = size && !isToday ? [] : store.saves();
  const resumed = call.resume ? saves[0] : undefined;
  const fault = cannotShow(resumed ?? deck, charset) ?? (size && tooShort(deck, size));
  if (fault) return refuse(fault);

  const setup: Setup = {
    size: size ?? defaultSize(deck),
    reveal: call.reveal ?? (plain && call.seats === 1 ? 'both' : 'each'),
    deck,
    seats: call.seats,
    starter: 0,
    seed,
    deal: call.deal,
  };
  const notices = [
    call.resume && !resumed ? NOTHING_TO_RESUME : null,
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
