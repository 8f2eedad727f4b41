// The app without a terminal: the reducer, a clock that the test moves, and the scene as text.
import { init, nextTick, update } from '../../src/app/update';
import { view } from '../../src/app/view/view';
import { BUILT_IN_DECKS } from '../../src/decks/built-in';
import { dailySetup } from '../../src/records/record';
import { statsOf } from '../../src/records/stats';
import { dealt, setupOf } from '../games';

export class App {
  effects = [];
  model;
  now = 0;
  deals = 0;

  /** With a deal it opens on the board; without, on the prompt. */
  constructor({
    deal = null,
    width = 80,
    height = 24,
    canSave = true,
    saves = [],
    charset = 'unicode',
    ...setup
  } = {}) {
    const opening = {
      start: deal || setup.size ? 'deal' : 'ask',
      setup: setupOf(deal?.length ?? 16, { deal, ...setup }),
      decks:
        setup.deck && !BUILT_IN_DECKS.includes(setup.deck)
          ? [setup.deck, ...BUILT_IN_DECKS]
          : BUILT_IN_DECKS,
      saves,
      notices: [],
    };
    this.take(init(opening, { now: 0, window: { width, height }, charset, canSave }));
  }

  take([model, ...effects]) {
    this.model = model;
    for (const effect of effects) {
      this.effects.push(effect);
      if (effect.type.startsWith('deal')) {
        const setup =
          effect.type === 'deal' ? effect.setup : dailySetup(effect.setup, '2026-03-08');
        this.send({ type: 'dealt', record: dealt(setup, { id: `game-${++this.deals}` }) });
      }
      if (effect.type === 'load-saves') this.send({ type: 'saves', saves: [] });
      if (effect.type === 'load-stats')
        this.send({ type: 'stats', stats: statsOf([], '2026-03-08') });
    }
    return this;
  }

  send = (message) => this.take(update(this.model, message, this.now));
  keys = (...keys) => keys.reduce((_, key) => this.send({ type: 'key', key }), this);
  pick = (...numbers) => this.keys(...numbers.flatMap((number) => [...`${number}`, 'enter']));
  resize = (width, height) => this.send({ type: 'resize', window: { width, height } });

  click(text) {
    const y = this.lines.findLastIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return this.send({ type: 'click', x: this.lines[y].indexOf(text), y });
  }

  /** Lets time pass, with the ticks that the app asks for. */
  wait(ms) {
    const end = this.now + ms;
    const due = () => this.model.now + (nextTick(this.model) ?? Infinity);
    while (due() <= end) {
      this.now = due();
      this.send({ type: 'tick' });
    }
    this.now = end;
    return this;
  }

  get scene() {
    return view(this.model);
  }

  get lines() {
    const lines = new Array(this.model.window.height).fill('');
    for (const { x, y, text } of this.scene.labels) lines[y] = lines[y].padEnd(x) + text;
    return lines;
  }

  get text() {
    return this.lines.join('\n');
  }

  get faces() {
    return this.scene.cards.map(({ face }) => face ?? '*').join('');
  }

  get record() {
    return this.model.board.record;
  }

  get last() {
    return this.effects.at(-1);
  }
}
