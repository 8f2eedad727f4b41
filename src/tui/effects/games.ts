// Starts and plays games through the session.
import { LETTER_DECK } from '../../engine/deck';
import type { Action } from '../../engine/game';
import type { Result } from '../../engine/result';
import type { Size } from '../../engine/size';
import { DAILY_SIZE, dailySetup } from '../../records/setup';
import type { ChooseShape, Session } from '../../session/session';
import type { Answer } from '../message';
import { builtInChoice, type Plan } from '../plan';
import { openChoice, takeIntoUse } from './lists';

export class GameEffects {
  constructor(
    private readonly session: Session,
    private readonly chooseShape: ChooseShape,
    private readonly notify: (notice: string) => void,
  ) {}

  async start({ setup, deck: choice }: Plan): Promise<Answer | undefined> {
    const opened = await openChoice(this.session, choice);
    if (!opened.ok) return { type: 'refused', reason: opened.error };
    const { deck, source } = opened.value;
    const objection = this.session.objectionTo({ deck, size: setup.size });
    if (objection) return { type: 'refused', reason: objection };

    takeIntoUse(this.session, opened.value, this.notify);
    this.session.start({ ...setup, deck, list: source }, this.chooseShape);
    return this.started();
  }

  /** With the chosen cards, or with letters if those cannot fill the board. */
  startDaily({ setup, deck }: Plan): Promise<Answer | undefined> {
    const fills = deck.cards >= DAILY_SIZE.cards && !deck.moved;
    return this.start({
      setup: dailySetup(setup, this.session.world.today()),
      deck: fills ? deck : builtInChoice(LETTER_DECK),
    });
  }

  async restart(size?: Size): Promise<Answer | undefined> {
    return this.startedOrRefused(await this.session.restart(size, this.chooseShape));
  }

  resume(id: string): Answer | undefined {
    return this.startedOrRefused(this.session.resume(id));
  }

  act(action: Action): Answer | undefined {
    this.session.game?.actUnsaved(action);
    return this.changed();
  }

  playComputer(): Answer | undefined {
    this.session.game?.playComputer();
    return this.changed();
  }

  private started(): Answer | undefined {
    const { game } = this.session;
    return game ? { type: 'game-started', view: game.view } : undefined;
  }

  private startedOrRefused(result: Result<unknown>): Answer | undefined {
    return result.ok ? this.started() : { type: 'refused', reason: result.error };
  }

  private changed(): Answer | undefined {
    const { game, series, decks } = this.session;
    if (!game) return undefined;
    const record = game.finished;
    const ending = record ? { record, series, mostCards: decks.mostCardsFor(record) } : null;
    return { type: 'game-changed', view: game.view, ending };
  }
}
