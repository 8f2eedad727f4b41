// What can be done next, once a game is over.
import { countSlips, starsOf } from '../../../analysis/review';
import { isSolo } from '../../../engine/game';
import { sizeFor } from '../../../engine/size';
import { shownName } from '../../../messages/game';
import { triesText } from '../../../messages/profiles';
import { RUNS } from '../../../modes/all';
import { LEVELS } from '../../../opponents/opponent';
import { playerView } from '../../../records/player-view';
import { seatingOf } from '../../../records/seating';
import {
  CARDS_TO_BEAT_A_LEVEL,
  hasReview,
  hasStars,
  levelBeatenBy,
  reviewOf,
  seatOf,
} from '../../../records/record';
import { PRESET_CARDS } from '../../../records/setup';
import type { NextGame } from '../../../session/session';
import { count } from '../../../text/numbers';
import { button, type Button } from '../../kit/buttons';
import { isWonByPerson, offerIn, type Outcome } from '../../modes/look';
import { lookOfMode } from '../../modes/looks';
import type { Binding, Context, Step } from '../../screen';
import { openReview } from '../review/review';

type Action = Button<never> & Binding<never>;

const restart = (change?: NextGame): Step<never> => ({ effects: [{ type: 'restart', change }] });

export const again = ({ table }: Context): Step<never> =>
  table ? { effects: [{ type: 'ask-table', request: { type: 'rematch' } }] } : restart();

/** After three stars the next usual size, and after a small win the size that counts, if the deck fills it. */
function nextSize(outcome: Outcome): number | undefined {
  const { record, mostCards } = outcome;
  const isSmallWin = record.opponent && !record.game.rules.tries && isWonByPerson(outcome);
  const sizes = isSmallWin
    ? [CARDS_TO_BEAT_A_LEVEL]
    : hasStars(record) && starsOf(reviewOf(record)) === 3
      ? PRESET_CARDS
      : [];
  return sizes.find((cards) => cards > record.faces.length && cards <= mostCards);
}

function nextGoal(outcome: Outcome, { choices }: Context): Action | null {
  const beaten = levelBeatenBy(outcome.record);
  const level = beaten && LEVELS[LEVELS.indexOf(beaten) + 1];
  if (level) {
    const seating = seatingOf(level);
    return button('g', `Play ${level}`, (): Step<never> => ({
      ...restart({ seating }),
      shared: { choices: { ...choices, seating } },
    }));
  }
  const cards = nextSize(outcome);
  return cards ? button('g', `Try ${cards} cards`, () => restart({ size: sizeFor(cards) })) : null;
}

/** It changes the player's own tries, and starts the rematch. */
function fairerGame(outcome: Outcome, context: Context): Action | null {
  const offer = offerIn(outcome);
  const person = offer && outcome.record.people[offer.seat];
  if (!offer || !person) return null;
  const [{ choices, glyphs }, { seat, tries: all }] = [context, offer];
  const [{ id, name }, tries] = [person, all[seat] ?? 1];
  const who = shownName(playerView(outcome.record), seat, glyphs).replace(/You$/, 'you');
  const people = choices.people.map((one) =>
    one.id === id && one.name === name ? { ...one, tries } : one,
  );
  return button('t', `${triesText(tries)} for ${who}`, (): Step<never> => ({
    shared: { choices: { ...choices, people, tries: [] } },
    effects: [
      ...(id === null ? [] : [{ type: 'change-tries', id, tries } as const]),
      { type: 'restart', change: { tries: all } },
    ],
  }));
}

export function actions(outcome: Outcome, context: Context): Action[] {
  const { record, mostCards } = outcome;
  const slips = hasStars(record) ? countSlips(reviewOf(record)) : 0;
  const toReview = button('v', slips > 0 ? `See ${count(slips, 'slip')}` : 'Review', () => ({
    open: openReview(record, { seat: outcome.seat ?? seatOf(record, context.player) }),
  }));
  // After one board alone, a run is the next thing to try.
  const [run] = isSolo(record.game) && !record.run ? RUNS : [];
  return [
    button('r', lookOfMode(record.mode).again(outcome), () => again(context)),
    nextGoal(outcome, context),
    fairerGame(outcome, context),
    hasReview(record) && { ...toReview, hint: ['v', 'review'] as const },
    run &&
      mostCards >= (run.boards?.[0] ?? 0) &&
      button(lookOfMode(run).key, lookOfMode(run).title, () => restart({ mode: run })),
  ].filter((action) => !!action);
}
