import { json } from '../command';
import { DOWN, ENTER, ESCAPE, LEFT, play, RIGHT, UP } from './terminal';
import { withUnixTools } from '../systems';

withUnixTools('a whole game by keys alone, through every screen', async () => {
  const game = await play('--seed hello');
  await game.sees('How many cards do you want to play with?');
  await game.type('5', ENTER).sees('5 is not an even number between 2 and 52');
  await game.type('2x3').sees('2x3_');
  await game.type(ENTER).sees('Guesses 0', 'Best possible 3', 'Pairs ○○○');

  await game.type(' ', RIGHT, ENTER).shows('CA****');
  await game.type('l', ENTER, DOWN, ENTER).shows('**B**A');
  await game.type(RIGHT, ENTER, UP, LEFT, ENTER).shows('**BB**');
  await game.pick(1, 5, 2, 6).sees('You completed the game', '2 more than');
  await game.type(ESCAPE).shows('CABBCA');
  await game.type(ENTER).sees('Congratulations');

  for (const key of 'vsc') {
    await game.type(key).sees('esc back');
    await game.type(ESCAPE).sees('Congratulations');
  }
  await game.type('?').sees('put the result away');
  await game.type(ESCAPE).sees('Congratulations');
  await game.type('r').shows('******');
  await game.type('n').sees('How many cards');
  await game.type('m').sees('Settings');
  await game.type('q').sees('[status 0');
  expect(game.errors).toBe('');
});

withUnixTools('a whole game by mouse alone, through every screen', async () => {
  const game = await play('--seed hello');
  await game.click(' 6  ');
  await game.click('find every pair');
  await game.shows('******');
  game.type(...[1, 2, 6, 3, 4, 3, 1, 5, 2, 6].map((card) => game.clickOn(card)));
  for (const [text, next] of [
    ['See 1 slip', 'next slip'],
    ['esc back', 'n home'],
    ['n home', 'How many'],
    ['s stats', 'Bests'],
    ['esc back', 'How many'],
    ['m more', 'Settings'],
    ['esc back', 'How many'],
    ["Today's deal", 'Best possible 12'],
  ])
    await (await game.click(text)).sees(next);
  await game.click('q quit');
  await game.sees('[status 0');
});

withUnixTools.each([34, 46, 52])('%d cards show all their numbers at 80x24', async (count) => {
  const { cards } = await play(`--size ${count}`);
  expect(cards.map(({ number, face, whole }) => [number, face, whole])).toEqual(
    Array.from({ length: count }, (_, card) => [`${card + 1}`, '*', true]),
  );
});

withUnixTools('with motion on, a whole game is played without waiting for any of it', async () => {
  const game = await play('--deal ABCABC', { motion: true });
  await game.pick(1, 2, 3, 6, 1, 4, 2, 5).sees('Congratulations', '4 guesses');
  await game.type(ESCAPE).shows('ABCABC');
});

withUnixTools(
  'a picture is drawn in half blocks inside a large card, and is the emoji elsewhere',
  async () => {
    const [large, small] = await Promise.all(
      ['4', '52'].map((size) => play(`--deck animals --size ${size} --seed 1`)),
    );
    const [{ x, y, right, bottom }] = large.cards;
    await Promise.all([large, small].map((game) => game.pick(1).sees('Find the match')));
    const blocks = large.lines.flatMap((line, row) =>
      [...line.matchAll(/[▀▄]/g)].map(({ index }) => ({ column: index, row })),
    );
    const colours = new Set(blocks.map(({ column, row }) => large.cell(column, row).getFgColor()));
    const isInside = ({ column, row }) => column > x && column < right && row >= y && row <= bottom;
    expect(large.cards[0]).toMatchObject({ x, y, right, bottom, face: '', whole: true });
    expect([colours.size > 2, blocks.every(isInside)]).toEqual([true, true]);
    expect(small.cards[0].face).toMatch(/^\p{Emoji_Presentation}$/u);
    expect(small.text).not.toMatch(/[▀▄]/);
  },
);

