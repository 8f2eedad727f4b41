import { LETTER_DECK } from '../../src/engine/deck';
import { addDays } from '../../src/records/dates';
import { soloSetup } from '../../src/modes/deal';
import { TODAY } from '../games';
import { newSession, perfectPicks, pickAndSave, watch } from '../sessions';

test('games dated after tomorrow are set aside with one notice, and count once their day has come', async () => {
  const session = newSession();
  const notices = watch(session);
  for (const days of [0, 1, 2, 3000]) {
    session.world.date = addDays(TODAY, days);
    const game = session.start(soloSetup(LETTER_DECK));
    await pickAndSave(session, ...perfectPicks(game.record.game.rules.deal));
  }
  const games = async () => (await session.history.overview()).stats.games;
  session.world.date = TODAY;
  expect([await games(), await games()]).toEqual([2, 2]);
  expect(notices).toEqual(['2 games dated after tomorrow are set aside. Is the clock right?']);
  session.world.date = addDays(TODAY, 2);
  expect(await games()).toBe(3);
});
