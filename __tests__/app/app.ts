// The real full screen without a terminal: the controller, a session and the widgets, in a time that the test moves.
import { parseInvocation } from '../../src/cli/invocation';
import { homeStartup, settleStartup } from '../../src/cli/startup';
import { openTable } from '../../src/host/host';
import { widthOf } from '../../src/text/width';
import { Controller } from '../../src/tui/controller';
import { Display, lookOf } from '../../src/tui/display';
import { newFolder } from '../folders';
import { newSession, newWorld } from '../sessions';

const LOCAL = { host: '127.0.0.1', port: 0 };
/** A screen takes long to make, so the apps share them. */
const displays = {};
const apps = [];
afterEach(() => Promise.all(apps.splice(0).map((app) => app.close())));

/** Opens the app, and accepts the preview of a new list. */
export async function open(args = '', options = {}) {
  const app = await launch(args, options);
  return app.screen === 'preview' ? app.keys('enter') : app;
}

/** Starts the app as the command would with these arguments. Motion is off unless it is asked for. */
export async function launch(args = '', options = {}) {
  const app = new App(options, args.includes('--no-save'));
  const invocation = parseInvocation(args.split(' ').filter(Boolean));
  const startup = invocation.ok ? await settleStartup(invocation.value, app.session) : invocation;
  if (!startup.ok) throw new Error(startup.error);
  const { animation = false, mouse = true, seat, joins } = options;
  const preferences = { ...(!animation && { animation }), ...invocation.value.preferences };
  if (joins) startup.value.start = 'resume';
  const { capabilities, session, host } = app;
  app.controller = new Controller(
    session,
    startup.value,
    {
      capabilities,
      mouse,
      preferences,
      seat,
      homeStartup,
      openTable: (...game) => openTable(...game, LOCAL),
    },
    host,
  );
  apps.push(app);
  app.controller.start();
  return app.settle();
}

class App {
  copied = [];
  status = null;
  failure = null;
  keepsUp = true;
  inputMs = 0;
  /** What the terminal has told of itself. */
  facts = {};

  constructor(
    {
      width = 80,
      height = 24,
      charset = 'unicode',
      colours = 256,
      platform = 'linux',
      state = newFolder(),
      world = newWorld(),
      session = null,
    },
    noSave,
  ) {
    Object.assign(this, { window: { width, height }, state, world });
    this.session =
      session ?? newSession({ state, world, charset, mayWrite: !noSave, kind: 'full-screen' });
    this.capabilities = { charset, colours, dumb: false, platform };
    this.host = {
      window: () => this.window,
      hasRealPictures: () => Boolean(this.facts.hasKitty),
      keepsUp: () => this.keepsUp,
      copy: (text) => this.copied.push(text),
      exit: (status) => (this.status = status),
      fail: (error) => (this.failure = error),
      draw() {},
      redraw() {},
      suspend() {},
    };
  }

  async settle() {
    await this.controller.settled();
    this.session = this.controller.session;
    await this.session.store.flush();
    if (this.failure) throw this.failure;
    return this;
  }

  async close() {
    this.controller.stop();
    await this.controller.table?.leave();
    await this.session.pause();
  }

  /** Each input is a deliberate one, a second after the last. The game's own time stands still. */
  send(...inputs) {
    for (const input of inputs) this.controller.input([input], (this.inputMs += 1000));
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

  /** Clicks the arrow beside a choice of the home screen until that shows the value. */
  async choose(label, value) {
    const y = this.lines.findIndex((line) => line.includes(` ${label} `) && line.includes('›'));
    const x = widthOf(this.lines[y].split('›')[0]);
    for (let clicks = 0; !this.lines[y].includes(value); clicks++) {
      if (clicks > 20) throw new Error(`"${value}" is not on offer:\n${this.text}`);
      await this.clickAt({ x, y });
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
    const { world } = this;
    const end = world.ms + ms;
    for (;;) {
      const tickAt = world.ms + Math.max(1, this.wakeIn);
      const next = Math.min(tickAt, world.nextTimerAt());
      if (next > end) break;
      world.ms = Math.max(world.ms, next);
      world.runTimers();
      if (next === tickAt) this.controller.tick();
      onFrame(await this.settle());
    }
    world.ms = end;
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

  /** What the widgets paint: a style and a text for each cell. */
  get cells() {
    const { capabilities } = this;
    const kind = JSON.stringify(capabilities);
    displays[kind] ??= new Display(
      this.window,
      capabilities,
      { folder: '', photoOf: () => null },
      () => {},
    );
    displays[kind].reset(this.window);
    displays[kind].show(
      this.scene,
      lookOf(this.controller.frame().preferences, this.facts, capabilities),
    );
    return displays[kind].screen.lines;
  }

  /** Without the cursor codes around wide characters. */
  get lines() {
    return this.cells.map((cells) =>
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
