// The real full screen without a terminal: the controller, a session and the widgets, in a time that the test moves.
import { parseInvocation } from '../../src/cli/invocation';
import { settleOpening } from '../../src/cli/opening';
import { widthOf } from '../../src/text/width';
import { Controller } from '../../src/tui/controller';
import { Display } from '../../src/tui/display';
import { newFolder } from '../folders';
import { newSession, newWorld } from '../sessions';

/** blessed keeps every screen that was ever made, so the apps share them. */
const displays = {};
const apps = [];
afterEach(() => Promise.all(apps.splice(0).map((app) => app.close())));

/** Opens the app as the command would with these arguments. Motion is off unless it is asked for. */
export async function open(args = '', options = {}) {
  const app = new App(options, args.includes('--no-save'));
  const invocation = parseInvocation(args.split(' ').filter(Boolean));
  const opening = invocation.ok
    ? await settleOpening(invocation.value, app.session, 'full-screen')
    : invocation;
  if (!opening.ok) throw new Error(opening.error);
  app.controller = new Controller(app.session, opening.value, app.host, options.animation ?? false);
  apps.push(app);
  app.controller.start();
  return app.settle();
}

class App {
  copied = [];
  status = null;
  failure = null;
  keepsUp = true;

  constructor(
    {
      width = 80,
      height = 24,
      charset = 'unicode',
      colours = 256,
      state = newFolder(),
      world = newWorld(),
    },
    noSave,
  ) {
    Object.assign(this, { window: { width, height }, state, world });
    this.session = newSession({ state, world, charset, mayWrite: !noSave });
    this.host = {
      capabilities: { charset, colours, dumb: false },
      window: () => this.window,
      now: world.now,
      keepsUp: () => this.keepsUp,
      copy: (text) => this.copied.push(text),
      exit: (status) => (this.status = status),
      fail: (error) => (this.failure = error),
      changed() {},
      redraw() {},
      suspend() {},
    };
  }

  async settle() {
    await this.controller.settled();
    if (this.failure) throw this.failure;
    return this;
  }

  async close() {
    this.controller.stop();
    await this.session.pause();
  }

  send(...inputs) {
    this.controller.input(inputs);
    return this.settle();
  }

  keys = (...keys) => this.send(...keys.map((key) => ({ type: 'key', key })));
  pick = (...numbers) => this.keys(...numbers.flatMap((number) => [...`${number}`, 'enter']));
  clickAt = ({ x, y }) => this.send({ type: 'click', x, y });

  /** Clicks on the last place that shows each text, one after the other. */
  async click(...texts) {
    for (const text of texts) {
      const { lines } = this;
      const y = lines.findLastIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
      await this.clickAt({ x: widthOf(lines[y].slice(0, lines[y].indexOf(text))), y });
    }
    return this;
  }

  resize(width, height) {
    this.window = { width, height };
    this.controller.tick();
    return this.settle();
  }

  /** Lets time pass, with the ticks that the app asks for. `onFrame` sees each. */
  async wait(ms, onFrame = () => {}) {
    const end = this.world.ms + ms;
    while (this.world.ms + this.wakeIn <= end) {
      this.world.ms += Math.max(1, this.wakeIn);
      this.controller.tick();
      onFrame(await this.settle());
    }
    this.world.ms = end;
    return this;
  }

  get wakeIn() {
    return this.controller.frame().wakeIn;
  }

  get screen() {
    return this.controller.frame().screen;
  }

  get scene() {
    return this.controller.frame().scene;
  }

  get cards() {
    return this.scene.cards ?? [];
  }

  get faces() {
    return this.cards.map(({ face }) => face ?? '*').join('');
  }

  /** What the widgets paint, without the cursor codes around wide characters. */
  get lines() {
    const { capabilities } = this.host;
    const kind = JSON.stringify(capabilities);
    displays[kind] ??= new Display(
      this.window,
      capabilities,
      () => null,
      () => {},
    );
    displays[kind].reset(this.window);
    displays[kind].show(this.scene);
    return displays[kind].screen.lines.map((cells) =>
      cells.map(([, text]) => text.replace(/ *\x1b\[\d+G(?=.)|\x1b\[\d+G/g, '')).join(''),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  /** The labels as running text, for sentences that wrap. */
  get said() {
    return this.scene.labels
      .map(({ text }) => text)
      .join(' ')
      .replace(/\s+/g, ' ');
  }

  get record() {
    return this.session.game.record;
  }
}
