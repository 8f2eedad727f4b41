const LATIN = 'qwertyuiopasdfghjklzxcvbnm';

/** What other layouts have on those keys, with a space where it is no letter. */
const LAYOUTS = [
  'йцукенгшщзфывапролдячсмить', // Russian
  '           і              ', // Ukrainian, where it differs
  ' ςερτυθιοπασδφγηξκλζχψωβνμ', // Greek
  '  קראטוןםפשדגכעיחלךזסבהנמצ', // Hebrew
  'ضصثقفغعهخحشسيبلاتنمئءؤر ىة', // Arabic
];

/** The digit row of a French keyboard, from 0 to 9, without Shift. */
const FRENCH_DIGITS = 'à&é"\'(-è_ç';

export const asDigit = (key: string): string =>
  key.length === 1 && FRENCH_DIGITS.includes(key) ? String(FRENCH_DIGITS.indexOf(key)) : key;

/** The Latin letter or the digit in the same place of the keyboard, so that keys work in any layout. */
export function latinKey(key: string): string {
  const lower = asDigit(key).toLowerCase();
  const layout = lower > '~' ? LAYOUTS.find((letters) => letters.includes(lower)) : undefined;
  return layout ? LATIN.charAt(layout.indexOf(lower)) : lower;
}
