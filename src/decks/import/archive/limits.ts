export const MAX_UNPACKED = 200_000_000;

export const TOO_LARGE = 'It unpacks to over 200 MB, which is too large for a word list.';
export const DAMAGED =
  'It is damaged or cut short. Fetch or export it again, or choose File > Save As.';
