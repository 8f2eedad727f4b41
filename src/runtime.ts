import type { Effect, Message, Model, Opening, Step } from './app/model';
import { gameAtHand, init, nextTick, update } from './app/update';
import { view } from './app/view/view';
import { print } from './cli/output';
import { deal, today } from './dealer';
import { countsForBest, dailyLeft, dailySetup, type Round } from './engine/round';
import { restOptimiser, withOptimiser } from './optimiser';
import type { Store } from './storage/store';
import { GLYPHS } from './text/glyphs';
import { Display } from './ui/display';
import type { Look } from './ui/look';
import { Terminal } from './ui/terminal';
import { cannotShow } from './words/game';
import { dailyResult } from './words/review';

const INTERRUPTED = 130;

const now = () => Math.round(process.uptime() * 1000);

/** The full screen's loop: messages go through the reducer, its effects are run, a frame is drawn. */
export function playFullScreen(opening: Opening, look: Look, mouse: boolean, store: Store): void {
  let model: Model;
  let timer: NodeJS.Timeout | undefined;
  let daily: Round | undefined;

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
  const display = new Display(terminal.window, look, (text) => terminal.write(text));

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
        return send({ type: 'dealt', round: deal(effect.setup, store) });
      case 'deal-daily': {
        const left = dailyLeft(model.saves, today());
        return left && !cannotShow(left, look.charset)
          ? send({ type: 'dealt', round: left })
          : run({ type: 'deal', setup: dailySetup(effect.setup, today()) });
      }
      case 'save':
        return store.save(effect.round);
      case 'discard':
        return store.discard(effect.round);
      case 'finish':
        return finish(effect.round);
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
    if (warnings.length > 0 || store.keeping !== model.keeping) {
      send({ type: 'storage', keeping: store.keeping, warnings });
    }
  }

  function finish(round: Round): void {
    store.finish({ ...round, date: today() });
    if (round.daily) daily = round;
    if (!countsForBest(round)) return;
    // This reads the whole history, so the win is drawn first.
    setImmediate(() => {
      const best = withOptimiser(() => store.best(round, today()));
      if (best) send({ type: 'best', id: round.id, best });
      hearStore();
      draw();
    });
  }

  function quit(status: number): never {
    send({ type: 'pause' });
    terminal.leave();
    if (daily) print(dailyResult(daily, GLYPHS[look.charset]), look.charset);
    if (gameAtHand(model) && store.keeping)
      print(
        ['Your game is saved. The size prompt offers it, and --resume opens it.'],
        look.charset,
      );
    process.exit(status);
  }

  take(
    init(opening, {
      now: now(),
      window: terminal.window,
      charset: look.charset,
      keeping: store.keeping,
    }),
  );
  hearStore();
  terminal.open();
  restOptimiser();
  draw();
}
