import type { Background } from '../../records/settings';
import type { Capabilities } from '../../stdio/capabilities';
import type { Tone } from '../scene/scene';
import { DARK, EIGHT_COLOURS, LIGHT, NO_COLOUR, type Palette } from './palettes';
import { bold, BOLD, DEFAULT, inkOf, INVERSE, isBold, style, withInk, type Style } from './style';

/** Turns what a thing means into how it looks. */
export class Theme {
  readonly palette: Palette;

  constructor(
    readonly colours: Capabilities['colours'],
    background: Background,
  ) {
    const rich = background === 'light' ? LIGHT : DARK;
    this.palette = colours === 256 ? rich : colours === 8 ? EIGHT_COLOURS : NO_COLOUR;
  }

  tone(tone: Tone = 'plain'): Style {
    const { tones, players, taken } = this.palette;
    if (typeof tone === 'string') return tones[tone];
    if ('colour' in tone) return style(inTurn(players, tone.colour), DEFAULT, BOLD);
    if ('ground' in tone) return bold(this.onPlayer(tone.ground));
    return style(inTurn(taken.inks, tone.pair));
  }

  /** A ground in a player's colour. */
  onPlayer(colour: number): Style {
    const { players, onPlayers } = this.palette;
    return style(onPlayers, inTurn(players, colour), this.colours === 0 ? INVERSE : 0);
  }

  /** The same tone, on the ground of the status bar. */
  onBar(tone: Tone = 'plain'): Style {
    const { bar, onBar } = this.palette;
    const usual = this.tone(tone);
    const ink = (typeof tone === 'string' ? onBar[tone] : undefined) ?? inkOf(usual);
    const inked = ink === DEFAULT || this.colours < 256 ? bar : withInk(bar, ink);
    return isBold(usual) ? bold(inked) : inked;
  }
}

export const inTurn = (inks: readonly number[], index: number): number =>
  inks[index % inks.length] ?? DEFAULT;
