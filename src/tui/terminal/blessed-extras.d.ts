// What blessed 0.1.81 has and @types/blessed lacks.
import 'blessed';

declare module 'blessed' {
  /** A line of the screen: a style and a character for each cell. */
  type Row = [style: number, text: string][] & { dirty: boolean };

  namespace Widgets {
    interface BlessedElement {
      /** Where it lies on the screen. */
      _getCoords(): PositionCoords;
    }

    interface Screen {
      lines: Row[];
    }
  }

  namespace widget {
    class Box extends Widgets.BoxElement {}
    const Screen: { _bound?: boolean; instances: unknown[] };
  }

  const Program: { instances: unknown[] };

  const Tput: { prototype: { options: { forceUnicode: boolean }; compileTerminfo(): object } };
}
