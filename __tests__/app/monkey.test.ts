// Seeded keys, clicks and resizes through every screen. MONKEY_RUNS makes it longer.
import { makeRandom, oneOf } from '../../src/engine/random';
import { newFile } from '../folders';
import { newWorld } from '../sessions';
import { open } from './app';
import { outside } from './geometry';

const RUNS = Number(process.env.MONKEY_RUNS ?? 30);
const STEPS = 60;
const KEYS = [
  ...'hjkl 01234xrynsvdcgwpmzo?',
  'enter',
  'enter',
  'enter',
  'escape',
  'escape',
  'tab',
  'left',
  'down',
  'end',
  'page-up',
  'backspace',
  'ctrl-r',
  '+',
];
const LONG = 'a rather long answer '.repeat(5);
const EVERY_SCREEN =
  'board browse confirm curve help home learn lesson lobby player players preview read-whole result review settings share stats too-small welcome';

function act(app, random, list) {
  const { width, height } = app.window;
  const { labels, cards = [], prompt } = app.scene;
  const boxes = [...cards, ...(prompt?.tiles ?? [])];
  const targets = [...labels, ...boxes.map(({ rect, target }) => ({ ...rect, target }))].filter(
    ({ target }) => target && target.key !== 'q',
  );
  const dice = random.unit();
  // It may look at any folder, but opens only its own file.
  if (app.screen === 'browse')
    return dice < 0.3
      ? app.keys(oneOf(['down', 'left', 'end', 'a', 'escape'], random))
      : app.send(
          { type: 'key', key: 'ctrl-u' },
          { type: 'paste', text: list },
          { type: 'key', key: 'enter' },
        );
  if (dice < 0.5) return app.keys(oneOf(KEYS, random));
  if (dice < 0.8 && targets.length > 0) return app.clickAt(oneOf(targets, random));
  if (dice < 0.85) return app.clickAt({ x: random.below(width), y: random.below(height) });
  if (dice < 0.88) return app.send({ type: 'wheel', down: oneOf([1, -1], random) });
  if (dice < 0.9) return app.resize(1 + random.below(60), 1 + random.below(20));
  return dice < 0.96
    ? app.resize(40 + random.below(130), 10 + random.below(45))
    : app.wait(random.below(2500));
}

test('no input in any window breaks a screen or draws outside it', async () => {
  const list = newFile('words.csv', `dog,Hund,犬\ncat,Katze,猫\nbird,${LONG},鳥\n`);
  // Flags, and then keys that lead to the screens which chance seldom reaches.
  const openings = [
    [''],
    ['', 'm', 'up', 'enter'],
    ['', 'w'],
    ['--deal AA', '1', 'enter', '2', 'enter', 'c'],
    ['--deal ABAB --vs easy'],
    ['--players 4 --no-save', 'p'],
    [`learn ${list} --columns 1,2`, 'tab'],
    [`learn ${list} --columns 1,2 --write`],
    [`--deck ${list}`, 'w', 'e'],
    ['--size 2 --beat 3', '1', 'enter', '2', 'enter', 'v'],
    ['--daily', 's'],
    ['climb'],
    ['climb --seed plum', ...Array(4).fill(['1', 'enter', '2', 'enter']).flat()],
    ['--names Ada', 'down', 'down', 'left', 'enter'],
    ['', 'down', 'down', 'left', 'enter'],
  ];
  const visited = new Set();
  for (let run = 0; run < RUNS; run++) {
    const random = makeRandom(`monkey ${run}`);
    const charset = oneOf(['unicode', 'console', 'ascii'], random);
    const options = {
      animation: run % 3 === 0,
      charset,
      colours: oneOf([0, 8, 256], random),
      world: newWorld(`${run}`),
    };
    const [flags, ...keys] = openings[run % openings.length];
    const app = await (await open(flags, options)).keys(...keys);
    visited.add(app.screen);
    for (let step = 0; step < STEPS; step++) {
      const { screen, scene, window } = await act(app, random, list);
      visited.add(screen);
      const strays = outside(scene, window);
      if (strays.length > 0 || step % 10 === 0)
        expect({ run, screen, window, strays, rows: app.lines.length }).toEqual({
          run,
          screen,
          window,
          strays: [],
          rows: window.height,
        });
    }
    await app.close();
  }
  expect([...visited].sort().join(' ')).toBe(EVERY_SCREEN);
}, 600_000);
