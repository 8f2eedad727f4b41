// The names of what is not played unless it is asked for.
import { count } from '../text/numbers';

const whole = (...names: string[]) => new RegExp(`^(${names.join('|')})$`, 'iu');

const SCREENSHOT =
  'screen ?shots?|screen recordings?|bildschirmfotos?|captures? d.[ée]cran|capturas? de (pantalla|tela)|schermafbeeldingen|schermafbeelding|schermata|zrzuty? ekranu|skärm(bild|avbild)(er)?|сним(ок|ки) экрана|スクリーンショット|屏幕截图|截屏|스크린샷';

interface Names {
  readonly folders: RegExp;
  readonly files?: readonly RegExp[];
  /** What one of them is called, and several. */
  readonly words: readonly [string, string];
}

/** What programs keep for themselves. Folders are counted and not entered, but for those of screenshots. */
export const KEPT_BY_PROGRAMS = {
  screenshots: {
    folders: whole(SCREENSHOT),
    // An iPhone saves nothing else as PNG under such a name.
    files: [new RegExp(`^(${SCREENSHOT})`, 'iu'), /^IMG_\d{4}\.PNG$/],
    words: ['screenshot', 'screenshots'],
  },
  bins: {
    folders: whole(
      '[#@$]?recycle([ .]bin)?',
      'trash(es)?',
      'bin',
      '(recently )?deleted( photos| items)?',
      'papierkorb',
      'zuletzt gelöscht',
      'corbeille',
      'papelera',
      'cestino',
      'prullenbak',
      'lixeira',
      'корзина',
    ),
    words: ['bin', 'bins'],
  },
  locked: {
    folders: whole(
      '(locked|secure|safe) folder',
      'hidden',
      'personal vault',
      'gesperrter ordner',
      'dossier verrouillé',
      'carpeta (bloqueada|privada)',
    ),
    words: ['locked folder', 'locked folders'],
  },
  thumbnails: {
    folders: whole(
      '@eaDir',
      '@__thumb',
      '__MACOSX',
      '[#@](recently-)?snapshot',
      '_?thumb(nail)?s',
      'previews',
      'cache',
      '.*\\.lrdata',
    ),
    files: [/^(folder|thumb(nail)?s?|albumart.*|synophoto_.*|.*[-_.]thumb(nail)?)\.\w+$/i],
    words: ['thumbnail or folder of them', 'thumbnails or folders of them'],
  },
  bundles: {
    folders: whole(
      '.*\\.(photos?library|migratedphotolibrary|aplibrary|lrlibrary|cocatalog|imovielibrary|fcpbundle|app)',
      '(iPhoto|Photo Booth) Library',
    ),
    words: ["program's library", "programs' libraries"],
  },
} satisfies Record<string, Names>;

export type KeptKind = keyof typeof KEPT_BY_PROGRAMS;
export type LeftOut = Partial<Record<KeptKind, number>>;

const KINDS = Object.entries(KEPT_BY_PROGRAMS) as [KeptKind, Names][];

// A Mac spells an accent as two code points.
export const kindOfFolder = (name: string): KeptKind | undefined =>
  KINDS.find(([, { folders }]) => folders.test(name.normalize()))?.[0];

export const kindOfFile = (name: string): KeptKind | undefined =>
  KINDS.find(([, { files }]) => files?.some((pattern) => pattern.test(name.normalize())))?.[0];

/** A person's own folders that are offered without a tick. */
export const soundsPrivate = (name: string): boolean =>
  /(?<!\p{L})(privat[eo]?|privé|personal|secret|nsfw|scan(s|ned)?|documents?|dokumente|receipts?|invoices?|tax(es)?|steuer|bank|passports?|medical)(?!\p{L})/iu.test(
    name.normalize(),
  );

export const EXPORT_ADVICE =
  "Photos keeps its library to itself. Select an album's photos there, choose File > Export, and play the folder that you export to.";

/** Such as `214 screenshots` and `1 bin`. */
export const leftOutList = (leftOut: LeftOut): string[] =>
  KINDS.flatMap(([kind, { words }]) => (leftOut[kind] ? count(leftOut[kind], ...words) : []));
