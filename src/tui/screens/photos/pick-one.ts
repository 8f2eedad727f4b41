// A page of photos, of which the player picks some to hide or to swap.
import { stepFrom } from '../../../engine/size';
import type { PlayerView } from '../../../records/player-view';
import type { Effect } from '../../effects/effect';
import { arrowKeys, backKey, hinted } from '../../kit/keys';
import { page } from '../../kit/page';
import type { Binding, Context, OpenScreen, Screen } from '../../screen';
import { pictureGrid } from './grid';

export interface PhotoQuestion {
  readonly title: string;
  /** What a pick does, for the hint line. */
  readonly verb: string;
  facesIn(context: Context): readonly string[];
  effectFor(face: string, place: number): Effect;
}

const screen: Screen<PhotoQuestion> = {
  name: 'pick-photo',

  view(question, context) {
    const [faces, { focus }] = [question.facesIn(context), context];
    const pick = (at: number) => ({
      focus: at,
      effects: [question.effectFor(faces[at] ?? '', at)],
    });
    const cards = faces.map((face, index) => ({
      face,
      state: 'taken' as const,
      cursor: index === focus ? ('accent' as const) : null,
      target: { key: 'photo', index },
    }));
    const grid = pictureGrid<PhotoQuestion>(cards, cards.length, (columns) => ({
      keys: [
        arrowKeys(
          (right, down) => ({
            focus: stepFrom({ cards: cards.length, columns }, focus, right, down),
          }),
          'choose',
        ),
      ],
    }));
    const keys = [
      { ...hinted('enter', question.verb, () => pick(focus)), keys: ['enter', ' ', 'x'] },
      { keys: ['photo'], run: (_: string, index: number) => pick(index) },
    ];
    return page<PhotoQuestion>(
      context,
      { title: question.title, keys, back: backKey(), help: null },
      grid,
    );
  },
};

export const openPhotoQuestion = (state: PhotoQuestion): OpenScreen => ({ screen, state });

const photosUp = ({ cards, photoFaces }: PlayerView) =>
  photoFaces.filter((face) => cards.some((card) => card.face === face));

const hide = (face: string): Effect => ({ type: 'hide-dealt-photo', face });

/** `x` hides the photo at the cursor, if one lies face up there. Otherwise it asks which of those in view. */
export function hideKey({ game, table }: Context, cursor?: number): Binding<never> | null {
  // The photos are the host's.
  if (!game || table?.seat || game.inLesson || game.photoFaces.length === 0) return null;
  const [faces, face] = [photosUp(game), game.cards[cursor ?? -1]?.face ?? ''];
  const question = {
    title: 'Which photo shall be hidden for good?',
    verb: 'hide, or bring back',
    facesIn: () => faces,
    effectFor: hide,
  };
  return hinted(
    'x',
    'hide',
    () => {
      if (faces.includes(face)) return { effects: [hide(face)] };
      return faces.length > 0
        ? { open: openPhotoQuestion(question) }
        : { error: 'Turn the photo up first.' };
    },
    'hide a photo for good',
  );
}