withUnixTools('the blind game turns both cards with the second pick', async () => {
  const game = await play('--deal ABAB --reveal both');
  await game.pick(1).sees('Card 1 is marked');
  await game.shows('?***');
  await game.pick(2).shows('AB**');
});

withUnixTools('the last pair is counted before the winner is named', async () => {
  const game = await play('--deal AABBCC --players 2');
  await game.pick(1, 2, 3, 5).sees("Player 2's turn");
  await game.pick(4, 3, 5, 6).sees('Player 2 wins with 2 pairs!', 'enter rematch');
  await game.type(ESCAPE).shows('AABBCC');
  expect(game.cards.map(({ tag }) => tag.replace('Player ', 'P')).join()).toBe('P1,P1,P2,P2,P2,P2');
});

withUnixTools("whose turn it is changes no card's back", async () => {
  const game = await play('--deal ABCABC --players 2');
  const { x, y, right, bottom } = game.cards[5];
  const back = () => {
    const cells = [];
    for (let row = y; row <= bottom; row++)
      for (let column = x; column <= right; column++) cells.push(game.cell(column, row));
    return cells.map((cell) => [cell.getChars(), cell.getFgColor(), cell.getBgColor()]);
  };
  const before = back();
  await game.pick(1, 2).sees("Player 2's turn", '▸ Player 2');
  expect(back()).toEqual(before);
});

withUnixTools(
  'the computer plays by itself, and a killed game goes on in the middle of its turn',
  async () => {
    const game = await play('--deal ABAB --vs perfect');
    await game.pick(1, 2).sees('Computer turns');
    await game.hasSaved(3);
    process.kill(game.pid, 'SIGKILL');
    await game.sees('[status 137');
    const again = await play('--resume', { state: game.state });
    await again.sees('Computer wins with 2 pairs!');
    expect(json('stats', game.state).opponents.perfect).toEqual({ wins: 0, draws: 0, losses: 1 });
  },
);

withUnixTools(
  'a killed game comes back with its shape, its clock and its half-made guess',
  async () => {
    const game = await play('--deal ABCABC --size 3x2');
    await game.pick(1, 4).until(() => / 0:0[1-9]/.test(game.text));
    await game.pick(2).shows('AB*A**');
    const places = game.cards.map(({ x, y }) => [x, y]);
    await game.hasSaved(3);
    process.kill(game.pid, 'SIGKILL');

    const again = await play('', { state: game.state });
    await again.click('r resume');
    await again.sees('Guesses 1', 'Find the match for B', 'quit');
    expect([again.faces, again.cards.map(({ x, y }) => [x, y])]).toEqual(['AB*A**', places]);
    expect(again.text).not.toContain('0:00');
  },
);

withUnixTools('a win is in the history even if the player quits at once', async () => {
  const game = await play('--deal AA');
  await game.type('1\r2\rq').sees('[status 0');
  expect(json('stats', game.state).games).toBe(1);
});

withUnixTools(
  'a daily deal that was left goes on, and its result stays on the main screen',
  async () => {
    const game = await play('--daily');
    await game.pick(1).type('q').sees('--resume');
    const { deal, daily } = JSON.parse(game.saved);
    const again = await play('--daily', { state: game.state, first: 'Guesses' });
    await again.sees('Resuming your first try');
    await again.type(RIGHT).sees('Find the match');
    const pairs = [...new Set(deal)].map((card) => [deal.indexOf(card), deal.lastIndexOf(card)]);
    again.pick(...pairs.flat().map((card) => card + 1));
    await again.sees('c share');
    await again.type('q').sees('[status 0');
    expect(again.lines.slice(0, 3)).toEqual([
      `Memory daily ${daily}`,
      expect.stringMatching(/^12 guesses \(par 18\.8\) in 0:\d\d, no slips: flawless$/),
      '🟩'.repeat(12),
    ]);
  },
);
