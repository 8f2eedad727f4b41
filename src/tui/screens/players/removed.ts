// Brings back a player who was removed.
import { withAnimal } from '../../../messages/game';
import type { Player } from '../../../records/person';
import { hinted } from '../../kit/keys';
import { list } from '../../kit/list';
import { page } from '../../kit/page';
import type { Line } from '../../scene/scene';
import type { OpenScreen, Screen, Step } from '../../screen';

const bringBack = (player: Player | undefined): Step<never> =>
  player ? { close: true, effects: [{ type: 'bring-back', id: player.id }] } : {};

const screen: Screen<readonly Player[]> = {
  name: 'removed',
  view(removed, context) {
    const lineOf = (player: Player): Line => [
      { text: withAnimal(player.name, player, context.glyphs), tone: { colour: player.colour } },
    ];
    const keys = [hinted('enter', 'bring back', () => bringBack(removed[context.focus]))];
    return page(
      context,
      { title: 'Removed players', widest: 40, keys },
      list(removed, lineOf, bringBack),
    );
  },
};

export const openRemoved = (removed: readonly Player[]): OpenScreen => ({ screen, state: removed });
