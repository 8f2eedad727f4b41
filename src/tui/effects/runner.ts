// Carries out effects, and holds what outlasts a screen: the plan, the notices, the parting words.
import { GAME_SAVED } from '../../messages/notices';
import { dailyResult } from '../../messages/share';
import type { Opening } from '../../session/opening';
import { isDailyAttempt } from '../../records/record';
import type { ChooseShape, Session } from '../../session/session';
import type { Answer } from '../message';
import { choicesOf, listChoice, openedChoice, rememberedPlan, type Plan } from '../plan';
import type { Effect } from './effect';
import { GameEffects } from './games';
import { LessonEffects } from './lessons';
import { openList, openPath, preview, RECENT_LISTS } from './lists';

/** What only the terminal can do. */
export interface TerminalEffects {
  copy(text: string): void;
  redraw(): void;
  suspend(): void;
  exit(status: number): void;
}

export class EffectRunner {
  plan: Plan;
  wantsMotion: boolean;
  private notices: string[] = [];
  private lastResult: readonly string[] = [];
  private readonly games: GameEffects;
  private readonly lessons: LessonEffects;

  constructor(
    private readonly session: Session,
    private readonly terminal: TerminalEffects,
    {
      opening,
      animation,
      chooseShape,
    }: { opening: Opening; animation: boolean; chooseShape: ChooseShape },
  ) {
    const notify = (notice: string): void => void this.notices.push(notice);
    const settings = session.store.settings();
    const asked = { setup: opening.setup, deck: openedChoice(opening.opened) };
    this.plan =
      opening.byFlags || opening.start === 'learn'
        ? asked
        : rememberedPlan(asked, settings.choices, session.decks.recentLists(RECENT_LISTS));
    this.wantsMotion = animation && settings.animation;
    this.games = new GameEffects(session, chooseShape, notify);
    this.lessons = new LessonEffects(session, opening.lesson, chooseShape, notify);
  }

  run(effect: Effect): Answer | Promise<Answer | undefined> | undefined {
    const { session, games, lessons, terminal } = this;
    switch (effect.type) {
      case 'start':
        return this.start(effect.plan, effect.remember);
      case 'start-daily':
        return games.startDaily(this.plan);
      case 'restart':
        return games.restart(effect.size);
      case 'resume':
        return games.resume(effect.id);
      case 'act':
        return this.keepDailyResult(games.act(effect.action));
      case 'play-computer':
        return games.playComputer();
      case 'load-saves':
        return { type: 'saves', saves: session.savedGames() };
      case 'load-overview':
        return session.history.overview().then((overview) => ({ type: 'overview', overview }));
      case 'load-best':
        return session.history
          .bestOf(effect.record)
          .then((best) => ({ type: 'best', id: effect.record.id, best }));
      case 'load-lists':
        return { type: 'lists', lists: session.decks.recentLists(RECENT_LISTS).map(listChoice) };
      case 'open-path':
        return openPath(effect.typed, effect.folder);
      case 'preview':
        return preview(effect.source);
      case 'open-list':
        return openList(session, effect.source);
      case 'count-due':
        return lessons.countDue(effect.deck);
      case 'load-progress':
        return lessons.progress(effect.deck);
      case 'start-lesson':
        return lessons.start(effect.deck, effect.wish);
      case 'answer':
        return lessons.answer(effect.index);
      case 'deal-lesson-game':
        return lessons.dealGame();
      case 'end-lesson-game':
        return lessons.endGame();
      case 'set-motion':
        this.wantsMotion = effect.on;
        session.store.changeSettings((settings) => ({
          ...settings,
          animation: effect.on,
        }));
        return undefined;
      case 'share':
        this.lastResult = effect.lines;
        terminal.copy(effect.lines.join('\n'));
        return undefined;
      case 'redraw':
        terminal.redraw();
        return undefined;
      case 'suspend':
        terminal.suspend();
        return undefined;
      case 'exit':
        terminal.exit(effect.status);
        return undefined;
    }
  }

  takeNotices(): string[] {
    return [...this.notices.splice(0), ...this.session.takeNotices()];
  }

  /** What is left on the main screen at exit. */
  partingLines(): string[] {
    const { game, store } = this.session;
    return [...this.lastResult, ...(game?.isWorthKeeping && store.canSave ? [GAME_SAVED] : [])];
  }

  private async start(plan: Plan, remember: boolean): Promise<Answer | undefined> {
    const answer = await this.games.start(plan);
    if (answer?.type !== 'game-started') return answer;
    // A seed or a challenge is for one game.
    this.plan = { ...plan, setup: { ...plan.setup, seed: null, deal: null, beat: null } };
    if (remember)
      this.session.store.changeSettings((settings) => ({ ...settings, choices: choicesOf(plan) }));
    return answer;
  }

  private keepDailyResult(answer: Answer | undefined): Answer | undefined {
    if (answer?.type === 'game-changed' && answer.ending && isDailyAttempt(answer.view)) {
      this.lastResult = dailyResult(answer.ending.record, this.session.frontEnd.charset);
    }
    return answer;
  }
}
