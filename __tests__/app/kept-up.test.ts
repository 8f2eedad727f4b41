// The commonest move: after a miss, one of its cards is the first of the next guess.
import { missOn } from '../games';
import { open } from './app';

async function clickCards(app, ...numbers) {
  for (const number of numbers) await app.clickAt(app.cards[number - 1].rect);
  return app;
}

const missed = async (flags = '', options = {}) =>
  clickCards(await open(`--deal ABCABC ${flags}`, options), 1, 2, 5, 4);

test.each(['', '--players 2', '--players 2 --tries 3,1', '--reveal both'])(
  'a click on a card of a miss picks it, with %j',
  async (flags) => {
    const app = await clickCards(await missed(flags), 4, 1);
    expect([app.faces, app.record.game.guesses]).toEqual(['A**A**', 3]);
  },
);

test('the card stays up, and the other turns back', async () => {
  expect((await clickCards(await missed(), 4)).faces).toBe('***A**');
});

test('Enter picks it once the cursor has been moved there', async () => {
  const app = await (await missed()).keys('right');
  expect(app.said).not.toContain('Enter turns them back.');
  expect((await app.keys('enter')).faces).toBe('****B*');
});

test('Enter with the cursor unmoved turns the miss back, and says so', async () => {
  const app = await missed();
  expect(app.said).toContain('No match. Enter turns them back.');
  expect((await app.keys('enter')).faces).toBe('******');
});

test('a double click on the second card of a miss counts once', async () => {
  const app = await clickCards(await open('--deal ABCABC'), 1);
  const click = { type: 'click', ...app.cards[1].rect };
  app.controller.input([click], 50_000);
  app.controller.input([click], 50_200);
  expect((await app.settle()).faces).toBe('AB****');
});

describe.each([
  ['a second click', (app) => clickCards(app, 4)],
  ['Esc', (app) => app.keys('escape')],
])('%s', (_, takeBack) => {
  test('takes a kept card back at no cost, also after a resume', async () => {
    const app = await clickCards(await missed(), 4);
    expect(app.said).toContain('A second click, or Esc, takes it back.');
    const resumed = await takeBack(await open('--resume', { state: app.state }));
    expect([resumed.faces, resumed.record.game.picks]).toEqual(['******', [0, 1, 4, 3]]);
  });

  test('leaves a card that had been turned back and was shown again', async () => {
    const app = await clickCards(await (await missed()).keys('escape'), 4);
    expect((await takeBack(app)).faces).toBe('***A**');
  });
});

test("a card of the computer's miss can be picked", async () => {
  const app = await clickCards(await open('--deal ABCDEFGHABCDEFGH --vs perfect'), 1, 2);
  const [card] = (await app.wait(60_000)).record.game.last.cards;
  expect((await clickCards(app, card + 1)).record.game.first).toBe(card);
});

test('in a climb the move costs no heart', async () => {
  const app = await open('climb --seed plum');
  const { deal } = app.record.game.rules;
  const [one, other] = missOn(app.record.game);
  const partner = deal.lastIndexOf(deal[other - 1]) + 1;
  await clickCards(app, one, other, other, partner);
  expect(app.session.game.view).toMatchObject({ hearts: { left: 3 }, score: 1 });
});
