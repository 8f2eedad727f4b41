import { nextTick } from '../../src/app/update';
import { builtInDeck } from '../../src/decks/built-in';
import { makeDeck } from '../../src/engine/deck';
import { App } from './app';

const start = (more = {}) => new App({ deal: 'CBACAB', ...more });
const cursorOf = (app) => app.scene.cards.findIndex(({ cursor }) => cursor) + 1;

describe('keys', () => {
  test('the cursor starts on card 1, wraps, and stays on a picked card', () => {
    const app = start();
    expect(
      [[], ['left'], ['j'], ['l'], ['up'], ['5', 'enter']].map((keys) =>
        cursorOf(app.keys(...keys)),
      ),
    ).toEqual([1, 3, 6, 4, 1, 5]);
  });

  test('Enter, Space and a typed number pick', () => {
    expect([
      start().keys('enter').faces,
      start().keys('l', ' ').faces,
      start().keys('3', '1', 'backspace', 'enter').faces,
    ]).toEqual(['C*****', '*B****', '**A***']);
  });

  test('a number that is no card says so and picks nothing', () => {
    const app = start().keys('9');
    expect(app.text).toContain('There is no card 9');
    expect(app.keys('enter').faces).toBe('******');
  });

  test('a blind first pick is marked, and its face is not in the scene', () => {
    const app = start({ reveal: 'both' }).pick(2);
    expect(app.scene.cards[1]).toMatchObject({ state: 'marked', face: null, colour: null });
    expect(app.text).not.toMatch(/\bB\b/);
  });

  test('every pick is saved, and the last one finishes', () => {
    expect(new App({ deal: 'AABB' }).pick(1, 1, 2, 3, 4).effects.map(({ type }) => type)).toEqual([
      'deal',
      'save',
      'save',
      'save',
      'finish',
    ]);
  });
});

describe('a slip of the finger', () => {
  test.each([
    ['r', 'r'],
    ['r', 'enter'],
    ['r', 'n'],
    ['r', 'escape'],
    ['n', 'escape'],
    ['n', 'r'],
  ])('%s then %s keeps the game', (...keys) => {
    expect(
      start()
        .pick(1, 4)
        .keys(...keys).faces,
    ).toBe('C**C**');
  });

  test('a confirmed restart deals anew at the same shape', () => {
    const app = start({ size: { cards: 6, columns: 2 } })
      .pick(1)
      .keys('r', 'y');
    expect([app.faces, app.record.columns, app.effects.at(-2).type]).toEqual([
      '******',
      2,
      'discard',
    ]);
    expect(app.pick(2).faces).toMatch(/^\*[ABC]\*{4}$/);
  });

  test('q asks first only if the game would be lost', () => {
    expect(start().pick(1).keys('q').last.type).toBe('quit');
    expect(start({ canSave: false }).keys('q').last.type).toBe('quit');
    const app = start({ canSave: false }).pick(1).keys('q');
    expect([app.last.type, app.text.includes('Quit anyway?')]).toEqual(['save', true]);
    expect(app.click('y yes').last.type).toBe('quit');
  });
});

describe('the clock', () => {
  test('starts at the first pick and stops at the last', () => {
    const app = new App({ deal: 'AA' }).wait(5000).pick(1).wait(61_000);
    expect(app.text).toContain('Time 1:01');
    expect(app.pick(2).wait(5000).keys('right').record.elapsedMs).toBe(61_000);
  });

  test.each([
    ['the help', (app) => app.keys('?'), (app) => app.keys('escape')],
    ['the statistics', (app) => app.keys('s'), (app) => app.keys('escape')],
    ['a window of 10x3', (app) => app.resize(10, 3), (app) => app.resize(80, 24)],
  ])('stands still behind %s, which hides the board', (_, hide, show) => {
    const app = hide(start().pick(1).wait(2500)).wait(10_000);
    expect([app.faces, nextTick(app.model)]).toEqual(['', null]);
    expect([show(app).record.elapsedMs, app.faces]).toEqual([2500, 'C*****']);
  });

  test('does not count the time suspended', () => {
    const app = start().pick(1).wait(700).send({ type: 'pause' });
    app.now += 60_000;
    expect([app.last.record.elapsedMs, app.send({ type: 'awake' }).record.elapsedMs]).toEqual([
      700, 700,
    ]);
  });

  test('is all that an idle game wakes for', () => {
    expect([new App(), start(), start().pick(1)].map(({ model }) => nextTick(model))).toEqual([
      null,
      null,
      1000,
    ]);
  });
});

