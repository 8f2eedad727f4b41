import type { Effect, Message, Model, Opening, Step } from './app/model';
import { gameAtHand, init, nextTick, update } from './app/update';
import { view } from './app/view/view';
import { print } from './stdio/output';
import { deal, today } from './dealer';
import { countsForBest, dailyLeft, dailySetup, type GameRecord } from './records/record';
import { restOptimiser, withOptimiser } from './optimiser';
import type { Store } from './storage/store';
import { GLYPHS } from './text/glyphs';
import { Display } from './ui/display';
import type { Capabilities } from './stdio/capabilities';
import { Terminal } from './tui/terminal/terminal';
import { cannotShow } from './messages/game';
import { dailyResult } from './messages/review';

const INTERRUPTED = 130;

const now = () => Math.round(process.uptime() * 1000);

/** The full screen's loop: messages go through the reducer, its effects are run, a frame is drawn. */
export function playFullScreen(
  opening: Opening,
  capabilities: Capabilities,
  mouse: boolean,
  store: Store,
): void {
  let model: Model;
  let timer: NodeJS.Timeout | undefined;
  let daily: GameRecord | undefined;

  const terminal = new Terminal(mouse, {
    // One frame for a whole read, so that a held key cannot fall behind.
    input: (inputs) => handle(inputs),
    resize: repaint,
    pause: () => send({ type: 'pause' }),
    awake() {
      send({ type: 'awake' });
      repaint();
    },
  });
  const display = new Display(terminal.window, capabilities, (text) => terminal.write(text));

  function handle(messages: readonly Message[]): void {
    for (const message of messages) send(message);
    draw();
  }

  function send(message: Message): void {
    take(update(model, message, now()));
  }

  function take([next, ...effects]: Step): void {
    model = next;
    for (const effect of effects) {
      run(effect);
      hearStore();
    }
  }

  function draw(): void {
    display.show(view(model));
    clearTimeout(timer);
    const wait = nextTick(model);
    if (wait !== null) timer = setTimeout(() => handle([{ type: 'tick' }]), wait);
  }

  function repaint(): void {
    display.reset(terminal.window);
    handle([{ type: 'resize', window: terminal.window }]);
  }

  function run(effect: Effect): void {
    switch (effect.type) {
      case 'deal':
        return send({ type: 'dealt', record: deal(effect.setup, store) });
      case 'deal-daily': {
        const left = dailyLeft(model.saves, today());
        return left && !cannotShow(left, capabilities.charset)
          ? send({ type: 'dealt', record: left })
          : run({ type: 'deal', setup: dailySetup(effect.setup, today()) });
      }
      case 'save':
        return store.save(effect.record);
      case 'discard':
        return store.discard(effect.record);
      case 'finish':
        return finish(effect.record);
      case 'load-saves':
        return send({ type: 'saves', saves: store.saves() });
      case 'load-stats':
        return send({ type: 'stats', stats: withOptimiser(() => store.stats(today())) });
      case 'repaint':
        return repaint();
      case 'suspend':
        return terminal.suspend();
      case 'quit':
        return quit(0);
      case 'interrupt':
        return quit(INTERRUPTED);
    }
  }

  function hearStore(): void {
    const warnings = store.takeWarnings();
    if (warnings.length > 0 || store.canSave !== model.canSave) {
      send({ type: 'storage', canSave: store.canSave, warnings });
    }
  }

  function finish(record: GameRecord): void {
    store.finish({ ...record, date: today() });
    if (record.daily) daily = record;
    if (!countsForBest(record)) return;
    // This reads the whole history, so the win is drawn first.
    setImmediate(() => {
      const best = withOptimiser(() => store.best(record, today()));
      if (best) send({ type: 'best', id: record.id, best });
      hearStore();
      draw();
    });
  }

  function quit(status: number): never {
    send({ type: 'pause' });
    terminal.leave();
    if (daily) print(dailyResult(daily, GLYPHS[capabilities.charset]), capabilities.charset);
    if (gameAtHand(model) && store.canSave)
      print(
        ['Your game is saved. The size prompt offers it, and --resume opens it.'],
        capabilities.charset,
      );
    process.exit(status);
  }

  take(
    init(opening, {
      now: now(),
      window: terminal.window,
      charset: capabilities.charset,
      canSave: store.canSave,
    }),
  );
  hearStore();
  terminal.open();
  restOptimiser();
  draw();
}
