import { clickAt, DOWN, ENTER, play, RIGHT } from './terminal';
import { withUnixTools } from '../systems';

const DEAL = '--deal ABCABC';

withUnixTools(
  'of three cards in one write, the first two a miss, only the third is up',
  async () => {
    const game = await play(DEAL);
    await game.type(...[1, 2, 3].map((card) => game.clickOn(card))).shows('**C***');
    await game.sees('Guesses 1');
  },
);

withUnixTools('the same card twice stays the first card', async () => {
  const game = await play(DEAL);
  const { x, y } = game.cards[0];
  await game.type(game.clickOn(1), clickAt(x, y), '2').sees('Card 2:', 'Guesses 0', 'Pairs ○○○');
  expect(game.faces).toBe('A*****');
});

withUnixTools('a click and Enter in one write both count, in order', async () => {
  const game = await play(DEAL);
  await game.type(game.clickOn(2), DOWN, ENTER).sees('Guesses 1', 'Pairs ●○○');
  expect(game.cards.findIndex(({ cursor }) => cursor)).toBe(4);
});

withUnixTools('a miss and at once the partner of one of its cards starts a new guess', async () => {
  const game = await play(DEAL);
  await game.pick(1, 2, 5).shows('****B*');
  await game.sees('Guesses 1', 'Pairs ○○○');
});

withUnixTools('one card up, a restart and a pick leave one card up', async () => {
  const game = await play(DEAL);
  await game.type('1\rry2\r').until(() => /^\*[A-C]\*{4}$/.test(game.faces));
  expect(game.text).toContain('Guesses 0');
});

withUnixTools('the prompt, clicked twice, holds what is typed once', async () => {
  const game = await play('');
  await game.click('other');
  await game.click(' 50 ');
  await game.type('4').sees(' 4_ ');
});

withUnixTools('a paste, the wheel, a drag and other buttons do nothing', async () => {
  const game = await play(DEAL);
  const { x, y } = game.cards[0];
  const others = [1, 2, 32, 64, 65].map((button) => `\x1b[<${button};${x + 1};${y + 1}M`);
  await game.type('\x1b[200~1\rq\x1b[201~', ...others, '3\r').shows('**C***');
  await game.sees('Guesses 0');
});

withUnixTools('a click that comes in two reads is a click, even at the column of q', async () => {
  const game = await play(DEAL, { width: 160 });
  const card = game.cards[1];
  expect(card.x < 80 && card.right > 80).toBe(true);
  await game.type(RIGHT, '\x1b[M ').until(() => game.cards[1]?.cursor);
  await game.type('q', String.fromCharCode(card.y + 34)).shows('*B****');
});

withUnixTools('a click on the last card in a window of 250 columns turns it', async () => {
  const game = await play('--size 52 --seed 0', { width: 250, height: 60 });
  expect(game.cards[51].right).toBeGreaterThan(223);
  await game.type(game.clickOn(52)).shows(`${'*'.repeat(51)}P`);
});

withUnixTools('a held key moves as often as it repeats, in far fewer frames', async () => {
  const game = await play('--size 52 --seed 0');
  const before = game.raw.length;
  await game.type(RIGHT.repeat(13 * 100 + 2), ENTER).shows(`**B${'*'.repeat(49)}`);
  expect(game.raw.length - before).toBeLessThan(1302 * 25);
});

withUnixTools('clicks follow a resize, and a window too small keeps the game', async () => {
  const game = await play(DEAL);
  await game.pick(1).shows('A*****');
  await game.resize(10, 3).sees('window');
  await game
    .type(clickAt(0, 0))
    .resize(1, 1)
    .until(() => game.text.length <= 2);
  await game.resize(150, 45).until(() => game.lines[44].includes('quit'));
  await game.type(game.clickOn(4)).shows('A**A**');
  expect(game.errors).toBe('');
});

withUnixTools('--no-mouse leaves the mouse to the terminal', async () => {
  const [withMouse, without] = await Promise.all([play(DEAL), play(`${DEAL} --no-mouse`)]);
  expect([withMouse.modes.mouse, without.modes.mouse]).toEqual(['vt200', 'none']);
});

withUnixTools("a written answer has the terminal's cursor, and the keys of a shell", async () => {
  const game = await play('learn capitals --write', { first: 'Write what' });
  const { active } = game.emulator.buffer;
  const isAfter = (text) => game.lines[active.cursorY].slice(0, active.cursorX).endsWith(text);
  await game.type('x oops\x17\x01\x1b[3~\x0bPärs\x1b[Di').until(() => isAfter(' Päri'));
  expect([game.modes.cursor, game.lines[active.cursorY]]).toEqual([
    true,
    expect.stringContaining(' Päris '),
  ]);
  await game.type(ENTER).sees('Almost');
  expect(game.modes.cursor).toBe(false);
});