describe('against the computer', () => {
  const missed = () => new App({ deal: 'ABCDEFGHABCDEFGH', seats: 'perfect' }).pick(1, 2);

  test('its picks come one at a time, after the miss has been seen', () => {
    const app = missed();
    expect([1100, 100, 800, 100].map((ms) => app.wait(ms).record.game.picks.length)).toEqual([
      2, 3, 3, 4,
    ]);
  });

  test('its miss stays up until the player picks', () => {
    const app = missed().wait(60_000);
    expect(app.scene.cards.filter(({ state }) => state === 'miss')).toHaveLength(2);
    expect(app.text).toContain('Your turn');
  });

  test('input during its turn picks nothing', () => {
    const app = missed().pick(5).keys('right', ' ');
    app.send({ type: 'click', ...app.scene.cards[7].rect });
    expect(app.record.game.picks).toEqual([0, 1]);
  });

  test('it waits while the help is open', () => {
    expect(missed().keys('?').wait(9000).send({ type: 'tick' }).record.game.picks).toHaveLength(2);
  });

  test('no tick of the old game touches a new one', () => {
    const app = missed().wait(1100).keys('r', 'y').pick(3);
    expect(app.wait(5000).send({ type: 'tick' }).record.game.picks).toEqual([2]);
  });

  test('a pair shows who took it, the winner is named, and a rematch passes the start on', () => {
    const app = new App({ deal: 'AABB', seats: 'easy' }).pick(1, 2, 3, 4);
    expect(app.scene.cards.map(({ tag }) => tag)).toEqual(['You', 'You', 'You', 'You']);
    expect(app.text).toContain('You win with 2 pairs!');
    expect(app.click('rematch').text).toContain("Computer's turn");
    expect(app.wait(900).record.game.picks).toHaveLength(1);
  });
});

describe('faces that differ', () => {
  test('share a colour only once matched, and are then shown side by side', () => {
    const app = new App({ deal: 'ABAB', deck: builtInDeck('sums') });
    expect(app.pick(1, 2).scene.cards.map(({ colour }) => colour)).toEqual([
      null,
      null,
      null,
      null,
    ]);
    expect(app.pick(3, 1).scene.cards.map(({ colour }) => colour)).toEqual([0, null, 0, null]);
    expect(app.text).toContain('A match: 2 = 1 + 1');
  });

  test('a face too long for its card is whole on the message line, and the cards stay put', () => {
    const long = (n) => `${n} ${'very long words '.repeat(5)}end`;
    const deck = makeDeck(
      'long',
      Array.from({ length: 26 }, (_, n) => [long(n), `${n}`]),
    );
    const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
    const app = new App({ deal: letters + letters, deck });
    const rects = app.scene.cards.map(({ rect }) => rect);
    const said = () => app.text.replace(/\s+/g, ' ');
    app.pick(1, 2);
    expect(said()).toContain(`"${long(0)}" and "${long(1)}"`);
    expect(app.scene.cards.map(({ rect }) => rect)).toEqual(rects);
    app.pick(3, 29, 4, 30, 3);
    expect(said()).toContain(`${long(2)} = 2`);
  });
});

describe('the win and the review', () => {
  const won = () => start().pick(1, 2, 3, 4, 5, 6, 1, 2, 3, 5, 1, 4, 2, 6);

  test('the finished board stays in view with the result', () => {
    const app = won();
    expect(app.faces).toBe('CBACAB');
    expect(app.text).toMatch(
      /with 7 guesses\.\s+That is 4 more than the best possible\.\s+7 guesses: par is 4\.3/,
    );
  });

  test.each([
    ['play again', 'deal'],
    ['new size', 'load-saves'],
    ['stats', 'load-stats'],
    ['quit', 'quit'],
  ])('"%s" can be clicked', (text, effect) => {
    expect(won().click(text).last.type).toBe(effect);
  });

  test('the review steps through the boards, and marks the better card at a slip', () => {
    const app = won().keys('enter');
    expect([app.faces, app.click('later').faces]).toEqual(['CB****', '**AC**']);
    expect(app.keys('n').text).toContain('You had seen the other A at 3, one guess earlier.');
    expect([app.faces, app.scene.cards[2].state]).toEqual(['**A*AB', 'better']);
    expect(app.keys('end').faces).toBe('CBACAB');
    expect(app.click('▁').faces).toBe('CB****');
    expect(app.keys('?', 'escape', 'escape').text).toContain('Congratulations');
  });

  test('a best that belongs to an earlier game is not shown', () => {
    expect(won().send({ type: 'best', id: 'game-1', best: 'guesses' }).text).toContain(
      'New personal best',
    );
    expect(won().send({ type: 'best', id: 'game-0', best: 'guesses' }).text).not.toContain(
      'personal best',
    );
  });
});
