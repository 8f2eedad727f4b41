// Input that waits its turn. One intention is one action: a double click, a doubled Enter and a held
// key each count once, so that none of them skips what the player has not yet seen.
import type { World } from '../session/world';
import type { Input } from './terminal/sequences';

/** Closer together than this, the same input is one gesture. */
const DOUBLE_MS = { key: 220, click: 400 };
/** A held key starts to repeat within the first time, and then repeats within the second. */
const HOLD_MS = 750;
const REPEAT_MS = 100;
/** These keys are meant to be held, or pressed quickly again. */
const REPEATABLE = /^(left|right|up|down|[hjkl]|tab|shift-tab|escape|backspace|page-.*)$/;

interface Timed {
  readonly input: Input;
  readonly at: number;
}

export class InputQueue {
  private readonly waiting: Timed[] = [];
  private given: Timed | null = null;
  /** The last input, if a repeat of it could skip something. */
  private guarded: Timed | null = null;
  private cancelTimer: (() => void) | null = null;

  /** `onReady` is called when an input that was held back can be taken. */
  constructor(
    private readonly world: World,
    private readonly onReady: () => void,
  ) {}

  add(input: Input, at: number): void {
    this.waiting.push({ input, at });
  }

  take(): Input | undefined {
    for (let [next, after] = this.waiting; next; [next, after] = this.waiting) {
      const since = msSinceSame(this.guarded, next);
      const isClick = next.input.type === 'click';
      // The first repeat of a held key looks like a second press. Only what follows tells them apart.
      const mayBeHeld = !isClick && since < HOLD_MS;
      const isRepeat =
        since < DOUBLE_MS[isClick ? 'click' : 'key'] ||
        (mayBeHeld && msSinceSame(next, after) <= REPEAT_MS);
      if (!isRepeat && mayBeHeld && !after) return this.waitForMore();
      this.cancelTimer?.();
      this.cancelTimer = null;
      this.waiting.shift();
      if (!isRepeat) return (this.given = next).input;
      if (!isClick) this.guarded = next;
    }
    return undefined;
  }

  /** `didAct`: the input that was taken last had an effect, or changed the screen. */
  settle(didAct: boolean): void {
    const input = this.given?.input;
    const key = input?.type === 'key' ? input.key : '';
    this.guarded = key === 'enter' || (didAct && !REPEATABLE.test(key)) ? this.given : null;
  }

  private waitForMore(): undefined {
    this.cancelTimer ??= this.world.after(REPEAT_MS, () => {
      this.guarded = null;
      this.onReady();
    });
    return undefined;
  }
}

/** Infinity unless both are the same key, or clicks on nearly the same cell. */
function msSinceSame(first: Timed | null, second: Timed | undefined): number {
  if (!first || !second) return Infinity;
  const [a, b] = [first.input, second.input];
  const isSame =
    a.type === 'click' && b.type === 'click'
      ? Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1
      : a.type === 'key' && b.type === 'key' && a.key === b.key;
  return isSame ? second.at - first.at : Infinity;
}
