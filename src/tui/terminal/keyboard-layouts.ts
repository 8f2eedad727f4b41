const LATIN = 'qwertyuiopasdfghjklzxcvbnm';

/** What other layouts have on those keys, with a space where it is no letter. */
const LAYOUTS = [
  'йцукенгшщзфывапролдячсмить', // Russian
  '           і              ', // Ukrainian, where it differs
  ' ςερτυθιοπασδφγηξκλζχψωβνμ', // Greek
  '  קראטוןםפשדגכעיחלךזסבהנמצ', // Hebrew
  'ضصثقفغعهخحشسيبلاتنمئءؤر ىة', // Arabic
];

/** The Latin letter in the same place of the keyboard, so that keys work in any layout. */
export function latinKey(key: string): string {
  const lower = key.toLowerCase();
  const layout = lower > '~' ? LAYOUTS.find((letters) => letters.includes(lower)) : undefined;
  return layout ? LATIN.charAt(layout.indexOf(lower)) : lower;
}
