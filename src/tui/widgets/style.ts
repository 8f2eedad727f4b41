/** Colours and attributes packed into a number, as blessed keeps them for each cell. */
export type Style = number;

/** The terminal's own colour. */
export const DEFAULT = 0x1ff;
export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 8;
export const INVISIBLE = 16;

export const style = (ink = DEFAULT, paper = DEFAULT, flags = 0): Style =>
  (flags << 18) | (ink << 9) | paper;

export const inkOf = (packed: Style): number => (packed >> 9) & 0x1ff;

export const paperOf = (packed: Style): number => packed & 0x1ff;

export const PLAIN = style();

export const bold = (packed: Style): Style => packed | (BOLD << 18);

export const isBold = (packed: Style): boolean => bold(packed) === packed;

export const withInk = (packed: Style, ink: number): Style => (packed & ~(0x1ff << 9)) | (ink << 9);

/** Null for the terminal's own. */
export const ownPaperOf = (packed: Style): number | null =>
  paperOf(packed) === DEFAULT ? null : paperOf(packed);
