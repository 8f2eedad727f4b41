// A seed draws from these lists by position, so their order and length must never change.
// Each face is one code point that is a picture by default and no newer than Unicode 11, so every
// terminal gives it two cells.

export const EMOJI = Array.from(
  '🐢🍎🚀🌻🐙🎈🐝🍉🚲🌈🐘🎸🐧🍕🚂🌵🦋🎁🐳🍓🏠🌙🐸🔑🐼🍄🏀🔥🐞🍋🎩🐌🍇🔔🦊🌽🎲🐓🍩👑',
);

export const ANIMALS = Array.from(
  '🐶🐱🐷🐮🐸🐵🦁🐼🐇🦊🐘🐧🐢🐙🐳🦋🐝🐞🐌🦀🦆🦒🐍🐟🐎🐔🐭🐻🐨🦜🐤🦕',
);

export const FOOD = Array.from('🍎🍌🍇🍓🍉🍊🍋🍍🍒🍐🥕🌽🥦🍆🥑🍕🍔🍟🌭🧀🍳🍦🍩🍪🍰🍭🍿🥛🥝🥒🍬🍗');

/** Every face that the build draws a picture of. */
export const PICTURE_FACES: readonly string[] = [...new Set([...EMOJI, ...ANIMALS, ...FOOD])];

export const hasPicture = (face: string): boolean => PICTURE_FACES.includes(face);
